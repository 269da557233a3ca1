//! The address patterns of sign-up rules: `ann@school.example`, `*@school.example`, `*@*.school.example`.

use alibi_protocol::{Message, Problem};

use super::text;
use crate::error::Outcome;

/// A pattern may be as long as an address.
const PATTERN_CHARS: usize = 254;

/// A domain alone, with or without its `@`, means everybody there.
pub(crate) fn read(typed: &str) -> Outcome<String> {
    let at_field = |message| Problem::at("pattern", message);
    let typed = text::at_most(typed, PATTERN_CHARS, "problem.pattern_too_long").map_err(at_field)?.to_lowercase();
    let (user, domain) = typed.split_once('@').unwrap_or(("", &typed));
    let user = if user.is_empty() { "*" } else { user };
    let is_user = user.chars().all(|c| c.is_alphanumeric() || "*.+-_'%=".contains(c));
    let is_label = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || "*-".contains(c));
    match is_user && domain.split('.').all(is_label) && (domain.contains('.') || domain == "*") {
        true => Ok(format!("{user}@{domain}")),
        false => Err(at_field(Message::new("problem.pattern_form"))),
    }
}

/// The two sides of the `@` are matched apart, so that no star reaches across it.
pub(crate) fn fits(pattern: &str, address: &str) -> bool {
    let address = address.to_lowercase();
    let halves = pattern.rsplit_once('@').zip(address.rsplit_once('@'));
    halves.is_some_and(|(pattern, address)| glob(pattern.0, address.0) && glob(pattern.1, address.1))
}

fn glob(pattern: &str, text: &str) -> bool {
    let Some((head, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, tail) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(head).and_then(|text| text.strip_suffix(tail));
    let after = |text| middle.split('*').try_fold(text, |text: &str, piece| Some(text.split_once(piece)?.1));
    between.and_then(after).is_some()
}
