//! One mail address, as people type or paste it.

use alibi_protocol::{Message, Problem};
use alibi_store::Address;
use unicode_normalization::UnicodeNormalization;
use url::Host;

use super::text;
use crate::error::Outcome;

/// The most that SMTP carries.
const ADDRESS_BYTES: usize = 254;
/// The most characters of an entry that are quoted back.
const QUOTED_CHARS: usize = 80;

/// Reads an address that is required. It also accepts `Name <address>` and `mailto:address`.
pub fn read(typed: &str) -> Outcome<Address> {
    let address = optional(typed)?;
    address.ok_or_else(|| Problem::at("address", Message::new("problem.address_empty")))
}

/// Works like [`read`], but a blank gives `None`.
pub fn optional(typed: &str) -> Outcome<Option<Address>> {
    let at_field = |message| Problem::at("address", message);
    let too_long = || Message::new("problem.address_too_long").with("most", ADDRESS_BYTES);
    // The limit leaves room for a name beside the address.
    let text = text::at_most(typed, 2 * ADDRESS_BYTES, "").map_err(|_| at_field(too_long()))?;
    if text.is_empty() {
        return Ok(None);
    }
    let wrong = || Message::new("problem.not_an_address").with("typed", quoted(&text));
    parse(&text).map(Some).ok_or_else(|| at_field(if text.len() > ADDRESS_BYTES { too_long() } else { wrong() }))
}

pub fn parse(text: &str) -> Option<Address> {
    let text = without_repeated_links(&text.nfkc().collect::<String>().to_lowercase());
    let text = text.trim_end_matches(['.', ',', ';', ' ']);
    let inner = text.strip_suffix('>').and_then(|text| text.split_once('<')).map_or(text, |(_, inner)| inner);
    let bare = inner.trim_matches(['\'', '"', ' ']);
    let (user, domain) = bare.strip_prefix("mailto:").unwrap_or(bare).split_once('@')?;
    // Numeric hosts and one-word domains are legal, but from a person they are typing mistakes.
    let Host::Domain(domain) = Host::parse(domain).ok()? else { return None };
    let is_label =
        |label: &str| !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    let plausible = domain.contains('.') && domain.split('.').all(is_label) && user.is_ascii() && !user.contains('"');
    let address = lettre::Address::new(user, domain).ok().filter(|_| plausible)?.to_string();
    (address.len() <= ADDRESS_BYTES).then_some(Address::known(address))
}

/// Removes the second copy of a linked address that was pasted as plain text, as in
/// `cy@example.org<mailto:cy@example.org>`.
pub(crate) fn without_repeated_links(text: &str) -> String {
    let mut parts = text.split("mailto:");
    let mut kept = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_repeat = || {
            let before = kept.strip_suffix(['<', '(', '['])?.trim_end();
            let (target, rest) = part.split_once(['>', ')', ']'])?;
            let label = before.trim_end_matches([']', '\'', '"']);
            let shown = label.get(label.len().checked_sub(target.len())?..)?;
            (target.contains('@') && shown.eq_ignore_ascii_case(target)).then_some((before.len(), rest))
        };
        match after_repeat() {
            Some((length, rest)) => {
                kept.truncate(length);
                kept.push_str(rest);
            }
            None => kept.extend(["mailto:", part]),
        }
    }
    kept
}

/// Shortens an entry, so that it can be quoted back.
pub(crate) fn quoted(text: &str) -> String {
    let mut start: String = text.chars().take(QUOTED_CHARS).collect();
    start.extend((start.len() < text.len()).then_some('…'));
    start
}
