//! Links that work once and expire. Looking at one changes nothing, so a mail scanner cannot use it up.

use alibi_protocol::{Mailing, Message, Millis, Problem};

use super::{Address, Letter};
use crate::accounts::PersonId;
use crate::limits::{CONFIRM_HOURS, LINKS_PER_HOUR, RESET_HOURS};
use crate::store::Write;
use crate::time::HOUR;
use crate::{Hall, Outcome, refuse, secrets};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Confirm,
    Reset,
}

impl Purpose {
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Confirm => "confirm",
            Self::Reset => "reset",
        }
    }

    const fn hours(self) -> i64 {
        match self {
            Self::Confirm => CONFIRM_HOURS,
            Self::Reset => RESET_HOURS,
        }
    }
}

/// The account that a link is for.
pub(crate) struct Holder {
    pub person: PersonId,
    pub name: String,
    pub password_hash: String,
}

impl Holder {
    /// A link is stamped with the password of its day, so that a new password ends every older link.
    pub fn stamp(&self) -> String {
        secrets::digest(&self.password_hash)
    }
}

pub(crate) struct Link {
    /// Of the token.
    pub digest: String,
    pub purpose: Purpose,
    pub address: Address,
    pub holder: Holder,
}

impl Hall {
    /// Counts one asking against the address, and so answers alike whether or not a link follows.
    pub(super) async fn ask_for_link(&self, purpose: Purpose, address: &Address) -> Outcome<Write> {
        if self.0.store.links_asked(purpose, address, self.now() - HOUR).await? >= LINKS_PER_HOUR {
            return Err(Problem::at("address", Message::new("problem.too_many_links").with("most", LINKS_PER_HOUR)));
        }
        let mut write = Write::default();
        write.count_asking(purpose, address, self.now());
        Ok(write)
    }

    pub(super) fn mail_link(&self, purpose: Purpose, address: &Address, holder: Holder, pack: &str) -> Write {
        let (token, word) = (secrets::token(), purpose.as_str());
        let expires: Millis = self.now() + purpose.hours() * HOUR;
        let text = |part: &str| Message::new(&format!("mail.{word}.{part}")).with("name", holder.name.as_str());
        let letter = Letter::new(Mailing::Account, pack, text("subject"))
            .line(text("line"))
            .button(text("button"), &format!("/{word}/{token}"))
            .note(Message::new("mail.link_lasts").with("count", purpose.hours()))
            .note(text("not_you"))
            .sealed()
            .stale_after(expires);
        let mut write = Write::default();
        let id = write.post(address, &letter, self.now());
        write.add_link(
            &Link { digest: secrets::digest(&token), purpose, address: address.clone(), holder },
            &id,
            expires,
        );
        write
    }

    pub(super) async fn live_link(&self, purpose: Purpose, token: &str) -> Outcome<Link> {
        let link = self.0.store.live_link(purpose, secrets::digest(token), self.now()).await?;
        link.map_or_else(|| refuse("problem.link_spent"), Ok)
    }
}
