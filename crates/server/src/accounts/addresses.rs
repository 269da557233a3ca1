//! Changing and confirming an account's mail address. No answer shows whether another account has an address.

use std::sync::Arc;

use alibi_protocol::{AddressClaim, Mailing, Message, Permission, Problem};
use alibi_store::{Address, AuditEntry, Letter, LinkOwner, LinkPurpose, PersonId, Store, StoreError, Write};

use super::passwords::Passwords;
use super::sessions::Sessions;
use super::sign_up::SignUp;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::address;
use crate::rate_limits::RateLimits;
use crate::time::Time;

/// Confirms mail addresses, and resets passwords through them.
pub struct Addresses {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) limits: Arc<RateLimits>,
    pub(crate) sessions: Arc<Sessions>,
    pub(crate) passwords: Arc<Passwords>,
    pub(crate) sign_up: Arc<SignUp>,
}

impl Addresses {
    /// Mails a confirmation link to the new address. The old one stays until then, and a blank removes both.
    pub async fn change_address(&self, caller: &Caller, typed: &str, password: &str) -> Outcome<()> {
        let holder = self.link_owner(&caller.signed_in()?.id).await?;
        let address = address::optional(typed)?;
        self.passwords.check_password(caller, "password", password).await?;
        let old = self.store.mailbox(&holder.person).await?.address;
        let pack = self.pack_of(&holder.person).await?;
        let mut write = Write::default();
        match address {
            Some(address) if old.as_deref() == Some(address.as_str()) => {
                write.set_pending_address(&holder.person, None)
            }
            Some(address) => {
                self.limit_link_requests(caller)?;
                write = self.claim(holder, &address, &pack).await?;
            }
            None => {
                write.queue_letter_for(&holder.person, &address_removed_letter(&holder.name, &pack), self.time.now());
                write.set_address(&holder.person, None);
            }
        }
        Ok(self.store.commit(write).await?)
    }

    pub async fn resend_confirmation(&self, caller: &Caller) -> Outcome<()> {
        let person = &caller.signed_in()?.id;
        self.limit_link_requests(caller)?;
        Ok(self.store.commit(self.claim_again(person).await?).await?)
    }

    /// Lets an admin resend somebody else's confirmation link.
    pub async fn resend_confirmation_to(&self, caller: &Caller, person: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let LinkOwner { person, name, .. } = self.link_owner(&PersonId(person.to_owned())).await?;
        let mut write = self.claim_again(&person).await?;
        write.audit(AuditEntry::new(admin, self.time.now(), "ui.deed.confirmation_resent").on_person(&person, &name));
        Ok(self.store.commit(write).await?)
    }

    /// Returns the account and the address that a link would confirm.
    pub async fn claim_of(&self, token: &str) -> Outcome<AddressClaim> {
        let link = self.valid_link(LinkPurpose::Confirm, token).await?;
        Ok(AddressClaim { name: link.holder.name, address: link.address.as_str().to_owned() })
    }

    /// Uses up a confirmation link. It signs nobody in.
    pub async fn confirm_address(&self, token: &str) -> Outcome<()> {
        let link = self.valid_link(LinkPurpose::Confirm, token).await?;
        let LinkOwner { person, name, .. } = &link.holder;
        let mut write = Write::default();
        write.spend_link(&link);
        write.append(self.replace_address(person, name, &link.address).await?);
        match self.store.commit(write).await {
            Err(StoreError::Conflict) => refuse("problem.link_spent"),
            done => Ok(done?),
        }
    }

    /// Works like [`Self::set_confirmed_address`], and also tells the account's old address, if it has one.
    pub(crate) async fn replace_address(&self, person: &PersonId, name: &str, address: &Address) -> Outcome<Write> {
        let mut write = Write::default();
        write.queue_letter_for(person, &address_removed_letter(name, &self.pack_of(person).await?), self.time.now());
        write.append(self.set_confirmed_address(person, address).await?);
        Ok(write)
    }

    /// Builds the write that gives an address to somebody who has shown that they read its mail. The write conflicts if
    /// another account has the address.
    pub(super) async fn set_confirmed_address(&self, person: &PersonId, address: &Address) -> Outcome<Write> {
        let mut write = self.sign_up.rule_role(person, address.as_str()).await?;
        write.set_address(person, Some(address));
        Ok(write)
    }

    /// Builds the write that marks an address as pending and mails a confirmation link to it. If another account has
    /// the address, its owner gets a warning instead of the link. The claimant sees no difference.
    pub(crate) async fn claim(&self, holder: LinkOwner, address: &Address, pack: &str) -> Outcome<Write> {
        let mut write = self.admit_link_request(LinkPurpose::Confirm, address).await?;
        write.set_pending_address(&holder.person, Some(address));
        let Some((owner, own_pack)) = self.store.owner_with_pack(address).await? else {
            write.append(self.mail_link(LinkPurpose::Confirm, address, holder, pack));
            return Ok(write);
        };
        let text = |part: &str| Message::new(&format!("mail.taken.{part}")).with("name", owner.name.as_str());
        let pack = own_pack.as_deref().unwrap_or(pack);
        let letter = Letter::new(Mailing::Account, pack, text("subject")).line(text("line"));
        write.queue_letter(address, &letter.button(text("button"), "/forgot").note(text("not_you")), self.time.now());
        Ok(write)
    }

    async fn claim_again(&self, person: &PersonId) -> Outcome<Write> {
        let Some(pending) = self.store.mailbox(person).await?.pending else {
            return refuse("problem.nothing_to_confirm");
        };
        let claimed =
            self.claim(self.link_owner(person).await?, &Address::known(pending), &self.pack_of(person).await?).await;
        claimed.map_err(|problem| Problem { field: None, ..problem })
    }

    async fn link_owner(&self, person: &PersonId) -> Outcome<LinkOwner> {
        self.store.link_owner(person).await?.map_or_else(|| refuse("problem.address_needs_account"), Ok)
    }

    /// Anybody can have a mail sent to a stranger, so such requests are limited for each network.
    pub(crate) fn limit_link_requests(&self, caller: &Caller) -> Outcome<()> {
        self.limits.links.admit(&caller.network)
    }

    pub(crate) async fn pack_of(&self, person: &PersonId) -> Outcome<String> {
        Ok(self.store.preferences(person).await?.language.unwrap_or_else(|| alibi_i18n::DEFAULT.to_owned()))
    }
}

/// Warns the address that an account is giving up, in case somebody else has the account's password.
fn address_removed_letter(name: &str, pack: &str) -> Letter {
    let text = |part: &str| Message::new(&format!("mail.left.{part}")).with("name", name);
    Letter::new(Mailing::Account, pack, text("subject")).line(text("line")).note(text("not_you"))
}
