//! Who may register: the mode, the rules and the sign-up links, which are stored as `passes`.

use alibi_protocol::{Millis, Rank};
use sqlx::{query, query_as};

use super::rights::stored_role;
use crate::db::{StoreError, Write};
use crate::handle::Store;
use crate::person::PersonId;

#[derive(Clone, Debug)]
pub struct SignUpLink {
    /// The digest of the link's token. The link itself is not kept.
    pub id: String,
    pub role: Rank,
    pub note: String,
    pub places: i64,
    pub used: i64,
    pub expires: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignUpMode {
    Open,
    ByRule,
    Invitation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignUpRule {
    /// Empty for a rule that is yet to be saved.
    pub id: String,
    pub pattern: String,
    pub role: Rank,
    pub priority: i64,
    pub enabled: bool,
}

/// What a new account starts as.
pub struct Admission {
    pub role: Rank,
    /// The digest of the sign-up link, one of whose places the account uses up.
    pub pass: Option<String>,
}

impl SignUpMode {
    pub const ALL: [Self; 3] = [Self::Open, Self::ByRule, Self::Invitation];

    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::ByRule => "by_rule",
            Self::Invitation => "invitation",
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.as_str() == word)
    }
}

impl Store {
    /// Returns the mode, and the role of a new account that no rule fits.
    pub async fn sign_up_mode(&self) -> Result<(SignUpMode, Rank), StoreError> {
        let (mode, role): (String, String) =
            query_as("SELECT mode, role FROM sign_up").fetch_one(&self.readers).await?;
        Ok((SignUpMode::parse(&mode).unwrap_or(SignUpMode::Invitation), stored_role(&role)))
    }

    pub async fn sign_up_rules(&self) -> Result<Vec<SignUpRule>, StoreError> {
        let rows = query_as("SELECT id, pattern, role, priority, enabled FROM sign_up_rules");
        let rows: Vec<(String, String, String, i64, i64)> = rows.fetch_all(&self.readers).await?;
        let rule = |(id, pattern, role, priority, enabled): (_, _, String, _, i64)| SignUpRule {
            id,
            pattern,
            role: stored_role(&role),
            priority,
            enabled: enabled != 0,
        };
        Ok(rows.into_iter().map(rule).collect())
    }

    /// Lists the sign-up links that can still be used. With `only`, it looks just for the one with that digest.
    pub async fn passes(&self, only: Option<&str>, now: Millis) -> Result<Vec<SignUpLink>, StoreError> {
        let rows = query_as(
            "SELECT digest, role, note, places, used, expires FROM passes
             WHERE used < places AND expires > $1 AND ($2 = '' OR digest = $2) ORDER BY expires, digest",
        );
        let rows: Vec<(String, String, String, i64, i64, Millis)> =
            rows.bind(now).bind(only.unwrap_or_default()).fetch_all(&self.readers).await?;
        let pass = |(id, role, note, places, used, expires): (_, String, _, _, _, _)| SignUpLink {
            id,
            role: Rank::parse(&role).unwrap_or(Rank::Applicant),
            note,
            places,
            used,
            expires,
        };
        Ok(rows.into_iter().map(pass).collect())
    }

    pub async fn first_account_is_reserved(&self) -> Result<bool, StoreError> {
        Ok(query("SELECT digest FROM passes WHERE role = 'super_admin'").fetch_optional(&self.readers).await?.is_some())
    }
}

impl Write {
    pub fn set_sign_up_mode(&mut self, mode: SignUpMode, role: Rank) {
        self.0.push(query("UPDATE sign_up SET mode = $1, role = $2").bind(mode.as_str()).bind(role.as_str()));
    }

    /// It conflicts if another rule has the same pattern.
    pub fn save_rule(&mut self, rule: &SignUpRule) {
        let upsert = query(
            "INSERT INTO sign_up_rules (id, pattern, role, priority, enabled) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET pattern = $2, role = $3, priority = $4, enabled = $5",
        );
        let upsert = upsert.bind(&rule.id).bind(&rule.pattern).bind(rule.role.as_str());
        self.0.push(upsert.bind(rule.priority).bind(i64::from(rule.enabled)));
    }

    pub fn remove_rule(&mut self, id: &str) {
        self.0.push(query("DELETE FROM sign_up_rules WHERE id = $1").bind(id));
    }

    pub fn add_pass(&mut self, pass: &SignUpLink) {
        let insert =
            query("INSERT INTO passes (digest, role, note, places, used, expires) VALUES ($1, $2, $3, $4, 0, $5)");
        self.0
            .push(insert.bind(&pass.id).bind(pass.role.as_str()).bind(&pass.note).bind(pass.places).bind(pass.expires));
    }

    pub fn remove_pass(&mut self, digest: &str) {
        self.0.push(query("DELETE FROM passes WHERE digest = $1").bind(digest));
    }

    pub fn free_first_account(&mut self) {
        self.0.push(query("DELETE FROM passes WHERE role = 'super_admin'"));
    }

    /// Gives a new account its role. It conflicts if their sign-up link has meanwhile been used up or withdrawn.
    pub fn admit(&mut self, person: &PersonId, admission: &Admission) {
        let update = query("UPDATE people SET role = $2, awaits_rule = $3 WHERE id = $1").bind(&person.0);
        self.0.push(update.bind(admission.role.as_str()).bind(i64::from(admission.pass.is_none())));
        if let Some(pass) = &admission.pass {
            self.0.push(query("UPDATE passes SET used = used + 1 WHERE digest = $1").bind(pass));
            self.0.push(
                conflict_if!("NOT EXISTS (SELECT 1 FROM passes WHERE digest = $1 AND used <= places)").bind(pass),
            );
        }
        self.free_first_account();
    }

    /// Only the first rule to fit counts, and none after an invitation or the Super Admin has set the role.
    pub fn apply_rule_role(&mut self, person: &PersonId, role: Rank) {
        let update = query("UPDATE people SET role = $2, awaits_rule = 0 WHERE id = $1 AND awaits_rule = 1");
        self.0.push(update.bind(&person.0).bind(role.as_str()));
    }
}
