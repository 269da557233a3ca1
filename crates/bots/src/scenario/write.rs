//! Writing a finished game as a scenario that comes to the same end under any seed.
//!
//! Each action is submitted just before its trigger, so clocks, pauses and changes of mind leave no trace.

use alibi_covers::Game;
use alibi_engine::{
    State,
    catalogue::{Ability, Attack, ChosenBy, DELAY, Effect, Target},
    record::{Cause, Segment},
};
use alibi_i18n::file::MOST_BYTES;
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
    // What was done under covers changes nothing, so it is left out if the file would be too long to load.
    let (text, steps) = write(true);
    Some(if steps <= MOST_STEPS && text.len() <= MOST_BYTES { text } else { write(false).0 })
}

/// One step, which several residents may share.
#[derive(PartialEq)]
struct SharedStep<'a> {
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
    fn params(&self, action: &ResolvedAction) -> Params {
        let own = Some(self.dealt(action.seat)).filter(|slot| slot.role == action.role).map(|slot| slot.params);
        self.game.catalogue().role(action.role).params_with(&own.unwrap_or_default())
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

    /// The part of a list in the record that belongs to one segment.
    fn of_segment<T>(&self, at: usize, all: &'a [T], first: fn(&Segment) -> usize) -> &'a [T] {
        let segments = &self.game.record().segments;
        &all[first(&segments[at])..segments.get(at + 1).map_or(all.len(), first)]
    }

    /// What to submit before each segment. An action that outlived its target must come before that death.
    fn actions_by_segment(&self) -> Vec<Vec<&'a ResolvedAction>> {
        let record = self.game.record();
        let mut by_segment = vec![Vec::new(); record.segments.len()];
        let needs_life = |ability: &Ability| ability.only_asks() && ability.target != Target::Anyone;
        for at in 0..record.segments.len() {
            for action in self.of_segment(at, &record.actions, |segment| segment.actions) {
                let target = action
                    .choice
                    .target()
                    .filter(|_| self.game.catalogue().ability(action.ability).is_some_and(needs_life));
                let kills = |&earlier: &usize| {
                    let changes = self.of_segment(earlier, &record.changes, |segment| segment.changes);
                    changes.iter().any(|change| Some(change.seat) == target && !change.alive)
                };
                let mut since_dawn =
                    (0..at).rev().take_while(|&it| record.segments[it].cause != Cause::EndOf(Half::Night));
                match since_dawn.find(kills) {
                    Some(earlier) => by_segment[earlier].insert(0, action),
                    None => by_segment[at].push(action),
                }
            }
        }
        by_segment
    }

    fn play(&mut self) {
        let game = self.game;
        let record = game.record();
        for (at, (segment, actions)) in record.segments.iter().zip(self.actions_by_segment()).enumerate() {
            let drawn = self.of_segment(at, &record.drawn, |segment| segment.drawn);
            if !drawn.is_empty() {
                self.steps.push(format!("{{lots: {}}}", self.list(drawn.iter().copied())));
            }
            self.trigger(segment, &actions);
            for change in self.of_segment(at, &record.changes, |segment| segment.changes) {
                self.roles[change.seat.index()] = change.role;
            }
        }
        self.steps.extend(game.outcome().winner().is_none().then(|| "stop".to_owned()));
        let alive = self.list(game.seats().filter(|&seat| game.resident(seat).alive));
        self.steps.push(format!("{{expect: {{winner: {}, alive: {alive}}}}}", bare(&json!(game.outcome().winner()))));
    }

    fn trigger(&mut self, segment: &'a Segment, actions: &[&'a ResolvedAction]) {
        self.submit(actions.iter().filter_map(|action| Some((action.seat, self.move_of(action)?))).collect());
        let fused = |action: &&ResolvedAction| {
            action.class == Class::Valid && self.game.catalogue().ability(action.ability).is_some_and(Ability::has_fuse)
        };
        let delay = |action: &ResolvedAction| *self.params(action).get(&DELAY)?;
        let wait = actions.iter().copied().filter(fused).filter_map(delay).max().filter(|&seconds| seconds > 0);
        self.steps.extend(wait.map(|seconds| format!("{{wait: {seconds}s}}")));
        match &segment.cause {
            Cause::EndOf(Half::Day) => self.steps.push("dusk".to_owned()),
            Cause::EndOf(Half::Night) => self.steps.push("dawn".to_owned()),
            Cause::Window(votes) => {
                let kill = self.game.catalogue().kill().map(|kill| kill.id);
                let vote = |(seat, choice): &'a (Seat, Choice)| {
                    Some((*seat, SharedStep { cover: None, ability: kill?, choice }))
                };
                self.submit(votes.iter().filter_map(vote).collect());
                self.steps.push("window".to_owned());
            }
            Cause::Departure(seat) => self.steps.push(format!("{{seat: {}, do: resign}}", self.names[seat.index()])),
            Cause::Meanwhile => {}
        }
    }

    /// A void action is kept where it is sure to be void again: under a false role, and with no fuse to wait for.
    fn move_of(&self, action: &'a ResolvedAction) -> Option<SharedStep<'a>> {
        let ability = self.game.catalogue().ability(action.ability)?;
        let locked = ability.chosen_by == ChosenBy::Group && self.game.has_window();
        let automatic = ability.automatic && ability.limit(&self.params(action)).is_none();
        let false_role = action.role != self.roles[action.seat.index()];
        let cover = match action.class {
            _ if locked || automatic => return None,
            Class::Valid => None,
            Class::Void if self.with_covers && false_role && !ability.has_fuse() => Some(action.role),
            Class::Void | Class::Malformed => return None,
        };
        Some(SharedStep { cover, ability: action.ability, choice: &action.choice })
    }

    fn submit(&mut self, moves: Vec<(Seat, SharedStep<'a>)>) {
        let mut shared: Vec<(Vec<Seat>, SharedStep)> = Vec::new();
        for (seat, this) in moves {
            match shared.iter_mut().find(|(_, other)| *other == this) {
                Some((seats, _)) => seats.push(seat),
                None => shared.push((vec![seat], this)),
            }
        }
        for (seats, SharedStep { cover, ability, choice }) in shared {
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
