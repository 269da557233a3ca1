//! Lists the migrations for `db/schema.rs`. sqlx's own macro would have all of sqlx built a second time.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=../../migrations");
    for kind in ["sqlite", "postgres"] {
        let folder = fs::read_dir(Path::new("../../migrations").join(kind)).expect("the migrations are there");
        let mut entries = Vec::new();
        for file in folder {
            let name = file.expect("the migrations can be read").file_name().to_string_lossy().into_owned();
            let Some((number, about)) = name.strip_suffix(".sql").and_then(|stem| stem.split_once('_')) else {
                continue;
            };
            let number: i64 = number.parse().expect("a migration's name begins with its number");
            let path = format!("/../../migrations/{kind}/{name}");
            entries
                .push(format!(r#"({number}, {about:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?})))"#));
        }
        entries.sort();
        let list = Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join(format!("{kind}.rs"));
        fs::write(list, format!("&[{}]", entries.join(",\n"))).expect("OUT_DIR can be written");
    }
}
