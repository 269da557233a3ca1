//! The folder into which a site's owner drops packs.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// How long a file that was edited in place may go unnoticed.
const SCAN_EVERY: Duration = Duration::from_secs(2);
const NAME_BYTES: usize = 100;

pub(super) struct Folder {
    path: PathBuf,
    scanned: Option<(Instant, Option<SystemTime>)>,
    /// In order of name, each with its size and time.
    files: Vec<(PathBuf, u64, Option<SystemTime>)>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, scanned: None, files: Vec::new() }
    }

    /// Whether it is time to scan again. With `ask_disk`, a file that came or went is noticed at once.
    pub fn is_due(&self, ask_disk: bool) -> bool {
        self.scanned.is_none_or(|(at, stamp)| at.elapsed() >= SCAN_EVERY || (ask_disk && modified(&self.path) != stamp))
    }

    /// The names of the files that the last scan found.
    pub fn names(&self) -> Vec<String> {
        self.files.iter().filter_map(|(path, ..)| Some(path.file_name()?.to_string_lossy().into_owned())).collect()
    }

    /// The path for a file of this name. A name that could lead out of the folder is refused.
    pub fn path_of(&self, name: &str) -> Result<PathBuf, &'static str> {
        check_name(name).map(|()| self.path.join(name))
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.iter().map(|(path, ..)| path.clone()).collect()
    }

    /// Returns whether the pack files differ from last time.
    pub fn scan(&mut self) -> bool {
        self.scanned = Some((Instant::now(), modified(&self.path)));
        let paths = fs::read_dir(&self.path).into_iter().flatten().flatten().map(|entry| entry.path());
        let describe = |path: PathBuf| {
            let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
            Some((path, file.len(), file.modified().ok()))
        };
        let mut files: Vec<_> = paths.filter(|path| is_pack(path)).filter_map(describe).collect();
        files.sort();
        let changed = files != self.files;
        self.files = files;
        changed
    }
}

pub(super) fn check_name(name: &str) -> Result<(), &'static str> {
    let plain = name.chars().all(|letter| letter.is_alphanumeric() || " ._-()".contains(letter));
    match plain && name.len() <= NAME_BYTES && is_pack(Path::new(name)) {
        true => Ok(()),
        false => Err("a pack's file has a short name of letters, digits and dashes that ends in .yml or .yaml"),
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|folder| folder.modified()).ok()
}

/// Editors and file managers leave hidden files beside the real ones.
fn is_pack(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && (name.ends_with(".yml") || name.ends_with(".yaml"))
}
