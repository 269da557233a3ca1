//! People's names, and when two of them are too alike.

use alibi_protocol::{Message, Problem, limits};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use crate::{Outcome, typed};

const SEPARATORS: [char; 6] = [' ', '-', '_', '.', '\'', '·'];
/// Invisible, but they choose the shapes of the letters beside them.
const JOINERS: [char; 2] = ['\u{200C}', '\u{200D}'];
/// No name may contain these.
const NARRATORS: [&str; 4] = ["narrator", "narrador", "erzähler", "erzaehler"];
/// No name may be one of these, which would make the narration lie.
const RESERVED: [&str; 6] = ["alibi", "system", "moderator", "nobody", "nadie", "niemand"];

/// Keys for refusing names that look alike. Unlike `typed::folded` they keep accents, so José may sit beside Jose.
/// The database holds them, so changing them takes a migration.
///
/// Two names clash when either key is the same.
/// One key cannot serve, since `I` is both a capital `i` and a double of `l`.
#[derive(Clone, Debug)]
pub(crate) struct Keys {
    /// The same in any case. An account is found by it.
    pub spelling: String,
    /// The same for names that are drawn alike.
    pub looks: String,
}

impl Keys {
    pub fn of(name: &str) -> Self {
        let bare: String = plain(name).chars().filter(|c| !SEPARATORS.contains(c)).collect();
        let fold = |text: &str| skeleton(&text.to_lowercase()).collect::<String>();
        Self { spelling: fold(&bare), looks: fold(&skeleton(&bare).collect::<String>()) }
    }

    pub fn clash(&self, other: &Self) -> bool {
        self.spelling == other.spelling || self.looks == other.looks
    }

    fn contains(&self, other: &Self) -> bool {
        self.spelling.contains(&other.spelling) || self.looks.contains(&other.looks)
    }
}

fn plain(name: &str) -> String {
    name.nfkc().filter(|&c| !typed::is_invisible(c)).map(|c| if c == '’' { '\'' } else { c }).collect()
}

/// As it was typed, but for ornamental letters and for invisible characters that change nothing.
fn as_shown(name: &str) -> String {
    let mut shown = String::new();
    for c in name.chars() {
        let joins = matches!(shown.chars().next_back(), Some('\u{600}'..='\u{109F}' | '\u{1780}'..='\u{18AF}'));
        match c {
            // In Arabic script, and in those of South and Southeast Asia.
            _ if joins && JOINERS.contains(&c) => shown.push(c),
            _ if typed::is_invisible(c) => {}
            // The alphabets, and Korean letters on their own. Compatibility forms would respell Thai, Lao or Armenian.
            ..'\u{2000}' | '\u{3131}'..='\u{318E}' => shown.push(c),
            _ => shown.push_str(&plain(&c.to_string())),
        }
    }
    shown
}

/// The name as it will be shown, or what is wrong with it.
pub(crate) fn check(typed: &str) -> Outcome<String> {
    judge(typed).map_err(|message| Problem::at("name", message))
}

fn judge(typed: &str) -> Result<String, Message> {
    let fitted = |name: &str| typed::at_most(name, limits::NAME_CHARS, "problem.name_too_long");
    let name = fitted(&as_shown(&fitted(typed)?))?;
    let allowed =
        |c: &char| c.is_alphanumeric() || is_combining_mark(*c) || SEPARATORS.contains(c) || JOINERS.contains(c);
    if let Some(odd) = name.chars().find(|c| !allowed(c)) {
        return Err(Message::new("problem.name_character").with("character", odd.to_string()));
    }
    if !name.chars().any(char::is_alphanumeric) {
        return Err(Message::new("problem.name_empty"));
    }
    let keys = Keys::of(&name);
    if NARRATORS.iter().any(|word| keys.contains(&Keys::of(word)))
        || RESERVED.iter().any(|word| keys.clash(&Keys::of(word)))
    {
        return Err(Message::new("problem.name_reserved").with("name", name));
    }
    Ok(name)
}

/// The first of `names` that clashes with none of `taken`; failing that, the first such with a number after it.
pub(crate) fn first_free(names: &[&str], taken: &[Keys]) -> String {
    let numbered = (2..).flat_map(|number: usize| names.iter().map(move |name| format!("{name} {number}")));
    let mut candidates = names.iter().map(|&name| name.to_owned()).chain(numbered);
    let is_free = |name: &String| {
        let keys = Keys::of(name);
        !taken.iter().any(|other| keys.clash(other))
    };
    candidates.find(is_free).unwrap_or_default()
}
