//! A game with shorthands for what tests do to it.

use alibi_covers::{Applied, Game, Input};
use alibi_engine::{Catalogue, GameConfig};
use alibi_protocol::*;

pub struct Fixture {
    pub game: Game,
    pub now: Millis,
}

pub fn slots(roles: &str) -> Vec<Slot> {
    roles.split_whitespace().map(|role| RoleId::new(role).into()).collect()
}

pub fn seated(catalogue: &Catalogue, setup: &Setup, seats: Vec<Slot>, seed: u64) -> Game {
    let mut setup = Setup { deal: Deal::List(seats.clone()), ..setup.clone() };
    setup.options.fewest_players = 3;
    Game::seated(GameConfig::new(catalogue, &setup, seats.len()).unwrap(), seats, seed.into(), 0)
}

impl Fixture {
    pub fn new(setup: impl Into<Setup>, roles: &str) -> Self {
        Self::of(Catalogue::built_in(), setup, roles, 1)
    }

    pub fn of(catalogue: &Catalogue, setup: impl Into<Setup>, roles: &str, seed: u64) -> Self {
        Self { game: seated(catalogue, &setup.into(), slots(roles), seed), now: 0 }
    }

    pub fn send(&mut self, seat: u16, command: Command) -> Result<Applied, Refusal> {
        self.game.apply(&Input::Resident(Seat(seat), command), self.now)
    }

    pub fn act(&mut self, seat: u16, role: &str, ability: &str, target: u16) {
        self.aim(seat, role, ability, &[target]);
    }

    pub fn aim(&mut self, seat: u16, role: &str, ability: &str, targets: &[u16]) {
        let (turn, role, ability) = (self.game.clock().turn, RoleId::new(role), AbilityId::new(ability));
        let choice = Choice::Targets(targets.iter().copied().map(Seat).collect());
        self.send(seat, Command::Act { turn, role, ability, choice }).unwrap();
    }

    /// Opens the envelope on top, and puts it away with this word.
    pub fn choose_word(&mut self, seat: u16, word: &str) {
        self.send(seat, Command::OpenEnvelope).unwrap();
        self.send(seat, Command::CloseEnvelope { play: true, word: Some(word.into()) }).unwrap();
    }

    pub fn show(&mut self, seat: u16, role: &str) {
        self.send(seat, Command::Assume { role: RoleId::new(role) }).unwrap();
    }

    pub fn ready(&mut self, seat: u16) {
        self.send(seat, Command::Ready { turn: self.game.clock().turn, ready: true }).unwrap();
    }

    pub fn tick_at(&mut self, now: Millis) {
        self.now = now;
        self.game.apply(&Input::Tick, now).unwrap();
    }

    pub fn end_phase(&mut self) {
        self.tick_at(self.game.clock().deadline);
    }

    pub fn view(&self, seat: u16) -> GameView {
        self.game.view(Some(Seat(seat)))
    }

    pub fn results(&self, seat: u16, role: &str) -> Vec<Entry> {
        private(&self.game, Seat(seat), RoleId::new(role))
    }

    pub fn dead(&self) -> Vec<u16> {
        self.game.state().seats().filter(|&seat| !self.game.publicly_alive(seat)).map(|seat| seat.0).collect()
    }
}

/// A seat's private results under a role.
pub fn private(game: &Game, seat: Seat, role: RoleId) -> Vec<Entry> {
    game.feed(seat, role).into_iter().filter(|entry| !game.rulebook().shape(entry.kind).unwrap().public).collect()
}
