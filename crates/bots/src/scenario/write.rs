//! Writing a finished game as a scenario that comes to the same end under any seed.
//!
//! Each action is submitted just before its trigger, so clocks, pauses and changes of mind leave no trace.

use alibi_covers::Game;
use alibi_engine::{
    State,
    catalogue::{Ability, Attack, DELAY, Effect, Modifiers, Nights, Target},
    record::{Cause, Segment},
};
use alibi_i18n::file::MOST_BYTES;
use alibi_protocol::{
    AbilityId, Choice, Class, DayEnds, Half, Options, Params, Preset, ResolvedAction, RoleId, Seat, Setup, Slot,
    Trigger,
};
use serde_json::{Value as Json, json};

use super::{custom::custom_role_lines, file::MOST_STEPS, values};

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
    /// The last `hold` has had no `fire` yet.
    is_held: bool,
    steps: Vec<String>,
}

impl<'a> Writer<'a> {
    fn new(game: &'a State, names: &[String], with_covers: bool) -> Self {
        let roles = game.seats().map(|seat| game.resident(seat).dealt).collect();
        let names = names.iter().map(|name| quoted(name)).collect();
        Self { game, names, with_covers, roles, is_held: false, steps: Vec::new() }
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

    fn slot(&self, seat: Seat) -> String {
        let Slot { role, params } = self.dealt(seat);
        let set = self.game.catalogue().role(role).settable().filter_map(|spec| {
            Some(format!(", {}: {}", spec.id, values::print_param(spec.unit, *params.get(&spec.id)?)))
        });
        if params.is_empty() {
            role_name(role)
        } else {
            format!("{{role: {}{}}}", role_name(role), String::from_iter(set))
        }
    }

    /// The parameters with which something may have been done. A role that was not dealt to its holder may have come
    /// with those of any seat that had it.
    fn possible_params(&self, action: &ResolvedAction) -> Vec<Params> {
        let set = self.game.record().set_seats.iter().map(|(_, slot)| slot).filter(|slot| slot.role == action.role);
        let slots = match self.dealt(action.seat) {
            own if own.role == action.role => vec![own],
            _ => set.cloned().chain([action.role.into()]).collect(),
        };
        slots.iter().map(|slot| self.game.catalogue().role(action.role).params_with(&slot.params)).collect()
    }

    fn has_time_to_aim(&self) -> bool {
        self.game.config().rulebook.aim_seconds.is_some()
    }

    fn head(&self, about: &str, preset: Preset) -> String {
        let game = self.game;
        let mut lines = vec![format!("about: {}", json!(about)), format!("rules: {}", bare(&json!(preset)))];
        // A majority would end a day before its last vote was written, and its deadline ends it the same.
        let day_ends = if game.options().day_ends == DayEnds::Trial { DayEnds::Trial } else { DayEnds::Deadline };
        // Nor do the news, the talk and the last words of one room change how a day ends.
        let options = json!(Options { day_ends, one_room: false, ..*game.options() });
        let usual = json!(Setup::from(preset).options);
        let changed = options.as_object().into_iter().flatten().filter(|&(key, value)| usual[key] != *value);
        let changed: Vec<_> = changed.map(|(key, value)| format!("{key}: {}", bare(value))).collect();
        lines.extend((!changed.is_empty()).then(|| format!("options: {{{}}}", changed.join(", "))));
        lines.extend(self.has_time_to_aim().then(|| "live: true".to_owned()));
        let custom = game.catalogue().roles().iter().filter_map(|role| role.custom.as_deref());
        let custom: Vec<_> = custom.map(|role| format!("  - {{{}}}", custom_role_lines(role).join(", "))).collect();
        lines.extend((!custom.is_empty()).then(|| format!("custom:\n{}", custom.join("\n"))));
        lines.push("seats:".to_owned());
        lines.extend(game.seats().map(|seat| format!("  {}: {}", self.names[seat.index()], self.slot(seat))));
        let is_undealt = |role: &RoleId| {
            *role != RoleId::CITIZEN
                && !self.roles.contains(role)
                && game.config().rulebook.mix.roles().any(|other| other == *role)
        };
        let undealt = game.catalogue().roles().iter().map(|role| role.id).filter(is_undealt);
        let undealt: Vec<_> = undealt.map(role_name).collect();
        lines.extend((!undealt.is_empty()).then(|| format!("undealt: [{}]", undealt.join(", "))));
        let immune = game.seats().filter(|seat| game.immune.contains(seat));
        lines.extend(
            game.catalogue()
                .has(|effect| effect == Effect::Attack(Attack::Shot))
                .then(|| format!("immune: {}", self.list(immune))),
        );
        let quarries = game.record().quarries.iter();
        let quarries: Vec<_> =
            quarries.map(|(by, on)| format!("{}: {}", self.names[by.index()], self.names[on.index()])).collect();
        lines.extend((!quarries.is_empty()).then(|| format!("quarries: {{{}}}", quarries.join(", "))));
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
                let asks = self.game.catalogue().ability(action.ability).is_some_and(needs_life);
                let kills = |&earlier: &usize| {
                    let changes = self.of_segment(earlier, &record.changes, |segment| segment.changes);
                    asks && changes.iter().any(|it| !it.alive && action.choice.targets().contains(&it.seat))
                };
                let since_dawn = (0..at).rev().take_while(|&it| record.segments[it].cause != Cause::EndOf(Half::Night));
                // Nothing can be handed in while the dying aim, so it comes before what killed them.
                let before_aim = |death: usize| (0..=death).rfind(|&it| !is_in_time_to_aim(&record.segments[it].cause));
                match since_dawn.filter(kills).last().and_then(before_aim) {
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
            match segment.cause {
                Cause::LastAim if drawn.is_empty() => {}
                Cause::LastAim | Cause::DepartureInAim(_) => self.hold(),
                _ if self.is_held => self.fire(),
                _ => {}
            }
            if !drawn.is_empty() {
                self.steps.push(format!("{{lots: {}}}", self.list(drawn.iter().copied())));
            }
            self.trigger(segment, &actions);
            for change in self.of_segment(at, &record.changes, |segment| segment.changes) {
                self.roles[change.seat.index()] = change.role;
            }
        }
        match record.segments.last() {
            _ if game.outcome().winner().is_some() && self.is_held => self.fire(),
            _ if game.outcome().winner().is_some() => {}
            last => self.stop(last),
        }
        let alive = self.list(game.seats().filter(|&seat| game.resident(seat).alive));
        let winner = game.outcome().winner().map_or_else(|| "null".to_owned(), |winner| plain_id(winner.as_str()));
        self.steps.push(format!("{{expect: {{winner: {winner}, alive: {alive}}}}}"));
    }

    fn hold(&mut self) {
        self.steps.extend((!self.is_held).then(|| "hold".to_owned()));
        self.is_held = true;
    }

    fn fire(&mut self) {
        self.steps.push("fire".to_owned());
        self.is_held = false;
    }

    /// The host may have stopped the game while the dying aimed, and the time's end could have decided it.
    fn stop(&mut self, last: Option<&Segment>) {
        let has_moved_on = |it: &Segment| !matches!(it.cause, Cause::EndOf(_)) && it.turn < self.game.clock().turn;
        match last.map(has_moved_on) {
            Some(true) if self.is_held => self.fire(),
            Some(false) if self.has_time_to_aim() => self.hold(),
            _ => {}
        }
        self.steps.push("stop".to_owned());
    }

    fn trigger(&mut self, segment: &'a Segment, actions: &[&'a ResolvedAction]) {
        let mut moves: Vec<_> =
            actions.iter().filter_map(|action| Some((action.seat, self.move_of(action)?))).collect();
        // An aim is recorded as it fires, but it was taken before the death.
        let catalogue = self.game.catalogue();
        moves.sort_by_key(|(_, it)| catalogue.ability(it.ability).is_none_or(|it| it.trigger != Trigger::Death));
        self.submit(moves);
        let fused = |action: &&ResolvedAction| {
            action.class == Class::Valid && self.game.catalogue().ability(action.ability).is_some_and(Ability::has_fuse)
        };
        let delay =
            |action: &ResolvedAction| self.possible_params(action).iter().filter_map(|it| *it.get(&DELAY)?).max();
        let wait = actions.iter().copied().filter(fused).filter_map(delay).max().filter(|&seconds| seconds > 0);
        self.steps.extend(wait.map(|seconds| format!("{{wait: {seconds}s}}")));
        match &segment.cause {
            Cause::EndOf(Half::Day) => self.steps.push("dusk".to_owned()),
            Cause::EndOf(Half::Night) => self.steps.push("dawn".to_owned()),
            Cause::Window(votes) => self.vote(catalogue.kill(), votes, "window"),
            Cause::Stage(votes) => self.vote(Some(catalogue.vote()), votes, "next"),
            Cause::Departure(seat) | Cause::DepartureInAim(seat) => {
                self.steps.push(format!("{{seat: {}, do: resign}}", self.names[seat.index()]));
            }
            Cause::LastAim => self.fire(),
            Cause::Meanwhile => {}
        }
    }

    /// Votes that were counted before a dusk or a dawn, and the step that counts them.
    fn vote(&mut self, ballot: Option<&Ability>, votes: &'a [(Seat, Choice)], then: &str) {
        let vote =
            |(seat, choice): &'a (Seat, Choice)| Some((*seat, SharedStep { cover: None, ability: ballot?.id, choice }));
        self.submit(votes.iter().filter_map(vote).collect());
        self.steps.push(then.to_owned());
    }

    /// A void action is kept where it is sure to be accepted and void again.
    fn move_of(&self, action: &'a ResolvedAction) -> Option<SharedStep<'a>> {
        let catalogue = self.game.catalogue();
        let ability = catalogue.ability(action.ability)?;
        let locked = ability.is_team_kill() && self.game.has_window();
        let automatic = ability.automatic && self.possible_params(action).iter().all(|it| ability.limit(it).is_none());
        let own = catalogue.role(self.roles[action.seat.index()]);
        let false_role = action.role != own.dealt_as.unwrap_or(own.id);
        let cover = match action.class {
            _ if locked || automatic => return None,
            Class::Valid => None,
            Class::Void if self.with_covers && false_role && self.is_open_to_covers(ability) => Some(action.role),
            Class::Void | Class::Malformed => return None,
        };
        Some(SharedStep { cover, ability: action.ability, choice: &action.choice })
    }

    /// Whether it has no fuse to wait for, and no limit that depends on what a seed makes up for a cover.
    fn is_open_to_covers(&self, ability: &Ability) -> bool {
        let limits =
            |it: Modifiers| it.self_target || it.no_repeat || it.odd_nights || it.even_nights || it.from_night > 1;
        !ability.has_fuse()
            && matches!(ability.nights, Nights::Any | Nights::First)
            && !(ability.is_own_by_night() && self.game.config().has_modifier(limits))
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
            let cover = cover.map(|role| format!(", as: {}", role_name(role))).unwrap_or_default();
            let what = match choice {
                Choice::Abstain
                    if self.game.catalogue().ability(ability).is_some_and(|it| it.nights != Nights::Any) =>
                {
                    format!("abstain, from: {ability}")
                }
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

fn role_name(role: RoleId) -> String {
    plain_id(role.as_str())
}

/// A custom role's id can be any word.
fn plain_id(id: &str) -> String {
    if RESERVED.contains(&id) { json!(id).to_string() } else { id.to_owned() }
}

fn is_in_time_to_aim(cause: &Cause) -> bool {
    matches!(cause, Cause::LastAim | Cause::DepartureInAim(_))
}
