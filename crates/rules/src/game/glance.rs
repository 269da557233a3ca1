//! Games that only bots will see, dealt and shown without what no bot reads.

use alibi_view::{Fault, GameView, Seat, Setup};

use super::Game;
use crate::{bots::is_timely, chance::Seed, charter::Charter, deal, role::Role};

/// Deals many games by one set-up, which it checks once.
pub(crate) struct Dealer(Charter);

impl Dealer {
    /// When `unseen`, nothing is made up for the roles that a seat does not hold.
    pub fn new(setup: &Setup, players: usize, unseen: bool) -> Result<Self, Vec<Fault>> {
        let mut charter = Game::charter(setup, players)?;
        charter.unseen = unseen;
        Ok(Self(charter))
    }

    pub fn deal(&self, seed: Seed) -> Game {
        let seats = deal::deal(&self.0.rulebook.mix, self.0.players, &mut seed.real(0));
        Game::seat(self.0.clone(), seats, seed, 0)
    }
}

impl Game {
    /// Whether a glance would show a seat nothing to do.
    pub(crate) fn is_idle(&self, seat: Seat) -> bool {
        let sealed = self.options().covers && self.phones[seat.index()].envelope(true).is_some();
        !sealed && !Role::of(self.assumed(seat)).abilities.iter().any(|it| is_timely(it.trigger, self.clock.phase))
    }

    /// A seat's view without what bots take from the square, and without the prompts that they leave for later.
    pub(crate) fn glance(&self, seat: Seat) -> GameView {
        let role = self.assumed(seat);
        let alive: Vec<bool> = self.seats().map(|seat| self.publicly_alive(seat)).collect();
        GameView {
            rulebook: self.charter.rulebook.clone(),
            clock: self.clock,
            ready: Vec::new(),
            ballots: Vec::new(),
            feed: self.phones[seat.index()].persona(role).feed.clone(),
            hand: Some(self.hand(seat, Role::of(role), &alive, |it| is_timely(it.trigger, self.clock.phase))),
            ending: None,
            alive,
        }
    }
}
