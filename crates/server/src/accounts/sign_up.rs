//! Who may register, and as what.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use alibi_protocol::{Message, Permission, Problem, Rank, SignUpTerms};
use alibi_store::{
    Admission, AuditEntry, PersonId, SignUpLink, SignUpMode, SignUpRule, Store, StoreError, Write, tokens,
};

use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::input::{check_assignable, check_within, details, patterns};
use crate::limits::{RULE_PRIORITY, SIGN_UP_RULES};
use crate::links::Links;
use crate::time::Time;

/// Decides who may register, and with which app role.
pub struct SignUp {
    pub(super) store: Arc<Store>,
    pub(super) time: Time,
    pub(super) links: Arc<Links>,
    pub(super) first_account_reserved: AtomicBool,
}

/// The settings that decide who may register.
#[derive(Clone, Debug)]
pub struct SignUpSettings {
    pub mode: SignUpMode,
    /// The role of a new account on an open site, until a rule fits its confirmed address.
    pub role: Rank,
    /// These are in the order in which they are tried.
    pub rules: Vec<SignUpRule>,
    pub passes: Vec<SignUpLink>,
}

impl SignUp {
    pub(crate) fn new(store: Arc<Store>, time: Time, links: Arc<Links>) -> Self {
        Self { store, time, links, first_account_reserved: AtomicBool::default() }
    }

    pub async fn terms(&self, caller: &Caller) -> Outcome<SignUpTerms> {
        Ok(self.terms_and_admission(caller).await?.0)
    }

    /// Checks that the caller may register with this address, which is not yet confirmed, and returns what they start
    /// as.
    pub(crate) async fn admission(&self, caller: &Caller, address: Option<&str>) -> Outcome<Admission> {
        let at_address = |key| Err(Problem::at("address", Message::new(key)));
        let (terms, admission) = self.terms_and_admission(caller).await?;
        match (terms, address) {
            (SignUpTerms::NeedsFirstLink, _) => refuse("problem.needs_first_link"),
            (SignUpTerms::NeedsInvitation, _) => refuse("problem.needs_invitation"),
            (SignUpTerms::ByRule, None) => at_address("problem.rule_needs_address"),
            (SignUpTerms::ByRule, Some(address)) if self.rule_for(address).await?.is_none() => {
                at_address("problem.no_rule_fits")
            }
            _ => Ok(admission),
        }
    }

    async fn terms_and_admission(&self, caller: &Caller) -> Outcome<(SignUpTerms, Admission)> {
        let store = &self.store;
        if let Some(SignUpLink { id, role, .. }) = self.pass_of(caller).await? {
            // Only being the first account makes somebody the Super Admin. A sign-up link cannot give that role.
            let (terms, role) =
                if role == Rank::SuperAdmin { (SignUpTerms::First, Rank::User) } else { (SignUpTerms::Invited, role) };
            return Ok((terms, Admission { role, pass: Some(id) }));
        }
        let (terms, role) = match store.sign_up_mode().await? {
            _ if self.awaits_first_link().await? => (SignUpTerms::NeedsFirstLink, Rank::Applicant),
            (SignUpMode::Open, role) if !store.has_accounts().await? => (SignUpTerms::First, role),
            (SignUpMode::Open, role) => (SignUpTerms::Open, role),
            (SignUpMode::ByRule, _) => (SignUpTerms::ByRule, Rank::Applicant),
            (SignUpMode::Invitation, _) => (SignUpTerms::NeedsInvitation, Rank::Applicant),
        };
        Ok((terms, Admission { role, pass: None }))
    }

    /// Builds the write that applies the first fitting rule to somebody who has just confirmed `address`.
    pub(super) async fn rule_role(&self, person: &PersonId, address: &str) -> Outcome<Write> {
        let mut write = Write::default();
        if let Some(rule) = self.rule_for(address).await? {
            write.apply_rule_role(person, rule.role);
        }
        Ok(write)
    }

    async fn rule_for(&self, address: &str) -> Outcome<Option<SignUpRule>> {
        Ok(self.rules_in_order().await?.into_iter().find(|rule| rule.enabled && patterns::fits(&rule.pattern, address)))
    }

    /// Exact addresses come first, then higher priorities, and then longer patterns, which are narrower.
    async fn rules_in_order(&self) -> Outcome<Vec<SignUpRule>> {
        let mut rules = self.store.sign_up_rules().await?;
        rules.sort_by_cached_key(|SignUpRule { pattern, priority, .. }| {
            (pattern.contains('*'), Reverse((*priority, pattern.len())), pattern.clone())
        });
        Ok(rules)
    }

    pub async fn settings(&self, caller: &Caller) -> Outcome<SignUpSettings> {
        caller.allowed(Permission::ReadAdmin)?;
        let (mode, role) = self.store.sign_up_mode().await?;
        Ok(SignUpSettings {
            mode,
            role,
            rules: self.rules_in_order().await?,
            passes: self.store.passes(None, self.time.now()).await?,
        })
    }

    pub async fn set_sign_up_mode(&self, caller: &Caller, mode: SignUpMode, role: Rank) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        check_assignable(role)?;
        if role.may(Permission::ReadAdmin) {
            return Err(Problem::at("role", Message::new("problem.everybody_an_admin")));
        }
        let mut write = Write::default();
        write.set_sign_up_mode(mode, role);
        write.audit(
            AuditEntry::new(admin, self.time.now(), "ui.deed.sign_up_mode")
                .detail(details(&[mode.as_str(), role.as_str()])),
        );
        Ok(self.store.commit(write).await?)
    }

    /// Adds a rule, or changes the one with its id. Accounts that a rule has already let in keep their roles.
    pub async fn save_rule(&self, caller: &Caller, mut rule: SignUpRule) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        rule.pattern = patterns::read(&rule.pattern)?;
        check_assignable(rule.role)?;
        check_within("priority", rule.priority, 0, RULE_PRIORITY)?;
        let rules = self.store.sign_up_rules().await?;
        if rule.id.is_empty() {
            if rules.len() >= SIGN_UP_RULES {
                return Err(Message::new("problem.too_many_rules").with("most", SIGN_UP_RULES).into());
            }
            rule.id = tokens::id();
        } else if rules.iter().all(|other| other.id != rule.id) {
            return refuse("problem.already_gone");
        }
        let key = if rule.enabled { "ui.deed.rule_saved" } else { "ui.deed.rule_switched_off" };
        let mut write = Write::default();
        write.save_rule(&rule);
        write.audit(AuditEntry::new(admin, self.time.now(), key).detail(rule_detail(&rule)));
        match self.store.commit(write).await {
            Err(StoreError::Conflict) => {
                Err(Problem::at("pattern", Message::new("problem.rule_exists").with("pattern", rule.pattern)))
            }
            done => Ok(done?),
        }
    }

    pub async fn remove_rule(&self, caller: &Caller, id: &str) -> Outcome<()> {
        let admin = caller.allowed(Permission::WriteAdmin)?;
        let rules = self.store.sign_up_rules().await?;
        let Some(rule) = rules.iter().find(|rule| rule.id == id) else { return refuse("problem.already_gone") };
        let mut write = Write::default();
        write.remove_rule(id);
        write.audit(AuditEntry::new(admin, self.time.now(), "ui.deed.rule_removed").detail(rule_detail(rule)));
        Ok(self.store.commit(write).await?)
    }
}

fn rule_detail(rule: &SignUpRule) -> String {
    details(&[&rule.pattern, rule.role.as_str(), &rule.priority.to_string()])
}
