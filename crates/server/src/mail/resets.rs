//! Choosing a new password by a mailed link.

use super::{Address, Purpose};
use crate::accounts::Passwords;
use crate::store::{Failure, Write};
use crate::{Caller, Hall, Outcome, refuse};

impl Hall {
    /// The answer, and the one commit before it, are the same whether or not the address has an account.
    pub async fn ask_for_reset(&self, caller: &Caller, typed: &str, pack: &str) -> Outcome<()> {
        let address = Address::read(typed)?;
        self.admit_asking(caller)?;
        let mut write = self.ask_for_link(Purpose::Reset, &address).await?;
        if let Some((owner, own_pack)) = self.0.store.owner_with_pack(&address).await? {
            write.append(self.mail_link(Purpose::Reset, &address, owner, own_pack.as_deref().unwrap_or(pack)));
        }
        Ok(self.0.store.commit(write).await?)
    }

    /// The name of the account that a link would reset.
    pub async fn reset_of(&self, token: &str) -> Outcome<String> {
        Ok(self.live_link(Purpose::Reset, token).await?.holder.name)
    }

    /// Ends every session of the account, and returns the token of a new one.
    pub async fn reset_password(&self, caller: &Caller, token: &str, password: &str) -> Outcome<String> {
        let link = self.live_link(Purpose::Reset, token).await?;
        let person = &link.holder.person;
        self.check_unsuspended(person).await?;
        Passwords::check(password)?;
        self.0.throttles.arrivals.admit(&caller.network)?;
        let mut write = Write::default();
        write.spend_link(&link);
        write.change_password(person, &self.0.passwords.hash(password).await?);
        // Whoever had the old password may have claimed an address of their own.
        write.claim_address(person, None);
        write.end_sessions_but(person, "");
        let sessions = self.0.store.session_digests(person).await?;
        let token = match self.begin_session(caller, person, write).await {
            Err(Failure::Conflict) => return refuse("problem.link_spent"),
            token => token?,
        };
        sessions.iter().for_each(|session| self.0.bells.ring(session));
        Ok(token)
    }
}
