//! The named set-ups, in `setups.json`.

use std::sync::LazyLock;

use alibi_protocol::{Deal, Draw, NamedSetup, Params, Preset, Recipe, RoleId, Setup, Slot};
use serde::Deserialize;
use serde_json::{Map, Value};

static FILE: LazyLock<Vec<SetupData>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../setups.json")).unwrap_or_else(|error| panic!("setups.json: {error}"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SetupData {
    id: String,
    preset: Preset,
    fewest: u16,
    players: usize,
    most: usize,
    /// Those that differ from the preset's.
    options: Map<String, Value>,
    seats: Vec<SeatData>,
    #[serde(default)]
    lists: Vec<Vec<RoleId>>,
}

/// A `role` or a `draw`, of which there is one `from` a head count on, and one more for `every` so many further players.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatData {
    role: Option<RoleId>,
    #[serde(default)]
    params: Params,
    draw: Option<Draw>,
    #[serde(default)]
    from: usize,
    every: Option<usize>,
}

impl SeatData {
    fn count(&self, players: usize) -> usize {
        players.checked_sub(self.from).map_or(0, |more| 1 + self.every.map_or(0, |every| more / every))
    }
}

impl SetupData {
    fn named(&self) -> NamedSetup {
        let mut setup = Setup { deal: Deal::Named(self.id.clone()), ..self.preset.into() };
        let mut options = serde_json::json!(setup.options);
        self.options.iter().for_each(|(key, value)| options[key] = value.clone());
        setup.options = serde_json::from_value(options).unwrap_or_else(|error| panic!("setups.json: {error}"));
        setup.options.fewest_players = self.fewest;
        NamedSetup { id: self.id.clone(), players: self.players, most_players: self.most, setup }
    }
}

pub fn all() -> Vec<NamedSetup> {
    FILE.iter().map(SetupData::named).collect()
}

pub fn find(id: &str) -> Option<NamedSetup> {
    FILE.iter().find(|data| data.id == id).map(SetupData::named)
}

/// The seats of a named set-up for this many players. Below its fewest, they are those for its fewest.
pub fn recipe(id: &str, players: usize) -> Option<Recipe> {
    let data = FILE.iter().find(|data| data.id == id)?;
    let players = players.max(data.fewest.into());
    let seats = || data.seats.iter().flat_map(|seat| std::iter::repeat_n(seat, seat.count(players)));
    Some(Recipe {
        slots: seats().filter_map(|seat| Some(Slot { role: seat.role?, params: seat.params.clone() })).collect(),
        lists: data.lists.iter().map(|list| list.iter().map(|&role| role.into()).collect()).collect(),
        draws: seats().filter_map(|seat| seat.draw.clone()).collect(),
    })
}
