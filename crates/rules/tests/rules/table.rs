//! A game with short words for what tests do to it.

use std::sync::{Arc, LazyLock};

use alibi_lang::{Library, Table as Words};
use alibi_rules::{Effect, Game, Input, scenario::Scenario};
use alibi_view::*;

pub struct Table {
    pub game: Game,
    pub now: Millis,
}

pub fn words() -> Arc<Words> {
    static WORDS: LazyLock<Arc<Words>> = LazyLock::new(|| {
        Library::new(&[("game.yml", include_str!("../../../../lang/default/game.yml"))], None)
            .table_or_default("default")
    });
    WORDS.clone()
}

pub fn scenario(text: &str) -> Scenario {
    Scenario::parse("test.yml", text.as_bytes(), &words()).unwrap()
}

pub fn slots(roles: &str) -> Vec<Slot> {
    roles.split_whitespace().map(|role| RoleId::new(role).into()).collect()
}

impl Table {
    pub fn new(setup: impl Into<Setup>, roles: &str) -> Self {
        let mut setup = setup.into();
        setup.options.fewest_players = 3;
        Self { game: Game::stacked(&setup, slots(roles), 1.into(), 0).unwrap(), now: 0 }
    }

    pub fn send(&mut self, seat: u16, command: Command) -> Result<Effect, Refusal> {
        self.game.apply(&Input::Resident(Seat(seat), command), self.now)
    }

    pub fn act(&mut self, seat: u16, role: &str, ability: &str, target: u16) {
        let (turn, role, ability) = (self.game.clock().turn, RoleId::new(role), AbilityId::new(ability));
        self.send(seat, Command::Act { turn, role, ability, choice: Seat(target).into() }).unwrap();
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
}

/// What a seat would be sent if it assumed a role.
pub fn under(game: &Game, seat: Seat, role: RoleId) -> GameView {
    let mut game = game.clone();
    game.apply(&Input::Resident(seat, Command::Assume { role }), 0).unwrap();
    game.view(Some(seat))
}
