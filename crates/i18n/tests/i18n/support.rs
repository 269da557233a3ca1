use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use alibi_i18n::{Pack, PackLibrary, StringTable, Translator};
use alibi_protocol::{Entry, FieldId, KindId, Message, Seat, Turn, Value};
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub const GHOSTS: &str = include_str!("../fixtures/ghosts.yml");
pub const READERS: [&str; 3] = ["default", "de", "es"];
pub const ANN: Value = Value::Seat(Some(Seat(0)));
pub const BOB: Value = Value::Seat(Some(Seat(1)));

pub static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| names(&["Ann", "Bob", "Cy", "Di"]));
pub static SHIPPED: LazyLock<PackLibrary> = LazyLock::new(|| library(None));

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The path and text of each file under `folder` that has this extension.
pub fn files(folder: &Path, extension: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|it| it == extension) {
            found.push((path.display().to_string(), fs::read_to_string(&path).unwrap()));
        }
    }
    found.sort();
    found
}

pub fn library(folder: Option<&Path>) -> PackLibrary {
    let files = files(&root().join("lang"), "yml");
    let built_in: Vec<_> = files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect();
    PackLibrary::new(&built_in, folder.map(Path::to_owned))
}

pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// The one pack in a file with these bytes, or the error without the file's folder.
pub fn try_pack(bytes: impl AsRef<[u8]>) -> Result<Pack, String> {
    let folder = folder(&[]);
    let path = folder.path().join("pack.yml");
    fs::write(&path, bytes).unwrap();
    let packs = SHIPPED.try_file(&path).map_err(|error| error.to_string().replace(&error.file, "pack.yml"))?;
    Ok(packs.into_iter().next().unwrap())
}

/// A listed pack with these keys, which are written without the pack's own indent.
pub fn pack(keys: &str) -> Pack {
    let keys: String = keys.lines().map(|line| format!("  {line}\n")).collect();
    try_pack(format!("mine:\n  lang.description: Mine\n{keys}")).unwrap()
}

pub fn warned(pack: &Pack) -> Vec<&str> {
    pack.warnings.iter().map(|warning| warning.key.as_str()).collect()
}

pub fn table(name: &str) -> Arc<StringTable> {
    SHIPPED.table(name).unwrap()
}

pub fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

pub fn translator(table: &StringTable) -> Translator<'_> {
    Translator { names: &NAMES, ..Translator::plain(table) }
}

pub fn english(message: &Message) -> String {
    Translator::plain(&table("default")).say(message).to_string()
}

pub fn entry(kind: &str, fields: &[(&str, Value)]) -> Entry {
    let fields = fields.iter().map(|(name, value)| (FieldId::new(name), value.clone())).collect();
    Entry { turn: Turn(1), kind: KindId::new(kind), fields }
}

pub fn seats(seats: &[u16]) -> Value {
    Value::Seats(seats.iter().copied().map(Seat).collect())
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}
