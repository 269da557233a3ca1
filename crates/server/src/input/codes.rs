//! The short code by which a city is found.

use alibi_protocol::limits::{CODE_CHARS, TV_CODE_CHARS};
use alibi_store::tokens;
use unicode_normalization::UnicodeNormalization;

/// It has no vowels, so that no code spells a word, and no L, which reads as I or 1.
const ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";

pub(crate) fn draw() -> String {
    tokens::draw(ALPHABET, CODE_CHARS)
}

pub(crate) fn draw_for_tv() -> String {
    tokens::draw(ALPHABET, TV_CODE_CHARS)
}

/// For a code that moves a seat.
pub(crate) fn draw_long() -> String {
    draw() + &draw()
}

/// Normalises a code that was typed in any case, with spaces or dashes, or on a Cyrillic or Greek keyboard.
pub(crate) fn read(typed: &str) -> String {
    let capitals: String = typed.nfkc().flat_map(char::to_uppercase).filter(|c| c.is_alphanumeric()).collect();
    unicode_security::skeleton(&capitals).collect()
}

/// The code or id that ends a pasted link. Anything else is returned as it is.
pub(crate) fn last_of_link(typed: &str) -> &str {
    let path = typed.split(['?', '#']).find(|part| !part.trim().is_empty()).unwrap_or_default();
    let path = path.trim().trim_end_matches('/').trim_end_matches("/table");
    path.rsplit('/').next().unwrap_or_default()
}
