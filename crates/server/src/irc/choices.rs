//! The pack, the roles and the set-up of a channel's next game.

use alibi_i18n::{DEFAULT, PackLibrary, commands};
use alibi_irc::GameSettings;
use alibi_protocol::limits::FEWEST_PLAYERS;
use alibi_protocol::{Deal, Message, Preset, RoleId, Setup, Slot};
use serde::{Deserialize, Serialize};

use super::words::Words;
use crate::error::Outcome;
use crate::games::lobby::setups;
use crate::input::codes;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Choices {
    pub pack: String,
    /// Those that are on in TWGbot's own game.
    pub roles: Vec<RoleId>,
    /// Another game, with the name by which it was asked for.
    pub setup: Option<(String, Setup)>,
}

#[derive(Serialize, Deserialize)]
struct StoredChoices {
    of_file: Choices,
    of_channel: Choices,
}

impl Choices {
    fn of_file(settings: &GameSettings, library: &PackLibrary) -> Self {
        let pack = library.twg_name(settings.pack.as_deref().unwrap_or(DEFAULT));
        Self { pack, roles: settings.roles.iter().map(|&(role, _)| role).collect(), setup: None }
    }

    /// What the channel chose, unless the settings file has since been given another pack or other roles.
    pub fn read(stored: Option<&str>, settings: &GameSettings, library: &PackLibrary) -> Self {
        let of_file = Self::of_file(settings, library);
        let stored = stored.and_then(|json| serde_json::from_str::<StoredChoices>(json).ok());
        stored.filter(|it| it.of_file == of_file).map_or(of_file, |it| it.of_channel)
    }

    pub fn to_stored(&self, settings: &GameSettings, library: &PackLibrary) -> String {
        alibi_store::json(&StoredChoices { of_file: Self::of_file(settings, library), of_channel: self.clone() })
    }

    pub fn setup(&self, settings: &GameSettings) -> Setup {
        let usual = || Setup {
            deal: Deal::Automatic(self.roles.clone()),
            odds: settings.roles.iter().filter_map(|&(role, odds)| Some((role, odds?))).collect(),
            ..Preset::Werewolf.into()
        };
        let mut setup = self.setup.as_ref().map_or_else(usual, |(_, setup)| setup.clone());
        (setup.day_seconds, setup.night_seconds) = (settings.day, settings.night);
        setups::fit_to_irc(&mut setup);
        setup
    }
}

/// The ids that `!setup` takes. The first is TWGbot's own game.
pub(super) fn setup_names() -> Vec<String> {
    let named = alibi_engine::setups::all().into_iter().map(|setup| setup.id);
    ["werewolf", "mafia"].map(str::to_owned).into_iter().chain(named).collect()
}

/// Reads a set-up's name, its link, or a list of roles. `None` is TWGbot's own game.
pub(super) fn find_setup(typed: &str, words: &Words) -> Outcome<Option<(String, Setup)>> {
    if typed.contains('/') {
        return Ok(Some((words.line("ui.irc.setup_of_link"), setups::from_code(codes::last_of_link(typed))?)));
    }
    let (names, lower) = (setup_names(), typed.to_lowercase());
    let is_list = typed.contains([',', ' ']);
    let near = || commands::find_name(typed, &names).ok().filter(|_| !is_list);
    match names.iter().position(|name| *name == lower.replace(' ', "-")).or_else(near) {
        Some(0) => Ok(None),
        Some(at) => Ok(Some((names[at].clone(), setups::from_code(&names[at])?))),
        None if is_list => role_list(typed, words).map(Some),
        None => Err(Message::new("ui.irc.no_such_setup").with("setups", names.join(", ")).into()),
    }
}

fn role_list(typed: &str, words: &Words) -> Outcome<(String, Setup)> {
    let all: Vec<_> = alibi_engine::cards().into_iter().map(|card| card.id).collect();
    let parts = typed.split(if typed.contains(',') { ',' } else { ' ' }).filter(|part| !part.trim().is_empty());
    let roles = parts.map(|part| find_role(part, &all, words)).collect::<Outcome<Vec<_>>>()?;
    let names: Vec<_> = roles.iter().map(|&role| words.translator().role(role).to_string()).collect();
    let mut setup = Setup::from(Preset::Werewolf);
    setup.options.fewest_players = roles.len().max(FEWEST_PLAYERS).try_into().unwrap_or(u16::MAX);
    setup.deal = Deal::List(roles.into_iter().map(Slot::from).collect());
    Ok((names.join(", "), setup))
}

/// By its name in the pack, or by its id.
pub(super) fn find_role(typed: &str, among: &[RoleId], words: &Words) -> Outcome<RoleId> {
    let names: Vec<_> = among.iter().map(|&role| words.translator().role(role).to_string()).collect();
    let id = match typed.trim().to_lowercase().replace(' ', "_").as_str() {
        "wolf" | "werewolf" => "mafia".to_owned(),
        "villager" => "citizen".to_owned(),
        other => other.to_owned(),
    };
    let exact = among.iter().position(|role| role.as_str() == id);
    let found = exact.or_else(|| commands::find_name(typed, &names).ok());
    let unknown = || Message::new("ui.irc.no_such_role").with("typed", typed.trim()).into();
    found.map(|at| among[at]).ok_or_else(unknown)
}
