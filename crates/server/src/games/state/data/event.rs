//! The events of a city's journal.

use alibi_bots::Remark;
use alibi_covers::Input;
use alibi_protocol::{Channel, CityId, Millis, Registration, RoleId, Seat, Settings, Slot};
use alibi_store::PersonId;
use serde::{Deserialize, Serialize};

use super::access::DoorEvent;
use super::guide::Guide;
use super::occupant::{Controller, SeatEvent};
use super::seat_moves::{ClaimEvent, MoveEvent};
use super::stand_in::StandInEvent;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Closure {
    Abandoned,
    Deleted,
}

/// One row of the journal.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Seated {
        name: String,
        #[serde(rename = "mind")]
        controller: Controller,
    },
    Unseated {
        seat: Seat,
        barred: bool,
    },
    Wished {
        seat: Seat,
        role: Option<RoleId>,
    },
    Door(DoorEvent),
    /// A resident becomes the host.
    Crowned(PersonId),
    StandIn(StandInEvent),
    Move(MoveEvent),
    Claim(ClaimEvent),
    Closed(Closure),
    Configured(Settings),
    Registration(Registration),
    /// From live to a schedule, or back.
    PaceChanged,
    Muted {
        person: PersonId,
        muted: bool,
    },
    Started {
        seed: [u8; 32],
        stack: Option<Vec<Slot>>,
    },
    Played(Input),
    /// A bot has taken its step.
    BotDone(Seat),
    Remarked {
        channel: Channel,
        remark: Remark,
    },
    Guided(Option<Guide>),
    /// Gives back the time of an outage, or follows a clock that jumped.
    Postponed(Millis),
    Rescheduled(alibi_protocol::Schedule),
    /// Maintenance begins or ends.
    Held(bool),
    /// The first visit in a turn, in a slow city.
    Seen(Vec<Seat>),
    Seat(Seat, SeatEvent),
    HandedOver {
        seat: Seat,
        #[serde(rename = "mind")]
        controller: Controller,
        /// The last line of chat before it.
        #[serde(default)]
        line: i64,
    },
    Witnessed(PersonId),
    Rested,
    Visited,
    Continued(CityId),
    Discontinued,
    /// The seat's pages need a word again, on every node.
    PanelsShut(Seat),
    /// Stands for a commit with no event, such as a line of chat, so that the journal decides every race.
    Noted,
}
