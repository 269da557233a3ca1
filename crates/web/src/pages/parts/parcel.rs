//! A page's data with its type put away, so that all pages share one kind of `Resource`, which is compiled once.

use std::{any::Any, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser::Error};
use serde_json::Value;

use super::loading::Data;
use crate::api::reader;

#[derive(Clone)]
pub enum Parcel {
    Fetched(Arc<dyn Content>),
    /// As the server wrote it into the page.
    Written(Arc<Value>),
}

pub trait Content: Any + Send + Sync {
    #[cfg(feature = "ssr")]
    fn json(&self) -> serde_json::Result<Box<serde_json::value::RawValue>>;
}

impl<T: Data> Content for T {
    #[cfg(feature = "ssr")]
    fn json(&self) -> serde_json::Result<Box<serde_json::value::RawValue>> {
        serde_json::value::to_raw_value(self)
    }
}

impl Parcel {
    pub fn of<T: Data>(content: T) -> Self {
        Self::Fetched(Arc::new(content))
    }

    pub fn open<T: Data>(&self) -> Option<T> {
        match self {
            Self::Fetched(content) => (&**content as &dyn Any).downcast_ref().cloned(),
            Self::Written(tree) => reader::read(tree),
        }
    }
}

impl Serialize for Parcel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            #[cfg(feature = "ssr")]
            Self::Fetched(content) => content.json().map_err(S::Error::custom)?.serialize(serializer),
            #[cfg(not(feature = "ssr"))]
            Self::Fetched(_) => Err(S::Error::custom("only the server writes pages")),
            Self::Written(tree) => tree.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Parcel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Arc::deserialize(deserializer).map(Self::Written)
    }
}
