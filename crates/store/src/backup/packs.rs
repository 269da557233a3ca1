//! The language packs of the data folder. A backup holds them as uploads, which any release can restore anywhere.

use std::collections::BTreeMap;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

/// Each file's name, and its content as the table `packs` has it.
pub fn folder_packs(folder: Option<&Path>) -> BTreeMap<String, String> {
    let files = folder.map(alibi_i18n::PackLibrary::files_in).unwrap_or_default();
    files.into_iter().map(|(file, bytes)| (file, BASE64_STANDARD.encode(bytes))).collect()
}
