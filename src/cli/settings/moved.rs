//! A note in the data folder that its site is served from another database, so that `alibi.db` there is stale.

use std::{fs, path::PathBuf};

use alibi_store::describe_database;

use super::SiteSettings;

impl SiteSettings {
    fn note_file(&self) -> PathBuf {
        self.data_dir().join("database-in-use")
    }

    /// After the database has been served or restored. The site does not depend on the note.
    pub fn note_database(&self) {
        let used = describe_database(&self.database().0);
        if used == describe_database(&alibi_store::sqlite_url(&self.database_file())) {
            _ = fs::remove_file(self.note_file());
        } else if self.database_file().is_file() {
            _ = fs::write(self.note_file(), format!("{used}\n"));
        }
    }

    /// As [`Self::database`], but it does not fall back on a file that the site has left behind.
    pub fn database_in_use(&self) -> Result<(String, String), String> {
        let (url, place) = self.database();
        match fs::read_to_string(self.note_file()) {
            Ok(used) if self.database_url.is_none() => Err(format!(
                "{place}: this site has moved to {}; name that with --database-url or --config",
                used.trim()
            )),
            _ => Ok((url, place)),
        }
    }
}
