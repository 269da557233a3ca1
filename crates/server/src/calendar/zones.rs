//! The time zones that a person can choose.

use jiff::tz;

use super::schedule::zone;

/// Lists the zones that are named for a place, in order, and then UTC.
pub(crate) fn zones() -> Vec<String> {
    let names = tz::db().available().map(|name| name.as_str().to_owned());
    let mut names: Vec<_> = names.filter(|name| name.contains('/') && !name.starts_with("Etc/")).collect();
    names.sort();
    names.push("UTC".to_owned());
    names
}

/// Returns a zone's proper name, whatever the case in which it was typed.
pub(crate) fn zone_name(typed: &str) -> Option<String> {
    Some(zone(typed).ok()?.iana_name()?.to_owned())
}
