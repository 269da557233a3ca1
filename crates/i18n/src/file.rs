//! Reads the text files that people write: packs, scenarios and settings.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub const MOST_BYTES: usize = 1 << 20;

/// Shown as `file:line:column: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub file: String,
    /// Line and column, counted from 1.
    pub place: Option<(u64, u64)>,
    pub cause: String,
}

impl FileError {
    pub fn new(file: &str, cause: impl fmt::Display) -> Self {
        Self { file: file.to_owned(), place: None, cause: cause.to_string() }
    }

    /// A fault at this byte of the file's text.
    pub fn at(file: &str, text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        let before = text.get(..offset).unwrap_or_default().replace("\r\n", "\n");
        let lines = before.split(['\n', '\r']);
        let place = lines.fold((0, 0), |(line, _), text| (line + 1, text.chars().count() as u64 + 1));
        Self { place: Some(place), ..Self::new(file, cause) }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = self.place.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
        write!(f, "{}{place}: {}", self.file, self.cause.replace(char::is_control, " "))
    }
}

/// Reads no more of a file than it takes to find it too large.
pub fn bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(&path.display().to_string(), format_args!("cannot be read: {error}")))?;
    Ok(bytes)
}

/// The text of a file in UTF-8, or in the UTF-16 that its byte order mark names.
pub fn decode<'a>(name: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>, FileError> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => {
            let cause = format!("this is not {} text; save the file as UTF-8", encoding.name());
            Err(FileError::at(name, &text, at, cause))
        }
        None => Ok(text),
    }
}
