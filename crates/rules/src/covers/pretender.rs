//! All that an ability may use to make up a result.

use alibi_view::{Choice, Entry, Options, RoleId, Seat, Team, Turn};
use rand::seq::IndexedRandom;

use super::{draft::Draft, world::World};
use crate::{
    ability::{Act, MakeUp},
    chance::{Dice, Purpose},
    chronicle::{Chronicle, Clue, Identity, When},
    game::Game,
    role::Role,
};

pub(crate) struct Pretender<'a> {
    pub seat: Seat,
    /// The turn that the result belongs to.
    pub turn: Turn,
    pub options: &'a Options,
    pub chronicle: &'a Chronicle,
    pub world: &'a World,
    /// The vote that the seat cast under this role on the day that is ending.
    pub vote: Option<&'a Choice>,
    pub dice: &'a mut Dice,
    /// The same dice at every result of this cover, for what should stay alike from day to day.
    pub habits: Dice,
}

impl Pretender<'_> {
    pub fn when(&self) -> When {
        When::opening(self.turn)
    }

    /// Who was publicly alive as the trigger began.
    pub fn living(&self) -> Vec<Seat> {
        self.chronicle.living_before(self.when())
    }

    pub fn role_of(&self, seat: Seat) -> RoleId {
        self.world.role_of(self.chronicle, seat, self.when())
    }

    pub fn team_of(&self, seat: Seat) -> Team {
        Role::of(self.role_of(seat)).team
    }

    pub fn pick(&mut self, among: &[Seat]) -> Option<Seat> {
        among.choose(self.dice).copied()
    }
}

impl Game {
    /// The answer to a void action.
    pub(crate) fn make_up(
        &self,
        make_up: MakeUp,
        act: &Act,
        vote: Option<&Choice>,
        turn: Turn,
        chronicle: &Chronicle,
    ) -> Option<Entry> {
        let &Act { seat, role, ref choice } = act;
        let persona = self.phones[seat.index()].persona(role);
        let dice = &mut self.own_dice(seat, role, Purpose::Result, turn.0.into());

        let mut draft = Draft::around(&self.charter, chronicle, seat, Identity::Role(role));
        // Newest first: where two answers no longer both fit, the later was given knowing more.
        let told: Vec<Clue> = persona.told.iter().rev().flat_map(|entry| chronicle.clues_of(entry)).collect();
        draft.accept_any(&told);
        draft.clear_the_murdered(chronicle);
        let reports: Vec<&Entry> = persona.told.iter().collect();
        let since = draft.took_office(chronicle, seat, Role::of(role), &reports, When::opening(turn), dice);
        let world = &World::new(draft, chronicle, since, dice);

        let habits = self.own_dice(seat, role, Purpose::Habits, 0);
        make_up(&mut Pretender { seat, turn, options: self.options(), chronicle, world, vote, dice, habits }, choice)
    }
}
