//! Finding one's own name in a line.

use std::ops::Range;

use alibi_i18n::fold::{after_folded, fold, is_ignored};

/// Scripts without case, such as Chinese, run their words together, so their letters do not extend a word.
fn extends_a_word(letter: Option<char>) -> bool {
    letter.is_some_and(|letter| letter.is_lowercase() || letter.is_uppercase() || letter.is_numeric())
}

/// Where `name` stands in `text` as a word of its own, in any case and with or without accents.
pub fn mentions(text: &str, name: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let name = fold(name);
    for (start, _) in text.char_indices().filter(|&(_, c)| !name.is_empty() && !is_ignored(c)) {
        let Some(end) = after_folded(&text[start..], &name).map(|rest| text.len() - rest.len()) else { continue };
        let inside = extends_a_word(text[..start].chars().next_back()) || extends_a_word(text[end..].chars().next());
        if !inside && found.last().is_none_or(|last| last.end <= start) {
            found.push(start..end);
        }
    }
    found
}
