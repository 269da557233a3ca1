//! A player's private notes: one page of free text for each city, the same under every role.
//!
//! They are kept beside the city and not in it, so no view, frame, journal, replay or export of a city can hold them.

use alibi_protocol::{CityId, Message, Problem, limits::NOTES_CHARS};

use crate::accounts::PersonId;
use crate::store::Write;
use crate::{Caller, Hall, Outcome};

impl Hall {
    pub async fn notes(&self, caller: &Caller, id: &CityId) -> Outcome<String> {
        let person = self.note_taker(caller, id).await?;
        Ok(self.0.store.notes(&person, id).await?)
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
        Ok(self.0.store.commit(write).await?)
    }

    async fn note_taker(&self, caller: &Caller, id: &CityId) -> Outcome<PersonId> {
        let person = caller.signed_in()?.clone();
        self.0.throttles.acts.admit(&person.id)?;
        self.ask(id, move |desk| desk.seat(&person).map(|_| person.id)).await
    }
}
