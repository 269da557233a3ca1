//! A random city, played from pages up to a random moment. Nobody forges, and nobody prepares a phone.

use alibi_covers::{Game, Input};
use alibi_engine::Catalogue;
use alibi_protocol::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    GameRng,
    player::{Player, is_guilty},
};

const WORD: &str = "word";

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    RevealNone,
    RevealRole,
    /// The quick game: Werewolf's rules, with open ballots.
    Quick,
    /// Any of those, where half of the players have a habit that the covers were never tuned against.
    HeldOut,
}

impl Variant {
    pub const TUNED: [Self; 3] = [Self::RevealNone, Self::RevealRole, Self::Quick];
}

#[derive(Clone)]
pub struct City {
    pub game: Game,
    pub players: Vec<Player>,
    /// How much the talk of the city is against each resident.
    suspicion: Vec<f64>,
    turnout: f64,
    /// How much the city falls on the same few names.
    herding: f64,
    /// How often the mafia agree on a kill.
    unity: f64,
    now: Millis,
}

fn seats(rng: &mut GameRng) -> Vec<Slot> {
    let cards = alibi_engine::cards();
    let of = |team| -> Vec<RoleId> {
        let special = cards.iter().filter(|card| card.dealt && card.id != RoleId::CITIZEN);
        special.filter(|card| card.team == team).map(|card| card.id).collect()
    };
    let players = rng.random_range(10..=16);
    let loners = rng.random_range(1..=2);
    let mut roles: Vec<RoleId> = of(Faction::MAFIA).sample(rng, (players + 1) / 4).copied().collect();
    // Roles with answers are the hard ones to pose as, so they are dealt more often.
    let weight =
        |&role: &RoleId| if Catalogue::built_in().role(role).can(|it| it.question().is_some()) { 2.0 } else { 1.0 };
    roles.extend(of(Faction::TOWN).sample_weighted(rng, players / 2, weight).expect("sound weights"));
    roles.extend([of(Faction::LONER), of(Faction::CULT)].concat().sample(rng, loners));
    // One Mason alone would know nobody.
    roles.extend(roles.iter().copied().find(|role| role.as_str() == "mason"));
    roles.resize(players, RoleId::CITIZEN);
    roles.shuffle(rng);
    roles.into_iter().map(Slot::from).collect()
}

impl City {
    pub fn play(variant: Variant, rng: &mut GameRng) -> Self {
        let rules =
            if variant == Variant::HeldOut { *Variant::TUNED.choose(rng).expect("there are three") } else { variant };
        let preset = if rules == Variant::Quick { Preset::Werewolf } else { Preset::Mafia };
        let mut setup = Setup { day_seconds: 3600, night_seconds: 3600, ..preset.into() };
        setup.options.covers = true;
        if rules == Variant::RevealRole {
            (setup.options.reveal, setup.options.night_reveal) = (Reveal::Role, Reveal::Role);
        }
        let seats = seats(rng);
        let game = Game::stacked(&setup, seats.clone(), rng.random::<u64>().into(), 0).expect("a sound deal");
        let covers: Vec<RoleCard> = game.rulebook().covers().cloned().collect();
        let player = |slot: &Slot| Player::draw(slot.role, &covers, variant == Variant::HeldOut, rng);
        let mut city = Self {
            players: seats.iter().map(player).collect(),
            game,
            suspicion: vec![1.0; seats.len()],
            turnout: rng.random_range(0.5..1.0),
            herding: rng.random_range(0.0..7.0),
            unity: rng.random_range(0.65..1.0),
            now: 0,
        };
        for seat in Seat::all(seats.len()) {
            city.send(seat, Command::OpenEnvelope);
            city.send(seat, Command::CloseEnvelope { play: false, word: Some(WORD.into()) });
        }

        for _ in 0..rng.random_range(2..=9) {
            let mut next = city.clone();
            let turn = next.game.clock().turn;
            while next.game.clock().turn == turn && !next.game.is_over() {
                next.act(1.0, rng);
                let clock = next.game.clock();
                while let Some(due) = next.game.due().filter(|_| next.game.clock() == clock) {
                    next.now = due;
                    _ = next.game.apply(&Input::Tick, due);
                }
            }
            if next.game.is_over() {
                break;
            }
            city = next;
        }
        // The phone is asked for in the middle of a phase, when only some have acted.
        let mut later = city.clone();
        later.act(rng.random_range(0.5..1.0), rng);
        if !later.game.is_over() {
            city = later;
        }
        city.learn_roles();
        city
    }

    fn send(&mut self, seat: Seat, command: Command) {
        _ = self.game.apply(&Input::Resident(seat, command), self.now);
    }

    fn learn_roles(&mut self) {
        for (seat, player) in Seat::all(self.suspicion.len()).zip(&mut self.players) {
            player.role = self.game.role_behind(seat, WORD);
        }
    }

    /// A `share` of the players do what they would in this phase, under their true role and their cover.
    fn act(&mut self, share: f64, rng: &mut GameRng) {
        self.learn_roles();
        let clock = self.game.clock();
        let views: Vec<Vec<GameView>> = (Seat::all(self.suspicion.len()).zip(&self.players))
            .map(|(seat, player)| {
                let roles = [player.role].into_iter().chain(player.cover.filter(|&cover| cover != player.role));
                roles.map(|role| self.game.view_under(seat, role)).collect()
            })
            .collect();
        if matches!(clock.phase, Phase::Day | Phase::Night) {
            self.talk(&views, rng);
        }
        let turnout = (self.turnout + rng.random_range(-0.2..0.2)).min(1.0);
        let (united, mut victim) = (rng.random_bool(self.unity), None);
        for (seat, views) in Seat::all(self.suspicion.len()).zip(&views) {
            let player = self.players[seat.index()].clone();
            if player.is_away(clock.turn) || !rng.random_bool(share * (1.0 - player.skips)) {
                continue;
            }
            if player.browses {
                let roles: Vec<RoleId> = self.game.rulebook().covers().map(|card| card.id).collect();
                roles.into_iter().for_each(|role| self.send(seat, Command::Assume { role }));
            }
            player.cover.into_iter().for_each(|role| self.send(seat, Command::Assume { role }));
            // They vote as they would have the city think that they do.
            let voting_as = rng.random_range(0..views.len());
            for (nth, view) in views.iter().enumerate() {
                let (turn, hand) = (clock.turn, view.hand.as_ref().expect("a resident has a hand"));
                for prompt in hand.prompts.iter().filter(|it| it.closed.is_none() && it.aim != Aim::Automatic) {
                    let (ability, by_day) = (prompt.ability, clock.phase == Phase::Day);
                    let choice = match ability.as_str() {
                        "vote" if nth != voting_as || !by_day || !rng.random_bool(turnout) => None,
                        "vote" if rng.random_bool(0.05) => Some(Choice::Abstain),
                        "kill" | "kill_again" if by_day || nth > 0 => None,
                        "carry" => None,
                        "dose" | "ignite" if !rng.random_bool(0.3) => None,
                        "declare" if nth > 0 || !rng.random_bool(0.2) => None,
                        "kill" if united && victim.is_some() => victim.clone(),
                        // A rite by day would tell the city that the Zombie had died by then, phone or no phone.
                        "revive" if by_day || nth > 0 => None,
                        "bomb" | "shoot" if nth > 0 || !rng.random_bool(0.08) => None,
                        _ if prompt.trigger != Trigger::Window && clock.phase == Phase::Window => None,
                        _ if prompt.trigger == Trigger::Dawn && by_day && !player.early => None,
                        "match" | "admire" if !by_day || player.early => {
                            player.choose(view, prompt, &self.suspicion, rng)
                        }
                        _ if prompt.uses.is_some() && !prompt.grave && !rng.random_bool(player.eagerness * 0.7) => None,
                        _ => player.choose(view, prompt, &self.suspicion, rng),
                    };
                    let Some(choice) = choice else { continue };
                    // One who chose by day has no need to by night, unless that choice has died.
                    let chosen = self
                        .game
                        .state()
                        .resident(seat)
                        .pending
                        .iter()
                        .any(|it| (it.role, it.ability) == (hand.role, ability));
                    if ability.as_str() == "vote" {
                        self.players[seat.index()].last_vote = choice.target();
                    }
                    if prompt.group {
                        victim = victim
                            .or(Some(choice.clone()).filter(|_| hand.team.is_some() && ability.as_str() == "kill"));
                        self.send(
                            seat,
                            Command::ActWithWord { turn, word: WORD.into(), ability, choice: Some(choice) },
                        );
                    } else if !chosen {
                        self.send(seat, Command::ActSealed { turn, role: hand.role, ability, choice });
                    }
                }
            }
        }
    }

    /// Whoever has an enemy in a feed that they play talks, and the city listens, since it cannot tell who is bluffing.
    fn talk(&mut self, views: &[Vec<GameView>], rng: &mut GameRng) {
        let sharpness = self.herding * rng.random_range(0.5..1.5);
        for (seat, suspicion) in Seat::all(views.len()).zip(&mut self.suspicion) {
            let talks = |view: &&GameView| view.hand.as_ref().is_some_and(|hand| view.alive[hand.seat.index()]);
            let accusers = views.iter().flatten().filter(talks).filter(|view| is_guilty(view, seat)).count();
            *suspicion = suspicion.sqrt() * (sharpness * rng.random::<f64>()).exp() * 8.0_f64.powi(accusers as i32);
        }
    }
}
