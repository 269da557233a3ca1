//! A loaded city's open pages: subscribing, publishing views, and who is present.

use alibi_protocol::{Message, Seat};
use alibi_store::PersonId;

use super::city::LoadedCity;
use crate::error::Outcome;
use crate::games::state::{Event, MoveEvent};
use crate::games::subscribers::{PageViewer, SubscriberId, Subscribers, Subscription};
use crate::games::views::{GivenWord, Views};

impl LoadedCity {
    /// Whether any page is open on this node.
    pub fn is_watched(&self) -> bool {
        self.subscribers.any()
    }

    pub fn is_watched_anywhere(&self) -> bool {
        self.is_watched() || !self.subscribers.elsewhere.is_empty()
    }

    /// Whether this person has the city open on any node.
    pub fn has_page(&self, person: &PersonId) -> bool {
        self.subscribers.has_page(self.phone_of(person))
    }

    pub fn has_page_elsewhere(&self, person: &PersonId) -> bool {
        self.subscribers.elsewhere.contains(self.phone_of(person))
    }

    pub fn is_connected(&self, seat: Seat) -> bool {
        self.residents[seat.index()].person().is_some_and(|person| self.has_page(person))
    }

    pub fn close_pages(&self, why: &Message) {
        self.subscribers.close_all(why);
    }

    pub fn subscribe(&mut self, viewer: PageViewer) -> Outcome<Subscription> {
        let (subscribers, views) = self.subscribers_and_views();
        subscribers.add(views, viewer)
    }

    pub fn seat_on_page(&self, page: SubscriberId) -> Option<Seat> {
        self.seat_of(self.subscribers.player_on(self.views(), page)?)
    }

    pub fn set_seat_key(&mut self, page: SubscriberId, key: String) {
        self.subscribers.set_seat_key(page, key);
    }

    pub fn set_word(&mut self, page: SubscriberId, word: Option<GivenWord>) {
        self.subscribers.set_word(page, word);
    }

    /// Gives each page its view, if that has changed. Everything must have been saved.
    pub async fn publish(&mut self) -> Outcome<()> {
        let notebooks = self.subscribers.open_notebooks(&self.state.hidden_channels());
        self.chat.load_rooms(&self.env.store, &self.state.id, notebooks).await?;
        let (subscribers, views) = self.subscribers_and_views();
        subscribers.publish(views);
        Ok(())
    }

    fn subscribers_and_views(&mut self) -> (&mut Subscribers, Views<'_>) {
        let Self { subscribers, state, chat, row, env, now, .. } = self;
        (subscribers, Views { city: state, chat, code: &row.code, links: &env.links, now: *now, has_key: false })
    }

    pub fn note_presence(&self, person: &PersonId) {
        self.env.last_seen.note(&self.state.id, &person.0, self.now);
    }

    /// Whether they have the city open, or were there a moment ago.
    pub fn is_present(&self, person: &PersonId) -> bool {
        self.has_page(person) || self.env.last_seen.is_recent(&self.state.id, self.phone_of(person), self.now)
    }

    /// Closes the words that an event invalidates. It runs on every node, whichever one recorded the event.
    pub(super) fn update_pages_for(&mut self, event: &Event) {
        match *event {
            Event::PanelsShut(seat) => self.subscribers.close_words_of(&self.state, seat),
            Event::HandedOver { seat, .. } => {
                self.subscribers.close_every_word_of(seat);
                self.chat.forget_notebooks(seat);
            }
            Event::Move(MoveEvent::Moved { ref to, .. }) => {
                if let Some(seat) = self.state.seat_of(to) {
                    self.subscribers.close_every_word_of(seat);
                }
            }
            _ => {}
        }
    }
}
