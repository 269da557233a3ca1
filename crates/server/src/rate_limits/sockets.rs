//! How many pages each visitor has open on this node, in all cities together.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use alibi_protocol::Message;

use super::rates::{RateKey, RateLimits};
use crate::caller::Caller;
use crate::error::Outcome;
use crate::limits::{PAGES_PER_NETWORK, PAGES_PER_PERSON};
use crate::sync::lock;

/// One open page. Dropping it frees its place.
pub(crate) struct SocketSlot {
    limits: Arc<RateLimits>,
    visitor: RateKey,
}

impl RateLimits {
    pub(crate) fn reserve_socket(self: &Arc<Self>, caller: &Caller) -> Outcome<SocketSlot> {
        let visitor = RateKey::from(caller);
        let (most, refusal) = match visitor {
            RateKey::Person(_) => (self.scaled(PAGES_PER_PERSON), "problem.too_many_own_pages"),
            RateKey::Stranger(_) => (self.scaled(PAGES_PER_NETWORK), "problem.too_many_network_pages"),
        };
        let mut sockets = lock(&self.sockets);
        let open = sockets.entry(visitor.clone()).or_default();
        if *open >= most {
            return Err(Message::new(refusal).with("most", most).into());
        }
        *open += 1;
        Ok(SocketSlot { limits: self.clone(), visitor })
    }
}

impl Drop for SocketSlot {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = lock(&self.limits.sockets).entry(self.visitor.clone()) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}
