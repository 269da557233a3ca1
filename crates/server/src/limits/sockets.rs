//! How many pages each visitor has open on this node, in all cities together.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Mutex;

use alibi_protocol::Message;

use crate::limits::throttle::Visitor;
use crate::limits::{PAGES_PER_NETWORK, PAGES_PER_PERSON};
use crate::{Caller, Hall, Outcome, lock};

#[derive(Default)]
pub(crate) struct Sockets(Mutex<HashMap<Visitor, usize>>);

/// One open page. Dropping it frees its place.
pub(crate) struct Place {
    hall: Hall,
    visitor: Visitor,
}

impl Hall {
    pub(crate) fn take_place(&self, caller: &Caller) -> Outcome<Place> {
        let visitor = Visitor::from(caller);
        let (most, refusal) = match visitor {
            Visitor::Person(_) => (self.raised(PAGES_PER_PERSON), "problem.too_many_own_pages"),
            Visitor::Stranger(_) => (self.raised(PAGES_PER_NETWORK), "problem.too_many_network_pages"),
        };
        let mut sockets = lock(&self.0.throttles.sockets.0);
        let open = sockets.entry(visitor.clone()).or_default();
        if *open >= most {
            return Err(Message::new(refusal).with("most", most).into());
        }
        *open += 1;
        Ok(Place { hall: self.clone(), visitor })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = lock(&self.hall.0.throttles.sockets.0).entry(self.visitor.clone()) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}
