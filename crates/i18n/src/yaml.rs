//! Reads YAML as people save it, within limits, and says where a fault is.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::de::DeserializeOwned;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{DuplicateKeyPolicy, MessageFormatter, UserMessageFormatter};

pub const MOST_BYTES: usize = 1 << 20;
pub const MOST_DEPTH: usize = 20;
/// How many keys and values all of a file's aliases may stand for.
const MOST_ALIASED: usize = 20_000;
/// How much text a file may come to once its aliases are expanded.
const MOST_TEXT: usize = 2 * MOST_BYTES;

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

/// Words such as `no` and `on` stay text.
pub fn parse<T: DeserializeOwned>(name: &str, bytes: &[u8]) -> Result<T, FileError> {
    read(name, bytes, DuplicateKeyPolicy::Error)
}

/// As [`parse`], but a key that is repeated is left for `T` to deal with.
pub(crate) fn parse_with_repeats<T: DeserializeOwned>(name: &str, bytes: &[u8]) -> Result<T, FileError> {
    read(name, bytes, DuplicateKeyPolicy::PassThrough)
}

fn read<T: DeserializeOwned>(name: &str, bytes: &[u8], repeats: DuplicateKeyPolicy) -> Result<T, FileError> {
    if bytes.len() > MOST_BYTES {
        return Err(FileError::new(name, "the file is larger than the limit of 1 MiB"));
    }
    let options = serde_saphyr::options! {
        budget: serde_saphyr::budget! {
            max_depth: MOST_DEPTH,
            max_total_scalar_bytes: MOST_TEXT,
            enforce_alias_anchor_ratio: false,
        },
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MOST_ALIASED },
        duplicate_keys: repeats,
        strict_booleans: true,
        with_snippet: false,
    };
    serde_saphyr::from_str_with_options(&unpasted(&decode(name, bytes)?), options).map_err(|error| FileError {
        place: error.location().map(|at| (at.line(), at.column())),
        ..FileError::new(name, cause(&error))
    })
}

fn cause(error: &serde_saphyr::Error) -> String {
    match (error.budget_breach(), error.original_error()) {
        (Some(BudgetBreach::Depth { .. }), _) => format!("nested deeper than the limit of {MOST_DEPTH} levels"),
        (Some(_), _) => "with its aliases expanded, the file is past the limit on its size".to_owned(),
        (_, serde_saphyr::Error::AliasReplayLimitExceeded { .. }) => {
            format!("its aliases expand past the limit of {MOST_ALIASED} values")
        }
        (_, error) => UserMessageFormatter.format_message(error).into_owned(),
    }
}

/// Undoes what editors and web pages do to YAML, and keeps every line where it was.
fn unpasted(text: &str) -> String {
    // Tabs among spaces could mean any depth, so those stay an error.
    let tabs_only = !text.lines().any(|line| line.trim_start_matches('\t').starts_with(' '));
    let mend = |line: &str| {
        let content = line.trim_start_matches([' ', '\t', '\u{a0}']);
        let indent = line[..line.len() - content.len()].replace('\u{a0}', " ");
        let indent = if tabs_only { indent.replace('\t', "  ") } else { indent };
        let mark = if content.starts_with('-') { Some(0) } else { content.find(':') };
        match mark.map(|at| content.split_at(at + 1)) {
            _ if line.starts_with("```") => "\n".to_owned(),
            Some((key, rest)) if rest.starts_with('\u{a0}') => format!("{indent}{key} {}\n", rest.trim_start()),
            _ => format!("{indent}{content}\n"),
        }
    };
    text.lines().map(mend).collect()
}

fn decode(name: &str, bytes: &[u8]) -> Result<String, FileError> {
    // Without a mark, UTF-16 shows in the zero half of the first character, which in YAML is ASCII.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let mut text = String::with_capacity(2 * bytes.len() + 16);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (result, _) = decoder.decode_to_string_without_replacement(&bytes[mark..], &mut text, true);
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if result == DecoderResult::InputEmpty {
        return Ok(text);
    }
    let column = text.chars().rev().take_while(|&c| c != '\n').count();
    Err(FileError {
        place: Some((text.matches('\n').count() as u64 + 1, column as u64 + 1)),
        ..FileError::new(name, format_args!("this is not {} text; save the file as UTF-8", encoding.name()))
    })
}
