//! A set-up as it is typed on the command line, in the words of a scenario file.

use alibi_engine::Catalogue;
use alibi_protocol::{Deal, Preset, Setup, Slot, limits};

use super::{
    file::with_option,
    values::{self, ErrorText},
};

/// `roles` is such as `citizen=7,mafia=2`, and without it the deal is automatic. An error names its flag.
pub fn setup_from_flags(rules: &str, options: &[String], roles: Option<&str>) -> Result<Setup, ErrorText> {
    let mut setup = Setup::from(values::preset(&rules.into()).map_err(|error| format!("--rules: {error}"))?);
    setup.options.fewest_players = limits::FEWEST_PLAYERS as u16;
    setup.deal = Setup::from(Preset::Werewolf).deal;
    with_flags(setup, options, roles)
}

/// Changes a set-up's options, and with `roles` its deal, which may then hold its custom roles.
pub fn with_flags(mut setup: Setup, options: &[String], roles: Option<&str>) -> Result<Setup, ErrorText> {
    for option in options.iter().flat_map(|list| list.split(',')).filter(|option| !option.trim().is_empty()) {
        let set = match option.split_once(['=', ':']) {
            Some((key, value)) => with_option(setup.options, key, &value.into()),
            None => Err(format!("expected a name and a value, such as first_phase=day, found `{option}`")),
        };
        setup.options = set.map_err(|error| format!("--option: {error}"))?;
    }
    if let Some(roles) = roles {
        let seats = seats(&alibi_engine::catalogue(&setup), roles);
        setup.deal = Deal::List(seats.map_err(|error| format!("--roles: {error}"))?);
    }
    Ok(setup)
}

fn seats(catalogue: &Catalogue, roles: &str) -> Result<Vec<Slot>, ErrorText> {
    let mut seats = Vec::new();
    for part in roles.split([',', ';']).filter(|part| !part.trim().is_empty()) {
        let (role, count) = part.split_once(['=', ':']).unwrap_or((part, "1"));
        let role = values::role(catalogue, &role.into())?;
        let count = values::number(&count.into()).map_err(|error| format!("`{role}`: {error}"))? as usize;
        if count > limits::SEATS - seats.len() {
            return Err(format!("a city has at most {} seats", limits::SEATS));
        }
        seats.resize(seats.len() + count, role.into());
    }
    Ok(seats)
}
