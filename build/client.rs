//! Builds `crates/web` for the browser.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{Outcome, assets::digest, watch};

const TARGET: &str = "wasm32-unknown-unknown";

pub struct Client {
    pub folder: PathBuf,
    /// JSON: the files of each bundle.
    pub bundles: String,
}

pub fn build(out: &Path, name: &str) -> Outcome<Client> {
    require_target()?;
    let wasm = compile(out)?;
    watch_sources(&wasm)?;

    let module = fs::read(&wasm)?;
    let stamp = digest(&(name, &module, include_str!("bundles.rs")));
    let (folder, stamp_file) = (out.join("client"), out.join("client.stamp"));
    if let Some(bundles) = fs::read_to_string(&stamp_file).unwrap_or_default().strip_prefix(&stamp) {
        return Ok(Client { folder, bundles: bundles.to_owned() });
    }
    _ = fs::remove_file(&stamp_file);
    _ = fs::remove_dir_all(&folder);
    let bundles = crate::bundles::cut(module, name, &folder)?;
    fs::write(stamp_file, stamp + &bundles)?;
    Ok(Client { folder, bundles })
}

fn require_target() -> Outcome {
    let answer = Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if Path::new(String::from_utf8(answer.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    Err(format!("the browser's half of Alibi needs a Rust target that is missing: run `rustup target add {TARGET}`")
        .into())
}

/// The client's profile follows the server's, unless `ALIBI_CLIENT` names another.
fn profile(server_folder: &Path) -> Outcome<&'static str> {
    println!("cargo::rerun-if-env-changed=ALIBI_CLIENT");
    // Cargo's own `PROFILE` does not tell `quick` from `release`.
    let server = if server_folder.ends_with("quick") { "quick".to_owned() } else { env::var("PROFILE")? };
    match env::var("ALIBI_CLIENT").unwrap_or(server).as_str() {
        "debug" => Ok("wasm-dev"),
        "quick" => Ok("wasm-quick"),
        "release" => Ok("wasm-release"),
        other => Err(format!("ALIBI_CLIENT is {other:?}, but must be debug, quick or release").into()),
    }
}

/// The Makefile's `client` runs the same command ahead of this script, which then finds the work done.
fn compile(out: &Path) -> Outcome<PathBuf> {
    // `out` is <target>/<profile>/build/<package>/out. The outer cargo holds the lock on its own folder.
    let server_folder = out.ancestors().nth(3).ok_or("OUT_DIR is not inside a target folder")?;
    let (folder, profile) = (server_folder.with_file_name("client"), profile(server_folder)?);
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["rustc", "--locked", "--lib", "--crate-type", "cdylib", "--target", TARGET, "--profile", profile]);
    cargo.args(["--package", "alibi-web", "--features", "hydrate", "--target-dir"]).arg(&folder);
    // Cutting the module into bundles needs to know what refers to what.
    cargo.args(["--", "-Clink-arg=--emit-relocs"]);

    // These describe the server's build, and would mislead the build scripts of the client's.
    let inherited = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    for name in inherited.filter(|name| name.starts_with("CARGO_FEATURE_") || name.starts_with("CARGO_CFG_")) {
        cargo.env_remove(name);
    }
    cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
    // Flags for the server, such as its CPU or its linker, do not fit wasm.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", "");

    if !cargo.status()?.success() {
        return Err("the browser's half of Alibi did not compile".into());
    }
    Ok(folder.join(TARGET).join(profile).join("alibi_web.wasm"))
}

/// Watches exactly the files that went into the client, so that an edit to the server alone leaves it be.
fn watch_sources(wasm: &Path) -> Outcome {
    let rule = fs::read_to_string(wasm.with_extension("d"))?;
    let (_, sources) = rule.split_once(": ").ok_or("cargo listed no sources for the client")?;
    for source in sources.replace("\\ ", "\0").split_whitespace() {
        watch(source.replace('\0', " "));
    }
    watch("Cargo.toml");
    watch("crates/web/Cargo.toml");
    watch("Cargo.lock");
    Ok(())
}
