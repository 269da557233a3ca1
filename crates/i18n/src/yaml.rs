//! Reads YAML within limits, and says where a fault is.

use serde::de::DeserializeOwned;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{DuplicateKeyPolicy, MessageFormatter, UserMessageFormatter};

use crate::file::{FileError, MOST_BYTES, decode};

pub const MOST_DEPTH: usize = 20;
/// How many keys and values all of a file's aliases may stand for.
const MOST_ALIASED: usize = 20_000;
/// How much text a file may come to once its aliases are expanded.
const MOST_TEXT: usize = 2 * MOST_BYTES;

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
    let text = decode(name, bytes)?;
    refuse_no_break_spaces(name, &text)?;
    serde_saphyr::from_str_with_options(&text, options).map_err(|error| FileError {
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
        (_, serde_saphyr::Error::InvalidScalar { ty: "u8" | "u16" | "u32" | "u64" | "usize", .. }) => {
            "invalid number: write it in digits, with no quotes, sign or unit, and not too large".to_owned()
        }
        (_, serde_saphyr::Error::NullIntoString { .. }) => {
            "the text is missing; one that starts with # needs quotes, or it is a comment".to_owned()
        }
        (_, error) => UserMessageFormatter.format_message(error).into_owned(),
    }
}

/// Web pages indent with no-break spaces, which YAML takes for letters. Its own error would name another cause, or none.
fn refuse_no_break_spaces(name: &str, text: &str) -> Result<(), FileError> {
    let is_misplaced = |&at: &usize| {
        let before = text[..at].trim_end_matches(' ');
        let key =
            before.strip_suffix(':').map(|it| it.trim_end_matches(|c: char| c.is_alphanumeric() || "._".contains(c)));
        let indent = key.or(before.strip_suffix('-')).unwrap_or(before).trim_end_matches(' ');
        indent.is_empty() || indent.ends_with(['\n', '\r'])
    };
    match text.match_indices('\u{a0}').map(|(at, _)| at).find(is_misplaced) {
        Some(at) => Err(FileError::at(name, text, at, "this is a no-break space; replace each with a plain space")),
        None => Ok(()),
    }
}
