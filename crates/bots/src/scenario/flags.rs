//! A set-up as it is typed on the command line, in the words of a scenario file.

use alibi_protocol::{Deal, Preset, Setup, Slot, limits};

use super::{
    cast::{self, Complaint},
    file::with_option,
};

/// `roles` is such as `citizen=7,mafia=2`, and without it the deal is automatic. A complaint names its flag.
pub fn setup_from_flags(rules: &str, options: &[String], roles: Option<&str>) -> Result<Setup, Complaint> {
    let mut setup = Setup::from(cast::preset(&rules.into()).map_err(|complaint| format!("--rules: {complaint}"))?);
    setup.options.fewest_players = limits::FEWEST_PLAYERS as u16;
    for option in options.iter().flat_map(|list| list.split(',')).filter(|option| !option.trim().is_empty()) {
        let set = match option.split_once(['=', ':']) {
            Some((key, value)) => with_option(setup.options, key, &value.into()),
            None => Err(format!("expected a name and a value, such as first_phase=day, found `{option}`")),
        };
        setup.options = set.map_err(|complaint| format!("--option: {complaint}"))?;
    }
    setup.deal = match roles {
        Some(roles) => Deal::List(seats(roles).map_err(|complaint| format!("--roles: {complaint}"))?),
        None => Setup::from(Preset::Werewolf).deal,
    };
    Ok(setup)
}

fn seats(roles: &str) -> Result<Vec<Slot>, Complaint> {
    let mut seats = Vec::new();
    for part in roles.split([',', ';']).filter(|part| !part.trim().is_empty()) {
        let (role, count) = part.split_once(['=', ':']).unwrap_or((part, "1"));
        let role = cast::role(&role.into())?;
        let count = cast::number(&count.into()).map_err(|complaint| format!("`{role}`: {complaint}"))? as usize;
        if count > limits::SEATS - seats.len() {
            return Err(format!("a city has at most {} seats", limits::SEATS));
        }
        seats.resize(seats.len() + count, role.into());
    }
    Ok(seats)
}
