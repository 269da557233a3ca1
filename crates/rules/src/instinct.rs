//! Whom a sensible player would pick, knowing only what their screen shows. Bots and alibis share it.

use alibi_view::{Entry, Seat, Team};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    chance::Dice,
    chronicle::Chronicle,
    kind::{Audience, Kind, TARGET},
};

/// How often somebody who protects goes back to an earlier choice on purpose.
const LOYALTY: f64 = 0.22;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lean {
    /// At an enemy.
    Hostile,
    /// At somebody not yet asked about.
    Curious,
    /// At anybody not known to be an enemy.
    Caring,
}

pub(crate) struct Instinct {
    me: Seat,
    friends: Vec<Seat>,
    enemies: Vec<Seat>,
    asked: Vec<Seat>,
}

impl Instinct {
    /// `team` is the team list of a role that has one.
    pub fn new<'a>(
        me: Seat,
        team: Option<&[Seat]>,
        feed: impl IntoIterator<Item = &'a Entry>,
        chronicle: &Chronicle,
    ) -> Self {
        let mut instinct = Self { me, friends: team.unwrap_or_default().into(), enemies: vec![], asked: vec![] };
        for entry in feed.into_iter().filter(|entry| Kind::of(entry).audience == Audience::Role) {
            instinct.asked.extend(entry.seat(TARGET));
            for clue in chronicle.clues_of(entry) {
                let known = match clue.identity.team() {
                    Team::Town => &mut instinct.friends,
                    Team::Mafia => &mut instinct.enemies,
                };
                known.push(clue.seat);
            }
        }
        instinct
    }

    /// Those among whom there is nothing to choose.
    pub fn shortlist(&self, lean: Lean, among: &[Seat], dice: &mut Dice) -> Vec<Seat> {
        let loyal = lean == Lean::Caring && dice.random_bool(LOYALTY);
        let appeal = |seat: &Seat| match lean {
            Lean::Hostile => i8::from(self.enemies.contains(seat)) - i8::from(self.friends.contains(seat)),
            Lean::Curious => -i8::from(self.asked.contains(seat)),
            Lean::Caring => i8::from(loyal && self.asked.contains(seat)) - 2 * i8::from(self.enemies.contains(seat)),
        };
        let mut others = self.others(among);
        let best = others.iter().map(appeal).max();
        others.retain(|seat| Some(appeal(seat)) == best);
        others
    }

    pub fn others(&self, among: &[Seat]) -> Vec<Seat> {
        among.iter().copied().filter(|&seat| seat != self.me).collect()
    }

    pub fn pick(&self, lean: Lean, among: &[Seat], dice: &mut Dice) -> Option<Seat> {
        self.shortlist(lean, among, dice).choose(dice).copied()
    }
}
