//! The pile of envelopes. The true one comes once, and resealed ones look the same.

use alibi_engine::require;
use alibi_protocol::{Envelope, Params, Refusal, RoleId, limits};
use serde::{Deserialize, Serialize};

/// The last one is on top. If a resealed envelope only replaced another resealed one, an envelope beneath it would be
/// proved true.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Envelopes(Vec<StoredEnvelope>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredEnvelope {
    pub role: RoleId,
    pub genuine: bool,
    /// It stays open until it is put away, so that a lost reply cannot cost a player their role.
    open: bool,
}

impl Envelopes {
    pub fn with_true(role: RoleId) -> Self {
        Self(vec![StoredEnvelope { role, genuine: true, open: false }])
    }

    pub fn top(&self, needs_word: bool, params_of: impl Fn(RoleId) -> Params) -> Option<Envelope> {
        let &StoredEnvelope { role, open, .. } = self.0.last()?;
        Some(if open { Envelope::Open { role, needs_word, params: params_of(role) } } else { Envelope::Sealed })
    }

    /// A true envelope that has yet to be put away is sealed again, with the new role in it.
    pub fn update(&mut self, role: RoleId) {
        for envelope in self.0.iter_mut().filter(|envelope| envelope.genuine) {
            (envelope.role, envelope.open) = (role, false);
        }
    }

    pub fn reseal(&mut self, role: RoleId) -> Result<(), Refusal> {
        // All count towards the limit, or the size of a full pile would show a true one in it.
        require(self.0.len() < limits::ENVELOPES, Refusal::TooManyEnvelopes)?;
        self.0.iter_mut().for_each(|envelope| envelope.open = false);
        self.0.push(StoredEnvelope { role, genuine: false, open: false });
        Ok(())
    }

    pub fn open(&mut self) -> Result<(), Refusal> {
        self.0.last_mut().ok_or(Refusal::NoEnvelope)?.open = true;
        Ok(())
    }

    pub fn put_away(&mut self) -> Result<StoredEnvelope, Refusal> {
        self.0.pop_if(|envelope| envelope.open).ok_or(Refusal::NoEnvelope)
    }
}
