//! Telling those who have not answered that the start has moved, since their invitation gave the old one.

use alibi_protocol::{CityId, Message, Millis};
use alibi_store::{Letter, Write};

use super::service::{InvitationService, MAILED_LINK};
use crate::error::Outcome;

impl InvitationService {
    /// Builds the write that sends `letter` to each of them, with their own link.
    pub(crate) async fn mail_start_notices(&self, city: &CityId, before: Millis, letter: &Letter) -> Outcome<Write> {
        let mut write = Write::default();
        for invited in self.store.unanswered_invitations(city, before).await? {
            let path = self.invitation_path(MAILED_LINK, &invited.id);
            let letter = letter.clone().button(Message::new("mail.invitation.button"), &path).sealed();
            match (&invited.address, &invited.person) {
                (Some(address), _) => write.queue_letter(address, &letter, self.time.now()),
                (None, Some(person)) => write.queue_letter_for(person, &letter, self.time.now()),
                (None, None) => continue,
            };
            write.count_start_notice(&invited.id);
        }
        Ok(write)
    }
}
