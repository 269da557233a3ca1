//! Splits a line into words, and measures typing mistakes.

use crate::fold::{fold, narrow};

/// Folded words. Any punctuation but an apostrophe separates them.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = fold(text).replace(['\'', '’'], "");
    text.split(is_separator).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub(super) fn is_separator(c: char) -> bool {
    let c = narrow(c);
    c.is_whitespace() || c.is_control() || (c.is_ascii_punctuation() && c != '\'') || "¡¿«»“”„…–—、。،".contains(c)
}

/// The number of typos between two folded words, if it is small enough for their length.
pub(super) fn typos(typed: &str, word: &str) -> Option<usize> {
    let (typed_length, length) = (typed.chars().count(), word.chars().count());
    let allowed = match typed_length.max(length) {
        0..=2 => 0,
        3..=6 => 1,
        7..=10 => 2,
        _ => 3,
    };
    (typed_length.abs_diff(length) <= allowed).then(|| strsim::osa_distance(typed, word)).filter(|&n| n <= allowed)
}
