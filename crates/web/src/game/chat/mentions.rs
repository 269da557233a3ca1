//! Finding one's own name in a line.

use std::ops::Range;

/// Scripts without case, such as Chinese, run their words together, so their letters do not extend a word.
fn extends_a_word(letter: Option<char>) -> bool {
    letter.is_some_and(|letter| letter.is_lowercase() || letter.is_uppercase() || letter.is_numeric())
}

/// How many bytes at the start of `text` spell `name`, in any case.
fn spelt(text: &str, name: &str) -> Option<usize> {
    let mut letters = text.chars();
    let same =
        name.chars().all(|wanted| letters.next().is_some_and(|got| got.to_lowercase().eq(wanted.to_lowercase())));
    (same && !name.is_empty()).then(|| text.len() - letters.as_str().len())
}

/// Where `name` stands in `text` as a word of its own.
pub fn mentions(text: &str, name: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.char_indices() {
        let Some(end) = spelt(&text[start..], name).map(|length| start + length) else { continue };
        let inside = extends_a_word(text[..start].chars().next_back()) || extends_a_word(text[end..].chars().next());
        if !inside && found.last().is_none_or(|last| last.end <= start) {
            found.push(start..end);
        }
    }
    found
}
