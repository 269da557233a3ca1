//! Writing a finished game as a scenario that comes to the same end under any seed.
//!
//! Each action is handed in just before the trigger that it reached, so clocks, pauses and changes of mind leave no trace.

use alibi_covers::Game;
use alibi_engine::{
    State,
    catalogue::{Ability, Attack, ChosenBy, DELAY, Effect, Target},
    record::{Cause, Cue},
};
use alibi_i18n::yaml::MOST_BYTES;
use alibi_protocol::{AbilityId, Choice, Class, Half, Params, Preset, ResolvedAction, RoleId, Seat, Setup, Slot};
use serde_json::{Value as Json, json};

use super::file::MOST_STEPS;

/// Words that YAML would not read as text.
const RESERVED: [&str; 6] = ["true", "false", "null", "nan", "inf", "infinity"];

/// `None` until the game is over. `names` are in seat order.
pub fn write(game: &Game, about: &str, preset: Preset, names: &[String]) -> Option<String> {
    if !game.is_over() || names.len() != game.state().config().players {
        return None;
    }
    let write = |with_covers| {
        let mut writer = Writer::new(game.state(), names, with_covers);
        let head = writer.head(about, preset);
        writer.play();
        let text = writer.steps.iter().fold(head + "steps:\n", |text, step| text + "  - " + step + "\n");
        (text, writer.steps.len())
    };
    // What was done under covers changes nothing, so it gives way when the file would be too long to be read.
    let (text, steps) = write(true);
    Some(if steps <= MOST_STEPS && text.len() <= MOST_BYTES { text } else { write(false).0 })
}

/// One step, which several residents may share.
#[derive(PartialEq)]
struct Move<'a> {
    cover: Option<RoleId>,
    ability: AbilityId,
    choice: &'a Choice,
}

struct Writer<'a> {
    game: &'a State,
    names: Vec<String>,
    with_covers: bool,
    /// The true roles at the step being written.
    roles: Vec<RoleId>,
    steps: Vec<String>,
}

impl<'a> Writer<'a> {
    fn new(game: &'a State, names: &[String], with_covers: bool) -> Self {
        let roles = game.seats().map(|seat| game.resident(seat).dealt).collect();
        Self { game, names: names.iter().map(|name| quoted(name)).collect(), with_covers, roles, steps: Vec::new() }
    }

    fn list(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        format!("[{}]", seats.into_iter().map(|seat| self.names[seat.index()].as_str()).collect::<Vec<_>>().join(", "))
    }

    fn one_or_list(&self, seats: &[Seat]) -> String {
        if let [seat] = seats { self.names[seat.index()].clone() } else { self.list(seats.iter().copied()) }
    }

    fn dealt(&self, seat: Seat) -> Slot {
        let own = self.game.record().set_seats.iter().find(|(other, _)| *other == seat);
        own.map_or_else(|| self.game.resident(seat).dealt.into(), |(_, slot)| slot.clone())
    }

    /// The parameters of the role under which something was done. A seat's own hold for the role that it was dealt.
    fn params(&self, deed: &ResolvedAction) -> Params {
        let own = Some(self.dealt(deed.seat)).filter(|slot| slot.role == deed.role).map(|slot| slot.params);
        self.game.catalogue().role(deed.role).params_with(&own.unwrap_or_default())
    }

    fn head(&self, about: &str, preset: Preset) -> String {
        let game = self.game;
        let mut lines = vec![format!("about: {}", json!(about)), format!("rules: {}", bare(&json!(preset)))];
        let (options, usual) = (json!(game.options()), json!(Setup::from(preset).options));
        let changed = options.as_object().into_iter().flatten().filter(|&(key, value)| usual[key] != *value);
        let changed: Vec<_> = changed.map(|(key, value)| format!("{key}: {}", bare(value))).collect();
        lines.extend((!changed.is_empty()).then(|| format!("options: {{{}}}", changed.join(", "))));
        lines.push("seats:".to_owned());
        lines.extend(game.seats().map(|seat| format!("  {}: {}", self.names[seat.index()], slot(&self.dealt(seat)))));
        let undealt = game.config().rulebook.mix.chances.iter().filter(|chance| !self.roles.contains(&chance.role));
        let undealt: Vec<_> = undealt.map(|chance| chance.role.as_str()).collect();
        lines.extend((!undealt.is_empty()).then(|| format!("undealt: [{}]", undealt.join(", "))));
        let immune = game.seats().filter(|seat| game.immune.contains(seat));
        lines.extend(
            game.catalogue()
                .has(|effect| effect == Effect::Attack(Attack::Shot))
                .then(|| format!("immune: {}", self.list(immune))),
        );
        lines.join("\n") + "\n"
    }

    /// The part of a list in the record that belongs to one cue.
    fn of_cue<T>(&self, at: usize, all: &'a [T], first: fn(&Cue) -> usize) -> &'a [T] {
        let cues = &self.game.record().cues;
        &all[first(&cues[at])..cues.get(at + 1).map_or(all.len(), first)]
    }

    /// What to hand in before each cue. An action that outlived its target must come before that death.
    fn deeds_by_cue(&self) -> Vec<Vec<&'a ResolvedAction>> {
        let record = self.game.record();
        let mut by_cue = vec![Vec::new(); record.cues.len()];
        let needs_life = |ability: &Ability| ability.only_asks() && ability.target != Target::Anyone;
        for at in 0..record.cues.len() {
            for deed in self.of_cue(at, &record.deeds, |cue| cue.deeds) {
                let target = deed
                    .choice
                    .target()
                    .filter(|_| self.game.catalogue().ability(deed.ability).is_some_and(needs_life));
                let kills = |&earlier: &usize| {
                    let twists = self.of_cue(earlier, &record.twists, |cue| cue.twists);
                    twists.iter().any(|twist| Some(twist.seat) == target && !twist.alive)
                };
                let mut since_dawn = (0..at).rev().take_while(|&it| record.cues[it].cause != Cause::EndOf(Half::Night));
                match since_dawn.find(kills) {
                    Some(earlier) => by_cue[earlier].insert(0, deed),
                    None => by_cue[at].push(deed),
                }
            }
        }
        by_cue
    }

    fn play(&mut self) {
        let game = self.game;
        let record = game.record();
        for (at, (cue, deeds)) in record.cues.iter().zip(self.deeds_by_cue()).enumerate() {
            let lots = self.of_cue(at, &record.lots, |cue| cue.lots);
            if !lots.is_empty() {
                self.steps.push(format!("{{lots: {}}}", self.list(lots.iter().copied())));
            }
            self.trigger(cue, &deeds);
            for twist in self.of_cue(at, &record.twists, |cue| cue.twists) {
                self.roles[twist.seat.index()] = twist.role;
            }
        }
        self.steps.extend(game.outcome().winner().is_none().then(|| "stop".to_owned()));
        let alive = self.list(game.seats().filter(|&seat| game.resident(seat).alive));
        self.steps.push(format!("{{expect: {{winner: {}, alive: {alive}}}}}", bare(&json!(game.outcome().winner()))));
    }

    fn trigger(&mut self, cue: &'a Cue, deeds: &[&'a ResolvedAction]) {
        self.hand_in(deeds.iter().filter_map(|deed| Some((deed.seat, self.move_of(deed)?))).collect());
        let fused = |deed: &&ResolvedAction| {
            deed.class == Class::Valid && self.game.catalogue().ability(deed.ability).is_some_and(Ability::has_fuse)
        };
        let delay = |deed: &ResolvedAction| *self.params(deed).get(&DELAY)?;
        let wait = deeds.iter().copied().filter(fused).filter_map(delay).max().filter(|&seconds| seconds > 0);
        self.steps.extend(wait.map(|seconds| format!("{{wait: {seconds}s}}")));
        match &cue.cause {
            Cause::EndOf(Half::Day) => self.steps.push("dusk".to_owned()),
            Cause::EndOf(Half::Night) => self.steps.push("dawn".to_owned()),
            Cause::Window(votes) => {
                let kill = self.game.catalogue().kill().map(|kill| kill.id);
                let vote =
                    |(seat, choice): &'a (Seat, Choice)| Some((*seat, Move { cover: None, ability: kill?, choice }));
                self.hand_in(votes.iter().filter_map(vote).collect());
                self.steps.push("window".to_owned());
            }
            Cause::Departure(seat) => self.steps.push(format!("{{seat: {}, do: resign}}", self.names[seat.index()])),
            Cause::Meanwhile => {}
        }
    }

    /// A void action is kept where it is sure to be void again: under a false role, and with no fuse to wait for.
    fn move_of(&self, deed: &'a ResolvedAction) -> Option<Move<'a>> {
        let ability = self.game.catalogue().ability(deed.ability)?;
        let locked = ability.chosen_by == ChosenBy::Group && self.game.has_window();
        let automatic = ability.automatic && ability.limit(&self.params(deed)).is_none();
        let false_role = deed.role != self.roles[deed.seat.index()];
        let cover = match deed.class {
            _ if locked || automatic => return None,
            Class::Valid => None,
            Class::Void if self.with_covers && false_role && !ability.has_fuse() => Some(deed.role),
            Class::Void | Class::Malformed => return None,
        };
        Some(Move { cover, ability: deed.ability, choice: &deed.choice })
    }

    fn hand_in(&mut self, moves: Vec<(Seat, Move<'a>)>) {
        let mut shared: Vec<(Vec<Seat>, Move)> = Vec::new();
        for (seat, this) in moves {
            match shared.iter_mut().find(|(_, other)| *other == this) {
                Some((seats, _)) => seats.push(seat),
                None => shared.push((vec![seat], this)),
            }
        }
        for (seats, Move { cover, ability, choice }) in shared {
            let cover = cover.map(|role| format!(", as: {role}")).unwrap_or_default();
            let what = match choice {
                Choice::Abstain => "abstain".to_owned(),
                Choice::Targets(targets) if targets.is_empty() => ability.to_string(),
                Choice::Targets(targets) => format!("{ability}, target: {}", self.one_or_list(targets)),
            };
            self.steps.push(format!("{{seat: {}{cover}, do: {what}}}", self.one_or_list(&seats)));
        }
    }
}

/// A JSON string is a YAML string too.
fn quoted(name: &str) -> String {
    let plain = name.chars().all(char::is_alphabetic) && !RESERVED.contains(&name.to_lowercase().as_str());
    if plain { name.to_owned() } else { json!(name).to_string() }
}

fn bare(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn slot(slot: &Slot) -> String {
    let amount = |value: &Option<u32>| value.map_or_else(|| "unlimited".to_owned(), |value| value.to_string());
    let params: Vec<_> = slot.params.iter().map(|(param, value)| format!("{param}: {}", amount(value))).collect();
    if params.is_empty() { slot.role.to_string() } else { format!("{{role: {}, {}}}", slot.role, params.join(", ")) }
}
