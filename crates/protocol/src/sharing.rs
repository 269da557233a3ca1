//! Screens that people share: a paired TV, a phone with several seats, and the storyteller's.

use serde::{Deserialize, Serialize};

use crate::{AbilityId, Choice, CityId, Entry, Face, RoleId, Seat};

/// The request header in which a page sends the key of the seat that it has open on a shared phone.
pub const SEAT_KEY_HEADER: &str = "alibi-seat";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedScreens {
    pub phones: Vec<SharedPhone>,
    /// The seats whose new word the viewer may confirm.
    pub to_confirm: Vec<Seat>,
    /// The name of whoever sees every secret.
    pub storyteller: Option<String>,
    /// By seat. It is empty for all but the storyteller of a running game.
    pub secrets: Vec<SeatSecrets>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedPhone {
    pub owner: String,
    pub yours: bool,
    /// The owner's too, if they play.
    pub seats: Vec<SharedSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedSeat {
    pub seat: Seat,
    /// Otherwise it is the owner's.
    pub friend: bool,
    pub has_word: bool,
    /// A new word waits for somebody to confirm it.
    pub forgot: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatSecrets {
    /// The true role.
    pub role: RoleId,
    pub lover: Option<Seat>,
    /// What waits for its trigger.
    pub picks: Vec<(AbilityId, Choice)>,
    /// Whom tonight's spare picks name.
    pub suspects: Vec<Seat>,
    /// Private results, oldest first.
    pub results: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SharingRequest {
    /// Seats a friend on the caller's phone.
    AddFriend {
        name: String,
    },
    RemoveFriend {
        name: String,
    },
    FriendFace {
        name: String,
        face: Face,
    },
    /// Asks that `word` replace the forgotten word of a seat on the caller's phone.
    NewWord {
        seat: Seat,
        word: String,
    },
    /// Answers such a request.
    ConfirmWord {
        seat: Seat,
        confirm: bool,
    },
    Storyteller(bool),
}

/// What the page `/tv` shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TvStatus {
    Waiting { code: String },
    Paired(CityId),
}
