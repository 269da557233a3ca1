//! Compiles Leptos with `--cfg erase_components`, however Cargo is run.
//!
//! Type-erased views compile several times faster, and the server is less than half the size. Leptos has no Cargo
//! feature for them, and `cargo install --git` reads no `.cargo/config.toml` that could set the flag. It does read
//! `[patch]`. So this crate replaces `rustc_version`, which only Leptos's build scripts call, and sets the flag there.
//!
//! `crates/web/src/lib.rs` does not compile if this stops working. Delete it once Leptos has such a feature.

use std::convert::Infallible;

pub enum Channel {
    Stable,
    Nightly,
}

pub struct VersionMeta {
    pub channel: Channel,
}

/// Leptos asks only whether it may use nightly Rust, which Alibi never needs.
pub fn version_meta() -> Result<VersionMeta, Infallible> {
    println!("cargo:rustc-cfg=erase_components");
    Ok(VersionMeta { channel: Channel::Stable })
}
