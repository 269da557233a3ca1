//! One simulated player's habits, and whom they name.

use alibi_protocol::*;
use rand::{RngExt, seq::IndexedRandom};

use crate::{GameRng, phone::field};

/// Habits that the covers were never tuned against.
#[derive(Clone, Copy, PartialEq)]
pub enum Quirk {
    /// Names the next seat after the one named last.
    RoundTheTable,
    /// Names by night whomever they last voted against.
    FollowsOwnVote,
    /// Is away for a day and its night in every three.
    AwayInSpells(u16),
}

#[derive(Clone)]
pub struct Player {
    /// The true role, as they learned it behind their word.
    pub role: RoleId,
    /// A role that they play by hand beside it.
    pub cover: Option<RoleId>,
    /// How often they miss a night, and a vote beyond the city's usual.
    pub skips: f64,
    /// They guard one friend for as long as they can.
    loyal: bool,
    /// They often ask about somebody twice.
    asks_twice: bool,
    /// How readily they spend a scarce use.
    pub eagerness: f64,
    /// They submit the night's choice by day, where they may.
    pub early: bool,
    /// They look at every role whenever they come.
    pub browses: bool,
    quirk: Option<Quirk>,
    pub last_vote: Option<Seat>,
}

impl Player {
    pub fn draw(role: RoleId, roles: &[RoleCard], quirky: bool, rng: &mut GameRng) -> Self {
        let quirks = [Quirk::RoundTheTable, Quirk::FollowsOwnVote, Quirk::AwayInSpells(rng.random_range(0..3))];
        Self {
            role,
            cover: roles.choose(rng).map(|card| card.id).filter(|_| rng.random_bool(0.4)),
            skips: if rng.random_bool(0.35) { rng.random_range(0.15..0.55) } else { 0.02 },
            loyal: rng.random_bool(0.25),
            asks_twice: rng.random_bool(0.2),
            eagerness: rng.random_range(0.2..1.0),
            early: rng.random_bool(0.35),
            browses: rng.random_bool(0.1),
            quirk: quirks.choose(rng).copied().filter(|_| quirky && rng.random_bool(0.5)),
            last_vote: None,
        }
    }

    pub fn is_away(&self, turn: Turn) -> bool {
        self.quirk == Some(Quirk::AwayInSpells(turn.number() % 3))
    }

    /// `suspicion` is how much the talk of the city is against each resident.
    pub fn choose(&self, view: &GameView, prompt: &Prompt, suspicion: &[f64], rng: &mut GameRng) -> Option<Choice> {
        let hand = view.hand.as_ref()?;
        let earlier: Vec<Seat> = view
            .feed
            .iter()
            .filter(|it| !["shot", "quarry", "runoff"].contains(&it.kind.as_str()))
            .flat_map(|it| [it.seats(field("target")), it.seats(field("targets"))].concat())
            .collect();
        let is_open = |seat: &Seat| *seat != hand.seat && view.alive[seat.index()] && prompt.targets.contains(seat);
        let by_habit = match (prompt.ability.as_str(), self.quirk) {
            ("vote" | "kill" | "kill_again" | "bomb" | "shoot" | "revive" | "inherit", _) => None,
            (_, Some(Quirk::RoundTheTable)) => {
                let from = earlier.last().unwrap_or(&hand.seat).0;
                (1..=suspicion.len() as u16).map(|step| Seat((from + step) % suspicion.len() as u16)).find(is_open)
            }
            (_, Some(Quirk::FollowsOwnVote)) => self.last_vote.filter(is_open),
            ("protect", _) if self.loyal => earlier.iter().copied().find(is_open),
            _ => None,
        };
        let weight = |&seat: &Seat| {
            let teammate = hand.team.as_ref().is_some_and(|team| team.contains(&seat));
            let (suspicion, known) = (suspicion[seat.index()], earlier.contains(&seat));
            match prompt.ability.as_str() {
                _ if seat == hand.seat => 0.0,
                "revive" | "inherit" => 1.0,
                _ if !view.alive[seat.index()] => 0.0,
                "vote" if is_guilty(view, seat) => suspicion * 20.0,
                "vote" if teammate || known => suspicion * 0.1,
                "vote" | "shoot" | "strike" | "poison" | "aim" => suspicion,
                "kill" | "kill_again" | "bomb" | "stab" | "dose" | "recruit" | "convert" | "frame" | "clean"
                | "silence" => f64::from(!teammate),
                "douse" | "charm" if known => 0.02,
                "match" | "admire" | "douse" | "charm" | "lodge" | "guard" | "watch" => 1.0,
                // Doctors have favourites.
                "protect" if known => 3.0,
                "protect" => 1.0,
                _ if known => suspicion.sqrt() * if self.asks_twice { 2.0 } else { 0.02 },
                _ => suspicion.sqrt(),
            }
        };
        let picks = match prompt.aim {
            Aim::Button | Aim::Automatic => 0,
            Aim::One if by_habit.is_some() => return by_habit.map(Choice::from),
            Aim::One => 1,
            Aim::Two => {
                let pair: Vec<Seat> = prompt.targets.sample_weighted(rng, 2, weight).ok()?.copied().collect();
                return (pair.len() == 2).then_some(Choice::Targets(pair));
            }
            Aim::Many => [1, 1, 2, 2, 3, 4].choose(rng).copied()?,
        };
        let pick = |_| prompt.targets.choose_weighted(rng, weight).ok().copied();
        (0..picks).map(pick).collect::<Option<_>>().map(Choice::Targets)
    }
}

/// Whether the private results in a view point at a resident.
pub fn is_guilty(view: &GameView, seat: Seat) -> bool {
    let is_enemy = |role| view.rulebook.role(role).is_some_and(|card| card.team != Faction::TOWN);
    let died_then = |entry: &Entry, seat: &Seat| {
        view.feed.iter().any(|it| it.turn == entry.turn && it.seats(field("victims")).contains(seat))
    };
    let was_seen_there = |entry: &Entry| {
        entry.seats(field("visitors")).contains(&seat)
            && entry.seat(field("target")).is_some_and(|it| died_then(entry, &it))
    };
    view.feed.iter().any(was_seen_there)
        || view.feed.iter().filter(|entry| entry.seat(field("target")) == Some(seat)).any(|entry| {
            entry.kind.as_str() == "quarry"
                || entry.flag(field("mafia"))
                || entry.role(field("role")).is_some_and(is_enemy)
                || entry.seats(field("visited")).iter().any(|visited| died_then(entry, visited))
        })
}
