//! The `alibi` binary: the command line, and the web server around the server and web crates.
//!
//! Imports run one way: `cli` uses `http`, which routes to `admin` and `api`. They share `context`, `document` and `assets`.

#![recursion_limit = "256"]

mod admin;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod api;
mod assets;
mod cli;
mod context;
mod document;
mod http;

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::tune();
    cli::run()
}
