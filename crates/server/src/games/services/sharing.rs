//! Shared phones and the storyteller.

use alibi_protocol::{CityId, Seat, SharingRequest};

use super::games::Games;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::games::{lobby, play};

impl Games {
    pub async fn sharing(&self, caller: &Caller, id: &CityId, request: SharingRequest) -> Outcome<()> {
        let has_key = caller.seat_key.is_some();
        self.cities
            .run_as(caller, id, move |city, person| match request {
                SharingRequest::AddFriend { name } => lobby::add_friend(city, person, &name),
                SharingRequest::RemoveFriend { name } => lobby::remove_friend(city, person, &name),
                SharingRequest::FriendFace { name, face } => lobby::choose_friends_face(city, person, &name, face),
                SharingRequest::NewWord { seat, word } => play::ask_for_new_word(city, person, seat, &word),
                SharingRequest::ConfirmWord { seat, confirm } => {
                    city.check_open(person, has_key).and_then(|()| play::confirm_word(city, person, seat, confirm))
                }
                SharingRequest::Storyteller(on) => lobby::set_storyteller(city, person, on),
            })
            .await
    }

    /// Returns the key of a seat on the caller's phone. With `first`, the seat takes `word` as its own.
    pub async fn open_seat(
        &self,
        caller: &Caller,
        id: &CityId,
        seat: Seat,
        word: String,
        first: bool,
    ) -> Outcome<String> {
        self.cities.run_as(caller, id, move |city, owner| play::open_seat(city, owner, seat, &word, first)).await
    }
}
