//! People's names, and when two of them are too alike.

use alibi_protocol::{Message, Problem, limits};
use alibi_store::{NameKeys, SEPARATORS, is_invisible, plain};
use unicode_normalization::char::is_combining_mark;

use super::text;
use crate::error::Outcome;

/// These are invisible, but they choose the shapes of the letters beside them.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];
/// No name may contain these.
const NARRATORS: [&str; 4] = ["narrator", "narrador", "erzähler", "erzaehler"];
/// No name may be one of these, which would make the narration lie.
const RESERVED: [&str; 6] = ["alibi", "system", "moderator", "nobody", "nadie", "niemand"];

/// Replaces ornamental letters with plain ones, and drops the invisible characters that change nothing.
fn as_shown(name: &str) -> String {
    let mut shown = String::new();
    for c in name.chars() {
        let joins = matches!(shown.chars().next_back(), Some('\u{600}'..='\u{109F}' | '\u{1780}'..='\u{18AF}'));
        match c {
            // Joiners matter in Arabic script, and in the scripts of South and Southeast Asia.
            _ if joins && JOINERS.contains(&c) => shown.push(c),
            _ if is_invisible(c) => {}
            // The alphabets and single Korean letters stay as they are. Compatibility forms would respell Thai, Lao or
            // Armenian.
            ..'\u{2000}' | '\u{3131}'..='\u{318E}' => shown.push(c),
            _ => shown.push_str(&plain(&c.to_string())),
        }
    }
    shown
}

/// The name as it will be shown, or what is wrong with it.
pub(crate) fn check(typed: &str) -> Outcome<String> {
    validate(typed).map_err(|message| Problem::at("name", message))
}

/// The name for an IRC nick, which may be longer and may hold brackets and the like.
pub(crate) fn of_nick(nick: &str) -> Outcome<String> {
    let allowed = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    check(&nick.chars().take(limits::NAME_CHARS).map(allowed).collect::<String>())
}

fn validate(typed: &str) -> Result<String, Message> {
    let fitted = |name: &str| text::at_most(name, limits::NAME_CHARS, "problem.name_too_long");
    let name = fitted(&as_shown(&fitted(typed)?))?;
    let allowed =
        |c: &char| c.is_alphanumeric() || is_combining_mark(*c) || SEPARATORS.contains(c) || JOINERS.contains(c);
    if let Some(odd) = name.chars().find(|c| !allowed(c)) {
        return Err(Message::new("problem.name_character").with("character", odd.to_string()));
    }
    if !name.chars().any(char::is_alphanumeric) {
        return Err(Message::new("problem.name_empty"));
    }
    let keys = NameKeys::of(&name);
    if NARRATORS.iter().any(|word| keys.contains(&NameKeys::of(word)))
        || RESERVED.iter().any(|word| keys.clash(&NameKeys::of(word)))
    {
        return Err(Message::new("problem.name_reserved").with("name", name));
    }
    Ok(name)
}

/// The first of `names` that clashes with none of `taken`; failing that, the first such with a number after it.
pub(crate) fn first_free(names: &[&str], taken: &[NameKeys]) -> String {
    let numbered = (2..).flat_map(|number: usize| names.iter().map(move |name| format!("{name} {number}")));
    let mut candidates = names.iter().map(|&name| name.to_owned()).chain(numbered);
    let is_free = |name: &String| {
        let keys = NameKeys::of(name);
        !taken.iter().any(|other| keys.clash(other))
    };
    candidates.find(is_free).unwrap_or_default()
}
