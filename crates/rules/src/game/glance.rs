//! Games that only bots will see, dealt and shown without what no bot reads.

use alibi_view::{Fault, GameView, Seat, Setup};

use super::Game;
use crate::{chance::Seed, charter::Charter, deal, role::Role};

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
    /// A seat's view without its public results, ballots and Ready marks, which bots take from the square.
    pub(crate) fn glance(&self, seat: Seat) -> GameView {
        let role = self.assumed(seat);
        let alive: Vec<bool> = self.seats().map(|seat| self.publicly_alive(seat)).collect();
        GameView {
            rulebook: self.charter.rulebook.clone(),
            clock: self.clock,
            ready: Vec::new(),
            ballots: Vec::new(),
            feed: self.phones[seat.index()].persona(role).feed.clone(),
            hand: Some(self.hand(seat, Role::of(role), &alive)),
            ending: None,
            alive,
        }
    }
}
