//! Links that work once and expire. Looking at one changes nothing, so a mail scanner cannot use it up.

use alibi_protocol::{HOUR, Mailing, Message, Millis, Problem};
use alibi_store::{Address, Letter, LinkOwner, LinkPurpose, MailedLink, Write, tokens};

use super::addresses::Addresses;
use crate::error::{Outcome, refuse};
use crate::limits::{CONFIRM_HOURS, LINKS_PER_HOUR, RESET_HOURS};

impl Addresses {
    /// Counts one request against the address's hourly limit. The answer is the same whether or not a link is then
    /// sent.
    pub(super) async fn admit_link_request(&self, purpose: LinkPurpose, address: &Address) -> Outcome<Write> {
        if self.store.links_asked(purpose, address, self.time.now() - HOUR).await? >= LINKS_PER_HOUR {
            return Err(Problem::at("address", Message::new("problem.too_many_links").with("most", LINKS_PER_HOUR)));
        }
        let mut write = Write::default();
        write.count_link_request(purpose, address, self.time.now());
        Ok(write)
    }

    pub(super) fn mail_link(&self, purpose: LinkPurpose, address: &Address, holder: LinkOwner, pack: &str) -> Write {
        let (token, word) = (tokens::token(), purpose.as_str());
        let expires: Millis = self.time.now() + hours_valid(purpose) * HOUR;
        let text = |part: &str| Message::new(&format!("mail.{word}.{part}")).with("name", holder.name.as_str());
        let letter = Letter::new(Mailing::Account, pack, text("subject"))
            .line(text("line"))
            .button(text("button"), &format!("/{word}/{token}"))
            .note(Message::new("mail.link_lasts").with("count", hours_valid(purpose)))
            .note(text("not_you"))
            .sealed()
            .stale_after(expires);
        let mut write = Write::default();
        let id = write.queue_letter(address, &letter, self.time.now());
        write.add_link(
            &MailedLink { digest: tokens::digest(&token), purpose, address: address.clone(), holder },
            &id,
            expires,
        );
        write
    }

    pub(super) async fn valid_link(&self, purpose: LinkPurpose, token: &str) -> Outcome<MailedLink> {
        let link = self.store.valid_link(purpose, tokens::digest(token), self.time.now()).await?;
        link.map_or_else(|| refuse("problem.link_spent"), Ok)
    }
}

const fn hours_valid(purpose: LinkPurpose) -> i64 {
    match purpose {
        LinkPurpose::Confirm => CONFIRM_HOURS,
        LinkPurpose::Reset => RESET_HOURS,
    }
}
