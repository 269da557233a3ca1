//! The `alibi` binary: the command line, and the web server around the town hall and the app.

#![recursion_limit = "256"]

mod admin;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
mod api;
mod cli;
mod http;

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    allocator::tune();
    cli::run()
}
