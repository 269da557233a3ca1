//! The folder into which a site's owner drops packs.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// How long a file that was edited in place may go unnoticed.
const LOOK_EVERY: Duration = Duration::from_secs(2);
const NAME_BYTES: usize = 100;

pub(super) struct Folder {
    path: PathBuf,
    looked: Option<(Instant, Option<SystemTime>)>,
    /// In order of name, each with its size and time.
    files: Vec<(PathBuf, u64, Option<SystemTime>)>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, looked: None, files: Vec::new() }
    }

    /// Whether it is time to look again. The folder's own time shows at once that a file came or went.
    pub fn is_due(&self, ask_disk: bool) -> bool {
        self.looked.is_none_or(|(at, stamp)| at.elapsed() >= LOOK_EVERY || (ask_disk && modified(&self.path) != stamp))
    }

    /// Those that the last look found.
    pub fn names(&self) -> Vec<String> {
        self.files.iter().filter_map(|(path, ..)| Some(path.file_name()?.to_string_lossy().into_owned())).collect()
    }

    /// Where a file of this name belongs. No name leads out of the folder.
    pub fn place(&self, name: &str) -> Result<PathBuf, &'static str> {
        check_name(name).map(|()| self.path.join(name))
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.files.iter().map(|(path, ..)| path.clone()).collect()
    }

    /// Returns whether the pack files differ from last time.
    pub fn look(&mut self) -> bool {
        self.looked = Some((Instant::now(), modified(&self.path)));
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
