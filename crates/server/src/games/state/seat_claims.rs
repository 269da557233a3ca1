//! Claims to seats, and who is asked to confirm them.

use alibi_protocol::Message;
use alibi_store::PersonId;

use super::city::City;
use super::data::{ClaimEvent, PendingClaim};
use crate::limits::SEAT_CLAIMS;

impl City {
    pub(super) fn apply_claim(&mut self, event: &ClaimEvent) {
        let claims = &mut self.moves.claims;
        match event {
            ClaimEvent::Made(claim) => {
                claims.retain(|other| other.by != claim.by);
                // Drop the least promising claim, so that a flood of them cannot push out a confirmed one.
                if claims.len() >= SEAT_CLAIMS {
                    let priority = |other: &PendingClaim| {
                        (!other.confirmed_by.is_empty(), other.holder.is_some() && !other.rejected)
                    };
                    claims.remove((0..claims.len()).min_by_key(|&at| priority(&claims[at])).unwrap_or(0));
                }
                claims.push(claim.clone());
            }
            ClaimEvent::Confirmed { claimant, by } => {
                claims.iter_mut().filter(|it| it.by == *claimant).for_each(|it| it.confirmed_by.push(by.clone()));
            }
            ClaimEvent::Rejected(claimant) => {
                claims.iter_mut().filter(|it| it.by == *claimant).for_each(|it| it.rejected = true);
            }
            ClaimEvent::Dropped(claimant) => claims.retain(|claim| claim.by != *claimant),
        }
    }

    pub fn claim_by(&self, person: &PersonId) -> Option<&PendingClaim> {
        self.moves.claims.iter().find(|claim| claim.by == *person)
    }

    /// The claims that could still succeed, each with the holder of the claimed seat.
    pub fn open_claims(&self) -> impl Iterator<Item = (&PendingClaim, &PersonId)> {
        let open = self.moves.claims.iter().filter(|claim| !claim.rejected);
        open.filter_map(|claim| Some((claim, claim.holder.as_ref().filter(|holder| self.is_member(holder))?)))
    }

    fn may_confirm(&self, person: &PersonId) -> bool {
        *person == self.host || self.may_host(person)
    }

    pub fn claims_shown_to<'a>(
        &'a self,
        viewer: &'a PersonId,
    ) -> impl Iterator<Item = (&'a PendingClaim, &'a PersonId)> {
        self.open_claims().filter(move |&(_, holder)| holder == viewer || self.may_confirm(viewer))
    }

    /// The notice about claims or a lost seat on this viewer's pages. It must not depend on the time, or its change
    /// could reveal the hidden action that caused the view to be rebuilt.
    pub fn seat_notice(&self, viewer: &PersonId) -> Option<Message> {
        let unanswered = self.claims_shown_to(viewer).filter(|(claim, _)| !claim.confirmed_by.contains(viewer));
        match unanswered.map(|(_, holder)| holder).min_by_key(|&holder| holder != viewer) {
            Some(holder) if holder == viewer => Some(Message::new("ui.moves.claimed.yours")),
            Some(holder) => Some(Message::new("ui.moves.claimed.theirs").with("name", self.member_name(holder))),
            None => self.lost_seat_notice(viewer),
        }
    }
}
