//! Reading and writing the [`Deferred`](alibi_protocol::Deferred) parts of the protocol.

pub use side::*;

#[cfg(target_arch = "wasm32")]
mod side {
    use std::marker::PhantomData;

    use alibi_protocol::{CustomRole, Deferred, Lobby};
    use serde::{Serialize, de::DeserializeOwned};

    use crate::api::reader;

    pub fn open<T: DeserializeOwned>(part: &Deferred<T>) -> Option<T> {
        reader::read(&part.0)
    }

    pub fn defer<T: Serialize>(part: T) -> Deferred<T> {
        let json = serde_json::to_string(&part).ok().and_then(|text| reader::tree(&text));
        Deferred(json.unwrap_or_default(), PhantomData)
    }

    /// The narrator needs them on every page of a city, so it reads no more than this.
    pub fn custom_roles(lobby: &Deferred<Lobby>) -> Option<Vec<CustomRole>> {
        reader::read(lobby.0.get("settings")?.get("setup")?.get("custom")?)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod side {
    use alibi_protocol::{CustomRole, Lobby};

    pub fn open<T: Clone>(part: &T) -> Option<T> {
        Some(part.clone())
    }

    pub fn defer<T>(part: T) -> T {
        part
    }

    pub fn custom_roles(lobby: &Lobby) -> Option<Vec<CustomRole>> {
        Some(lobby.settings.setup.custom.clone())
    }
}
