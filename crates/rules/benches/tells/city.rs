//! A random city, played by busy people up to a random moment.

use alibi_rules::{Game, Input};
use alibi_view::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::Dice;

#[derive(Clone, Copy)]
pub enum Variant {
    RevealNone,
    RevealRole,
    Sheriff,
}

impl Variant {
    pub const ALL: [Self; 3] = [Self::RevealNone, Self::RevealRole, Self::Sheriff];
}

#[derive(Clone)]
pub struct City {
    pub game: Game,
    /// The true roles, as each player learned them from envelopes.
    pub roles: Vec<RoleId>,
    /// The role that a player keeps up by hand beside the true one, if any.
    pub covers: Vec<Option<RoleId>>,
    /// How much the talk of the city is against each resident.
    heat: Vec<f64>,
    turnout: f64,
    /// How much the city falls on the same few names.
    herding: f64,
    /// How often the mafia agree on a kill.
    unity: f64,
    now: Millis,
}

fn seats(variant: Variant, dice: &mut Dice) -> Vec<Slot> {
    let cards = alibi_rules::cards();
    let of = |team| -> Vec<RoleId> {
        let open = |card: &&RoleCard| card.dealt && card.proof != Proof::ByEffect && card.id != RoleId::CITIZEN;
        cards.iter().filter(open).filter(|card| card.team == team).map(|card| card.id).collect()
    };
    let players = dice.random_range(10..=16);
    let mut roles: Vec<RoleId> = of(Team::Mafia).sample(dice, (players + 1) / 4).copied().collect();
    roles.extend(of(Team::Town).sample(dice, players * 2 / 5));
    roles.extend(matches!(variant, Variant::Sheriff).then_some(RoleId::new("sheriff")));
    roles.resize(players, RoleId::CITIZEN);
    roles.shuffle(dice);
    roles.into_iter().map(Slot::from).collect()
}

impl City {
    pub fn play(variant: Variant, dice: &mut Dice) -> Self {
        let mut setup = Setup { day_seconds: 3600, night_seconds: 3600, ..Preset::Mafia.into() };
        setup.options.reveal = if matches!(variant, Variant::RevealRole) { Reveal::Role } else { Reveal::None };
        let seats = seats(variant, dice);
        let game = Game::stacked(&setup, seats.clone(), dice.random::<u64>().into(), 0).expect("a sound deal");
        let cards = game.view(None).rulebook.roles.clone();
        let mut city = Self {
            game,
            roles: seats.iter().map(|slot| slot.role).collect(),
            covers: seats
                .iter()
                .map(|_| cards.choose(dice).map(|card| card.id).filter(|_| dice.random_bool(0.7)))
                .collect(),
            heat: vec![1.0; seats.len()],
            turnout: dice.random_range(0.4..1.0),
            herding: dice.random_range(0.0..7.0),
            unity: dice.random_range(0.65..1.0),
            now: 0,
        };

        // The phone is asked for in the middle of a phase, when only some have acted.
        for _ in 0..dice.random_range(2..=9) {
            let mut next = city.clone();
            next.act(1.0, dice);
            next.now += 1_800_000;
            _ = next.game.apply(&Input::Tick, next.now);
            next.now = next.game.clock().deadline;
            _ = next.game.apply(&Input::Tick, next.now);
            if next.game.winner().is_some() {
                break;
            }
            city = next;
        }
        city.act(dice.random_range(0.5..1.0), dice);
        if dice.random_bool(0.8) {
            // Fuses are short, and have mostly burnt down by then.
            let mut later = city.clone();
            later.now += 1_800_000;
            _ = later.game.apply(&Input::Tick, later.now);
            if later.game.winner().is_none() {
                city = later;
                city.read_envelopes();
            }
        }
        city
    }

    fn send(&mut self, seat: Seat, command: Command) -> bool {
        self.game.apply(&Input::Resident(seat, command), self.now).is_ok()
    }

    fn read_envelopes(&mut self) {
        for seat in Seat::all(self.roles.len()) {
            if self.send(seat, Command::OpenEnvelope) {
                self.send(seat, Command::CloseEnvelope { play: true, word: Some("word".into()) });
                self.roles[seat.index()] = self.game.assumed(seat);
            }
        }
    }

    /// A `share` of the players use every ability that they have, under their true role and their cover.
    fn act(&mut self, share: f64, dice: &mut Dice) {
        self.read_envelopes();
        let sharpness = self.herding * dice.random_range(0.5..1.5);
        self.heat.iter_mut().for_each(|heat| *heat = heat.sqrt() * (sharpness * dice.random::<f64>()).exp());
        let turnout = (self.turnout + dice.random_range(-0.2..0.2)).min(1.0);
        let (united, mut victim) = (dice.random_bool(self.unity), None);
        for seat in Seat::all(self.roles.len()) {
            let true_role = self.roles[seat.index()];
            let cover = self.covers[seat.index()].filter(|&cover| cover != true_role);
            let (present, votes) = (dice.random_bool(share), dice.random_bool(turnout));
            for role in [Some(true_role), cover].into_iter().flatten().filter(|_| present) {
                self.send(seat, Command::Assume { role });
                let view = self.game.view(Some(seat));
                let hand = view.hand.as_ref().expect("a resident has a hand");
                let lives = view.alive[seat.index()] || view.rulebook.role(true_role).is_some_and(|card| !card.dealt);
                let usable = |prompt: &&Prompt| lives && prompt.aim != Aim::Automatic && prompt.uses != Some(0);
                for prompt in hand.prompts.iter().filter(usable).filter(|prompt| prompt.pending.is_none()) {
                    let choice = match prompt.ability.as_str() {
                        "vote" if !votes || view.clock.phase != Phase::Day => None,
                        "vote" if dice.random_bool(0.05) => Some(Choice::Abstain),
                        "kill" if view.clock.phase != Phase::Night => None,
                        "kill" if role == true_role && united && victim.is_some() => victim.clone(),
                        "bomb" if !dice.random_bool(0.08) => None,
                        _ => self.choose(&view, hand, prompt, dice),
                    };
                    if prompt.ability.as_str() == "kill" && role == true_role && hand.team.is_some() {
                        victim = victim.or(choice.clone());
                    }
                    if let Some(choice) = choice {
                        self.send(seat, Command::Act { turn: view.clock.turn, role, ability: prompt.ability, choice });
                    }
                }
            }
        }
    }

    fn choose(&mut self, view: &GameView, hand: &Hand, prompt: &Prompt, dice: &mut Dice) -> Option<Choice> {
        let (target, mafia, role) = (FieldId::new("target"), FieldId::new("mafia"), FieldId::new("role"));
        let about = |seat: Seat| view.feed.iter().filter(move |entry| entry.seat(target) == Some(seat));
        let guilty = |seat: Seat| {
            let of_mafia = |role| view.rulebook.role(role).is_some_and(|card| card.team == Team::Mafia);
            about(seat).any(|entry| entry.flag(mafia) || entry.role(role).is_some_and(of_mafia))
        };
        // Whoever has a mafioso in their feed talks, and the city listens, since it cannot tell who is bluffing.
        for seat in Seat::all(self.heat.len()).filter(|&seat| guilty(seat)) {
            self.heat[seat.index()] *= 4.0;
        }
        let weight = |&seat: &Seat| {
            let teammate = hand.team.as_ref().is_some_and(|team| team.contains(&seat));
            let (heat, known) = (self.heat[seat.index()], about(seat).next().is_some());
            match prompt.ability.as_str() {
                _ if seat == hand.seat => 0.0,
                "revive" => 1.0,
                _ if !view.alive[seat.index()] => 0.0,
                "vote" if guilty(seat) => heat * 20.0,
                "vote" if teammate || known => heat * 0.1,
                "vote" => heat,
                "kill" | "bomb" => f64::from(!teammate),
                // Doctors have favourites.
                "protect" if known => 3.0,
                "protect" => 1.0,
                _ if known => 0.02,
                _ => heat.sqrt(),
            }
        };
        let picks = match prompt.aim {
            Aim::Button | Aim::Automatic => 0,
            Aim::One => 1,
            Aim::Many => [1, 1, 2, 2, 3, 4].choose(dice).copied()?,
        };
        let pick = |_| prompt.targets.choose_weighted(dice, weight).ok().copied();
        (0..picks).map(pick).collect::<Option<_>>().map(Choice::Targets)
    }
}
