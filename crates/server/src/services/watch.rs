//! One open page's subscription to a city.

use std::future::pending;
use std::sync::Arc;

use alibi_protocol::{CityId, ClientFrame, Frame, Message};
use tokio::sync::watch::Receiver;

use crate::accounts::PersonId;
use crate::city::{Desk, Edition, WatcherId};
use crate::limits::sockets::Place;
use crate::limits::{CHANGES_BEHIND, SMALL_CITY_SEATS};
use crate::upkeep::Present;
use crate::{Caller, Hall, Outcome, refuse};

/// The frames for one viewer. Dropping it unsubscribes.
pub struct Watch {
    hall: Hall,
    city: CityId,
    id: WatcherId,
    viewer: Option<PersonId>,
    editions: Receiver<Edition>,
    table: bool,
    /// Closes when the viewer's session ends.
    bell: Option<Receiver<()>>,
    /// What the viewer has, and how many `Changes` have followed the last `Fresh`.
    sent: Option<(Edition, u64)>,
    ended: bool,
    _place: Place,
    _present: Option<Box<Present>>,
}

impl Hall {
    /// Anyone who is inside may watch. With `table`, even a resident gets public facts only.
    pub async fn watch(&self, caller: &Caller, city: &CityId, table: bool) -> Outcome<Watch> {
        let place = self.take_place(caller)?;
        let (viewer, person) = (caller.viewer(table), caller.viewer(false));
        let (bell, (id, editions)) = match caller.guise.as_ref().filter(|_| !table) {
            Some(guise) => {
                let (bell, person) = (self.0.bells.listen_in_guise(&guise.session), guise.person.id.clone());
                (Some(bell), self.ask(city, |desk| desk.admit_in_guise(person)).await?)
            }
            None => {
                let admit = move |desk: &mut Desk| desk.visit(person.as_ref()).and_then(|()| desk.admit(person, table));
                (self.session_bell(caller).await?, self.ask(city, admit).await?)
            }
        };
        Ok(Watch {
            _present: self.present(city, viewer.as_ref()),
            hall: self.clone(),
            city: city.clone(),
            id,
            viewer,
            editions,
            table,
            bell,
            sent: None,
            ended: false,
            _place: place,
        })
    }

    async fn session_bell(&self, caller: &Caller) -> Outcome<Option<Receiver<()>>> {
        let Some(session) = &caller.session else { return Ok(None) };
        let bell = self.0.bells.listen(&session.digest);
        // It may have ended before anybody was listening.
        match self.0.store.person_of(&session.digest, self.now()).await? {
            Some(_) => Ok(Some(bell)),
            None => refuse("problem.signed_out"),
        }
    }
}

impl Watch {
    /// `Fresh` first, and then a frame only when this viewer's own view has changed.
    /// `None` follows `Gone`; on its own it means that reconnecting will help. It is safe to cancel.
    pub async fn next(&mut self) -> Option<Frame> {
        self.next_as(false, |frame| frame).await
    }

    /// As [`Self::next`]. A large city encodes one frame at a time, so that its pages cannot take every thread.
    pub async fn next_encoded<T>(&mut self, encode: fn(Frame) -> T) -> Option<T> {
        self.next_as(true, encode).await
    }

    async fn next_as<T>(&mut self, in_turns: bool, encode: fn(Frame) -> T) -> Option<T> {
        while !self.ended {
            if self.sent.is_none() {
                self.editions.mark_changed();
            }
            let farewell = tokio::select! {
                biased;
                () = rung(&mut self.bell) => Some(Message::new("problem.signed_out")),
                changed = self.editions.changed() => {
                    changed.ok()?;
                    None
                }
            };
            // A table needs no session unless its city is private, and reconnecting decides that.
            if self.table && farewell.is_some() {
                self.ended = true;
                return None;
            }
            let _turn = if in_turns && self.editions.borrow().view.seats() > SMALL_CITY_SEATS {
                // Or the change would be missed if this were cancelled while it waits.
                self.editions.mark_changed();
                let encoding = Arc::clone(&self.editions.borrow().encoding);
                let turn = encoding.lock_owned().await;
                tokio::task::yield_now().await;
                Some(turn)
            } else {
                None
            };
            let edition = self.editions.borrow_and_update().clone();
            if let Some(why) = farewell.or_else(|| edition.farewell.clone()) {
                self.ended = true;
                return Some(encode(Frame::Gone(why)));
            }
            if let Some(frame) = self.frame(edition) {
                return Some(encode(frame));
            }
        }
        None
    }

    fn frame(&mut self, edition: Edition) -> Option<Frame> {
        let now = self.hall.now();
        match &mut self.sent {
            Some((sent, n)) if edition.number - sent.number <= CHANGES_BEHIND => {
                let changes = sent.view.changes_to(&edition.view);
                *sent = edition;
                (!changes.is_empty()).then(|| {
                    *n += 1;
                    Frame::Changes { n: *n, now, changes }
                })
            }
            _ => {
                let view = Box::new(edition.view.clone().whole());
                self.sent = Some((edition, 0));
                Some(Frame::Fresh { now, view })
            }
        }
    }

    /// Its effect comes as a frame, even if the word is refused.
    pub async fn signal(&mut self, ClientFrame::Word(word): ClientFrame) {
        let Some(viewer) = &self.viewer else { return };
        let word = word.map(|word| self.hall.0.throttles.acts.admit(viewer).map(|()| word));
        let id = self.id;
        let given = self.hall.ask(&self.city, move |desk| desk.give_word(id, word));
        // A word that may have been left open must send nothing more. The page reconnects with it shut.
        self.ended |= given.await.is_err();
    }
}

async fn rung(bell: &mut Option<Receiver<()>>) {
    match bell {
        Some(bell) => while bell.changed().await.is_ok() {},
        None => pending().await,
    }
}
