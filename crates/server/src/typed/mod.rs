//! Free text as people type it, made safe to show to others.

pub(crate) mod codes;
pub(crate) mod names;

use alibi_i18n::fold::fold;
use alibi_protocol::{Message, Problem, limits};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Outcome;

/// More marks on one letter than any script needs spill over the neighbouring lines.
const MARKS_IN_A_ROW: usize = 4;

/// Unicode's default-ignorable characters, which include every control of text direction.
pub(crate) fn is_invisible(c: char) -> bool {
    !c.is_ascii() && unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).next().is_none()
}

/// Invisible, but emoji and several scripts are spelt with them.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE0E}' | '\u{FE0F}')
}

/// One line, with single spaces and nothing that could hide text or turn it around.
pub(crate) fn tidy(typed: &str) -> String {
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

/// Tidies `typed`, unless it comes to more than `most` characters.
pub(crate) fn at_most(typed: &str, most: usize, too_long: &str) -> Result<String, Message> {
    // Far too much is refused before any work is spent on it.
    let tidied = (typed.len() <= most * 16).then(|| tidy(typed));
    tidied.filter(|text| text.chars().count() <= most).ok_or_else(|| Message::new(too_long).with("most", most))
}

pub(crate) fn line(typed: &str) -> Outcome<String> {
    let line = at_most(typed, limits::LINE_CHARS, "problem.line_too_long")?;
    if line.is_empty() { crate::refuse("problem.line_empty") } else { Ok(line) }
}

pub(crate) fn city_name(typed: &str) -> Outcome<String> {
    let at_name = |message| Problem::at("name", message);
    let name = at_most(typed, limits::CITY_NAME_CHARS, "problem.city_name_too_long").map_err(at_name)?;
    if name.is_empty() { Err(at_name(Message::new("problem.city_name_empty"))) } else { Ok(name) }
}

/// It keeps its lines, but for blank ones.
pub(crate) fn description(typed: &str) -> Outcome<String> {
    let (most, most_lines) = (limits::DESCRIPTION_CHARS, crate::limits::DESCRIPTION_LINES);
    let lines: Vec<_> = typed.split(['\n', '\r']).map(tidy).filter(|line| !line.is_empty()).collect();
    let text = lines.join("\n");
    if lines.len() > most_lines || text.chars().count() > most {
        let message = Message::new("problem.description_too_long").with("most", most).with("lines", most_lines);
        return Err(Problem::at("description", message));
    }
    Ok(text)
}

/// For matching what somebody typed, as chat commands and mentions do.
pub(crate) fn folded(typed: &str) -> String {
    fold(&stored_key(typed))
}

/// The letters that a [`stored_key`] keeps and [`folded`] respells, such as `ß`, each with its plain spelling.
pub(crate) fn respelt_letters() -> impl Iterator<Item = (String, String)> {
    // Above Arabic, `fold` changes nothing that a key can hold.
    let letters = ('\u{80}'..'\u{700}').map(String::from).filter(|letter| stored_key(letter) == *letter);
    letters.map(|letter| (letter.clone(), fold(&letter))).filter(|(letter, plain)| letter != plain)
}

/// The first step of [`folded`]. The database holds its results, so changing it takes a migration.
pub(crate) fn stored_key(typed: &str) -> String {
    let bare = |c: &char| !matches!(c, '\u{300}'..='\u{36F}') && !is_joiner(*c);
    let text = tidy(typed).replace('’', "'");
    text.nfkd().filter(bare).flat_map(char::to_lowercase).collect()
}

/// Deleting is confirmed by typing the name.
pub(crate) fn confirms(typed: &str, name: &str, refusal: &str) -> Outcome<()> {
    match folded(typed) == folded(name) {
        true => Ok(()),
        false => Err(Problem::at("confirm", Message::new(refusal).with("name", name))),
    }
}

/// A city's password is passed on by mouth, so its capitals and the spaces around it do not count.
pub(crate) fn city_password(typed: &str) -> Outcome<String> {
    let (least, most) = limits::CITY_PASSWORD_CHARS.into_inner();
    match at_most(typed, most, "problem.password_too_long") {
        Ok(text) if text.chars().count() >= least => Ok(text.replace('’', "'").to_lowercase()),
        Ok(_) => Err(Problem::at("password", Message::new("problem.password_too_short").with("least", least))),
        Err(why) => Err(Problem::at("password", why)),
    }
}

/// A seat's word, the same however it is capitalised or spaced. A blank is no word.
pub(crate) fn word(typed: &str) -> Outcome<Option<String>> {
    let word = at_most(typed, limits::WORD_CHARS, "problem.word_too_long").map_err(|why| Problem::at("word", why))?;
    let word: String = word.nfkc().flat_map(char::to_lowercase).collect();
    Ok((!word.is_empty()).then_some(word))
}
