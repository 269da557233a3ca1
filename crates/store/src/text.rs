//! The forms in which text is stored and searched.

use alibi_i18n::fold::fold;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// More marks on one letter than any script needs spill over the neighbouring lines.
const MARKS_IN_A_ROW: usize = 4;

/// Unicode's default-ignorable characters, which include every control of text direction.
pub fn is_invisible(c: char) -> bool {
    !c.is_ascii() && unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).next().is_none()
}

/// These are invisible, but emoji and several scripts are spelt with them.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE0E}' | '\u{FE0F}')
}

/// Reduces text to one line, with single spaces and nothing that could hide text or reverse its direction.
pub fn tidy(typed: &str) -> String {
    let mut marks = 0;
    let kept: String = typed
        .nfc()
        .map(|c| if c.is_control() { ' ' } else { c })
        .filter(|&c| is_joiner(c) || !is_invisible(c))
        .filter(|&c| {
            marks = if is_combining_mark(c) || is_joiner(c) { marks + 1 } else { 0 };
            marks <= MARKS_IN_A_ROW
        })
        .collect();
    let words = kept.split_whitespace().map(|word| word.trim_start_matches(is_joiner));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Folds text for matching, in the same way as chat commands and mentions.
pub fn folded(typed: &str) -> String {
    fold(&stored_key(typed))
}

/// The letters that a [`stored_key`] keeps and [`folded`] respells, such as `ß`, each with its plain spelling.
pub fn respelt_letters() -> impl Iterator<Item = (String, String)> {
    // Above Arabic, `fold` changes nothing that a key can hold.
    let letters = ('\u{80}'..'\u{700}').map(String::from).filter(|letter| stored_key(letter) == *letter);
    letters.map(|letter| (letter.clone(), fold(&letter))).filter(|(letter, plain)| letter != plain)
}

/// The first step of [`folded`]. The database holds its results, so changing it takes a migration.
pub fn stored_key(typed: &str) -> String {
    let bare = |c: &char| !matches!(c, '\u{300}'..='\u{36F}') && !is_joiner(*c);
    let text = tidy(typed).replace('’', "'");
    text.nfkd().filter(bare).flat_map(char::to_lowercase).collect()
}
