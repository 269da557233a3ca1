//! A player's private notes: one page of free text for each city, the same under every role.
//!
//! They are kept beside the city and not in it, so no view, frame, journal, replay or export of a city can hold them.

use alibi_protocol::limits::NOTES_CHARS;
use alibi_protocol::{CityId, Message, Problem};
use alibi_store::{PersonId, Write};

use super::games::Games;
use crate::caller::Caller;
use crate::error::Outcome;

impl Games {
    pub async fn notes(&self, caller: &Caller, id: &CityId) -> Outcome<String> {
        let (person, is_friend) = self.note_taker(caller, id).await?;
        Ok(if is_friend { self.store.friend_notes(&person, id).await? } else { self.store.notes(&person, id).await? })
    }

    pub async fn keep_notes(&self, caller: &Caller, id: &CityId, text: &str) -> Outcome<()> {
        let (person, is_friend) = self.note_taker(caller, id).await?;
        let text = text.replace("\r\n", "\n").replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "");
        if text.chars().count() > NOTES_CHARS {
            return Err(Problem::at("notes", Message::new("problem.notes_too_long").with("most", NOTES_CHARS)));
        }
        let mut write = Write::default();
        if is_friend {
            write.keep_friend_notes(&person, id, &text)
        } else if text.is_empty() {
            write.drop_notes(id, &person)
        } else {
            write.keep_notes(&person, id, &text)
        }
        Ok(self.store.commit(write).await?)
    }

    /// Also whether they are a friend on the caller's phone.
    async fn note_taker(&self, caller: &Caller, id: &CityId) -> Outcome<(PersonId, bool)> {
        let person = caller.signed_in()?.clone();
        self.limits.acts.admit(&person.id)?;
        let key = caller.seat_key.clone();
        self.cities
            .run(id, move |city| {
                let player = city.player(&person, key.as_deref())?;
                city.seat(&player).map(|_| (player.id.clone(), city.is_friend(&player.id)))
            })
            .await
    }
}
