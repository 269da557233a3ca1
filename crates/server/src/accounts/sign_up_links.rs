//! Sign-up links, also called passes: invitations to the site, and the link for its first account.

use std::sync::atomic::Ordering;

use alibi_protocol::{HOUR, Millis, Permission, Rank};
use alibi_store::{AuditEntry, SignUpLink, Write, tokens};

use super::sign_up::SignUp;
use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::{check_assignable, check_within, details, note_text};
use crate::limits::{PASS_DAYS, PASS_PLACES};

impl SignUp {
    /// Keeps the first account for whoever has the link that this returns. There is none once that account exists.
    pub async fn reserve_first_account(&self) -> Outcome<Option<String>> {
        self.first_account_reserved.store(true, Ordering::SeqCst);
        if self.store.has_accounts().await? {
            return Ok(None);
        }
        Ok(Some(self.issue_pass(Rank::SuperAdmin, String::new(), 1, Millis::MAX, Write::default()).await?))
    }

    /// Lets anybody register the first account. This is for a site that only this computer can reach.
    pub async fn free_first_account(&self) -> Outcome<()> {
        self.first_account_reserved.store(false, Ordering::SeqCst);
        if !self.store.first_account_is_reserved().await? {
            return Ok(());
        }
        let mut write = Write::default();
        write.free_first_account();
        Ok(self.store.commit(write).await?)
    }

    /// Returns a link by which `places` people can register as `role`, whatever the mode.
    pub async fn invite_to_site(
        &self,
        caller: &Caller,
        role: Rank,
        places: i64,
        days: i64,
        note: &str,
    ) -> Outcome<String> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        check_assignable(role)?;
        check_within("places", places, 1, PASS_PLACES)?;
        check_within("days", days, 1, PASS_DAYS)?;
        let note = note_text("note", note)?;
        let mut write = Write::default();
        let detail = details(&[&format!("{places} × {}", role.as_str()), &note]);
        write.audit(AuditEntry::new(admin, self.time.now(), "ui.deed.pass_issued").detail(detail));
        self.issue_pass(role, note, places, self.time.now() + days * 24 * HOUR, write).await
    }

    pub async fn withdraw_pass(&self, caller: &Caller, id: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let passes = self.store.passes(None, self.time.now()).await?;
        let Some(pass) = passes.iter().find(|pass| pass.id == id) else { return refuse("problem.already_gone") };
        let mut write = Write::default();
        write.remove_pass(id);
        let detail = details(&[pass.role.as_str(), &pass.note]);
        write.audit(AuditEntry::new(admin, self.time.now(), "ui.deed.pass_withdrawn").detail(detail));
        Ok(self.store.commit(write).await?)
    }

    pub(super) async fn awaits_first_link(&self) -> Outcome<bool> {
        let store = &self.store;
        let reserved = self.first_account_reserved.load(Ordering::SeqCst) || store.first_account_is_reserved().await?;
        Ok(reserved && !store.has_accounts().await?)
    }

    pub(super) async fn pass_of(&self, caller: &Caller) -> Outcome<Option<SignUpLink>> {
        let Some(digest) = &caller.pass else { return Ok(None) };
        Ok(self.store.passes(Some(digest), self.time.now()).await?.pop())
    }

    async fn issue_pass(
        &self,
        role: Rank,
        note: String,
        places: i64,
        expires: Millis,
        mut write: Write,
    ) -> Outcome<String> {
        let token = tokens::token();
        write.add_pass(&SignUpLink { id: tokens::digest(&token), role, note, places, used: 0, expires });
        self.store.commit(write).await?;
        Ok(self.links.to(&format!("/welcome/{token}")))
    }
}
