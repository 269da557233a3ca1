//! Whom a sensible player would pick, knowing only what their screen shows. Bots and alibis share it.

use alibi_view::{Entry, Seat, Team};
use rand::seq::IndexedRandom;

use crate::{
    chance::Dice,
    chronicle::Chronicle,
    kind::{Audience, Kind, TARGET},
};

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

    pub fn pick(&self, lean: Lean, among: &[Seat], dice: &mut Dice) -> Option<Seat> {
        let appeal = |seat: &Seat| match lean {
            Lean::Hostile => i8::from(self.enemies.contains(seat)) - i8::from(self.friends.contains(seat)),
            Lean::Curious => -i8::from(self.asked.contains(seat)),
            Lean::Caring => -i8::from(self.enemies.contains(seat)),
        };
        let others = among.iter().copied().filter(|&seat| seat != self.me);
        let best = others.clone().map(|seat| appeal(&seat)).max()?;
        others.filter(|seat| appeal(seat) == best).collect::<Vec<_>>().choose(dice).copied()
    }
}
