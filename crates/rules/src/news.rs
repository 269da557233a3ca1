//! The public results that belong to no one ability.

use alibi_view::{Entry, Message, Moment, Seat};
use icondata_lu::{LuDoorOpen, LuSunrise, LuTrophy};

use crate::{
    chronicle::{Chronicle, Fact, When},
    kind::{Audience, Field, Kind, SEAT, TEAM, VICTIMS},
};

pub(crate) static KINDS: &[&Kind] = &[&NIGHT, &DEPARTURE, &VICTORY];

/// No votes, no agreement and a save all read the same.
pub(crate) static NIGHT: Kind = Kind {
    facts: |entry, _| entry.seats(VICTIMS).into_iter().map(Fact::Murdered).collect(),
    objection: names_the_dead,
    ..Kind::new("night", LuSunrise, Audience::City, Moment::Dawn, &[Field::seats(VICTIMS)])
};

/// A resignation, or a removal by the host.
pub(crate) static DEPARTURE: Kind = Kind {
    facts: |entry, _| entry.seat(SEAT).map(Fact::Died).into_iter().collect(),
    objection: names_the_dead,
    ..Kind::new("departure", LuDoorOpen, Audience::City, Moment::Meanwhile, &[Field::seat(SEAT)])
};

pub(crate) static VICTORY: Kind = Kind {
    objection: |_, _, _| Some(Message::new("hint.game_goes_on")),
    ..Kind::new("victory", LuTrophy, Audience::City, Moment::Meanwhile, &[Field::team(TEAM)])
};

/// The objection to any result that can only be about the living.
pub(crate) fn names_the_dead(entry: &Entry, chronicle: &Chronicle, _: Seat) -> Option<Message> {
    let mut named = entry.fields.values().flat_map(|value| value.seats());
    let dead = named.find(|&seat| !chronicle.alive_before(seat, When::of(entry)))?;
    Some(Message::new("hint.already_dead").with("target", dead))
}
