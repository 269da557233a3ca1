//! Choosing a new password by a mailed link.

use alibi_store::{LinkPurpose, StoreError, Write};

use super::addresses::Addresses;
use super::passwords::Hasher;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::address;

impl Addresses {
    /// Mails a reset link. The answer, and the one commit before it, are the same whether or not the address has an
    /// account.
    pub async fn ask_for_reset(&self, caller: &Caller, typed: &str, pack: &str) -> Outcome<()> {
        let address = address::read(typed)?;
        self.limit_link_requests(caller)?;
        let mut write = self.admit_link_request(LinkPurpose::Reset, &address).await?;
        if let Some((owner, own_pack)) = self.store.owner_with_pack(&address).await? {
            write.append(self.mail_link(LinkPurpose::Reset, &address, owner, own_pack.as_deref().unwrap_or(pack)));
        }
        Ok(self.store.commit(write).await?)
    }

    /// Returns the name of the account that a link would reset.
    pub async fn reset_of(&self, token: &str) -> Outcome<String> {
        Ok(self.valid_link(LinkPurpose::Reset, token).await?.holder.name)
    }

    /// Ends every session of the account, and returns the token of a new one.
    pub async fn reset_password(&self, caller: &Caller, token: &str, password: &str) -> Outcome<String> {
        let link = self.valid_link(LinkPurpose::Reset, token).await?;
        let person = &link.holder.person;
        self.sessions.check_unsuspended(person).await?;
        Hasher::check(password)?;
        self.limits.sign_ins.admit(&caller.network)?;
        let mut write = Write::default();
        write.spend_link(&link);
        write.change_password(person, &self.passwords.hasher.hash(password).await?);
        // Whoever had the old password may have claimed an address of their own.
        write.set_pending_address(person, None);
        write.end_sessions_but(person, "");
        let sessions = self.store.session_digests(person).await?;
        let token = match self.sessions.begin_session(caller, person, write).await {
            Err(StoreError::Conflict) => return refuse("problem.link_spent"),
            token => token?,
        };
        sessions.iter().for_each(|session| self.sessions.end_signals.signal_end(session));
        Ok(token)
    }
}
