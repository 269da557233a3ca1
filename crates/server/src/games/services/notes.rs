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
        let person = self.note_taker(caller, id).await?;
        Ok(self.store.notes(&person, id).await?)
    }

    pub async fn keep_notes(&self, caller: &Caller, id: &CityId, text: &str) -> Outcome<()> {
        let person = self.note_taker(caller, id).await?;
        let text = text.replace("\r\n", "\n").replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "");
        if text.chars().count() > NOTES_CHARS {
            return Err(Problem::at("notes", Message::new("problem.notes_too_long").with("most", NOTES_CHARS)));
        }
        let mut write = Write::default();
        if text.is_empty() {
            write.drop_notes(id, &person)
        } else {
            write.keep_notes(&person, id, &text)
        }
        Ok(self.store.commit(write).await?)
    }

    async fn note_taker(&self, caller: &Caller, id: &CityId) -> Outcome<PersonId> {
        let person = caller.signed_in()?.clone();
        self.limits.acts.admit(&person.id)?;
        self.cities.run(id, move |city| city.seat(&person).map(|_| person.id)).await
    }
}
