//! The names of custom roles, and when one could be taken for another.

use std::collections::BTreeSet;

use alibi_i18n::PackLibrary;
use alibi_protocol::limits::CUSTOM_ROLES;
use alibi_protocol::{CustomRole, Flaw, Message};
use alibi_store::{NameKeys, tidy};

use crate::error::Outcome;

/// Why `name` would mislead: it looks like that of a built-in role or of a side. Every theme and language counts, since
/// each reader has a language of their own and a role outlasts its city's theme.
pub(crate) fn misleads(name: &str, library: &PackLibrary) -> Option<Message> {
    let (keys, packs) = (NameKeys::of(name), library.all());
    let mut names = BTreeSet::new();
    for (group, pack) in ["role.", "team."].into_iter().flat_map(|group| packs.iter().map(move |pack| (group, pack))) {
        let lines = pack.table.under(group).filter(|(key, _)| key.ends_with(".name"));
        names.extend(lines.flat_map(|(_, variants)| variants));
    }
    let taken = names.into_iter().find(|taken| keys.clash(&NameKeys::of(taken)))?;
    Some(Message::new("problem.role_name_misleads").with("name", taken.as_str()))
}

/// Tidies the names of a set-up's custom roles, and refuses one that misleads. Those that it `had` may stay, so that a
/// new theme on the site cannot lock a lobby's settings.
pub(crate) fn check(roles: &mut [CustomRole], had: &[CustomRole], library: &PackLibrary) -> Outcome<()> {
    let mut seen: Vec<NameKeys> = Vec::new();
    for role in roles.iter_mut().take(CUSTOM_ROLES) {
        role.name = tidy(&role.name);
        let keys = NameKeys::of(&role.name);
        if seen.iter().any(|other| keys.clash(other)) {
            return Err(Message::from(Flaw::NameTaken).with("role", role.name.as_str()).into());
        }
        seen.push(keys);
        if had.iter().all(|old| old.name != role.name) {
            misleads(&role.name, library).map_or(Ok(()), Err)?;
        }
    }
    Ok(())
}
