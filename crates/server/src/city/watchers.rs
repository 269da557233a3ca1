//! The open pages of a city, and telling them what has been committed.

use std::mem;
use std::sync::Arc;

use alibi_protocol::{CityView, Message, Seat};
use tokio::sync::{Mutex, watch};

use super::sheets::Sheets;
use super::state::Closure;
use super::{City, Desk, Room};
use crate::accounts::PersonId;
use crate::workshop::without_blocking_others;
use crate::{Outcome, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WatcherId(u64);

/// The latest that one watcher may know. Only the latest is kept, so a slow reader holds up nobody.
#[derive(Clone)]
pub(crate) struct Edition {
    /// Rises only when this watcher's own view changes.
    pub number: u64,
    pub view: Sheets,
    pub farewell: Option<Message>,
    /// In a large city, pages take turns under this to make their frames.
    pub encoding: Arc<Mutex<()>>,
}

/// The word that one page has given.
pub(super) struct GivenWord {
    pub seat: Seat,
    /// Or why it was not tried.
    pub digest: Result<String, Message>,
}

struct Watcher {
    id: WatcherId,
    /// `None` for somebody who is not signed in, and for the table view.
    person: Option<PersonId>,
    /// Whom an impersonator is looking as. They have no `person`.
    guise: Option<PersonId>,
    /// Whoever opened it, the table view included. It lasts only while they are inside.
    opener: Option<PersonId>,
    word: Option<GivenWord>,
    /// Whether more than its ballots, chat and word may have changed.
    outdated: bool,
    editions: watch::Sender<Edition>,
}

impl Watcher {
    fn dismiss(&self, why: Message) {
        self.editions.send_modify(|edition| edition.farewell = Some(why));
    }
}

#[derive(Default)]
pub(super) struct Watchers {
    list: Vec<Watcher>,
    last: WatcherId,
    /// Whether anything has happened since the last edition.
    stirred: bool,
    /// The rest of a spectator's view, while it holds.
    public: Option<Arc<CityView>>,
    encoding: Arc<Mutex<()>>,
}

impl Watchers {
    /// Has everybody's ballots, chat and word looked at, even for a notebook: the work done must not tell it from
    /// the team's chat.
    pub fn stir(&mut self) {
        self.stirred = true;
    }

    /// Also marks the rest of one seat's pages, or of all pages, as perhaps behind.
    pub fn outdate(&mut self, city: &City, only: Option<Seat>) {
        self.stir();
        self.public.take_if(|_| only.is_none());
        self.of(city, only).for_each(|watcher| watcher.outdated = true);
    }

    pub fn shut_panels(&mut self, city: &City, seat: Seat) {
        self.of(city, Some(seat)).for_each(|watcher| watcher.word = None);
    }

    /// After a handover the seat's pages are its former holder's.
    pub fn shut_every_panel_of(&mut self, seat: Seat) {
        self.list.iter_mut().for_each(|watcher| _ = watcher.word.take_if(|word| word.seat == seat));
    }

    fn of<'a>(&'a mut self, city: &'a City, only: Option<Seat>) -> impl Iterator<Item = &'a mut Watcher> {
        let owner = only.and_then(|seat| city.residents.get(seat.index())?.person());
        self.list.iter_mut().filter(move |it| only.is_none() || (owner.is_some() && it.person.as_ref() == owner))
    }

    fn forget_the_gone(&mut self) {
        self.list.retain(|watcher| !watcher.editions.is_closed());
    }
}

impl Desk {
    pub fn is_watched(&self) -> bool {
        self.watchers.list.iter().any(|watcher| !watcher.editions.is_closed())
    }

    pub(super) fn is_connected(&self, seat: Seat) -> bool {
        self.city.residents[seat.index()].person().is_some_and(|person| self.has_page(person))
    }

    pub(super) fn has_page(&self, person: &PersonId) -> bool {
        self.elsewhere.contains(person)
            || self
                .watchers
                .list
                .iter()
                .any(|watcher| watcher.person.as_ref() == Some(person) && !watcher.editions.is_closed())
    }

    pub fn dismiss_pages(&self, why: &Message) {
        self.watchers.list.iter().for_each(|watcher| watcher.dismiss(why.clone()));
    }

    pub fn admit(&mut self, opener: Option<PersonId>, table: bool) -> Outcome<(WatcherId, watch::Receiver<Edition>)> {
        self.check_inside(opener.as_ref())?;
        let person = opener.clone().filter(|_| !table);
        self.watchers.forget_the_gone();
        self.make_room(person.as_ref())?;
        let view = self.sheets(person.as_ref(), None, None, &mut self.press());
        let encoding = Arc::clone(&self.watchers.encoding);
        let (editions, receiver) = watch::channel(Edition { number: 0, view, farewell: None, encoding });
        self.watchers.last.0 += 1;
        let id = self.watchers.last;
        let watcher = Watcher { id, person, guise: None, opener, word: None, outdated: false, editions };
        self.watchers.list.push(watcher);
        Ok((id, receiver))
    }

    pub fn admit_in_guise(&mut self, person: PersonId) -> Outcome<(WatcherId, watch::Receiver<Edition>)> {
        let admitted = self.admit(Some(person.clone()), true)?;
        let view = self.sheets(self.viewer_in_guise(&person), None, None, &mut self.press());
        if let Some(watcher) = self.watchers.list.last_mut() {
            watcher.guise = Some(person);
            watcher.editions.send_modify(|edition| edition.view = view);
        }
        Ok(admitted)
    }

    /// No crowd of spectators, and no page left open somewhere, can keep a resident out.
    fn make_room(&mut self, person: Option<&PersonId>) -> Outcome<()> {
        let list = &mut self.watchers.list;
        let is_resident = |person: Option<&PersonId>| person.is_some_and(|person| self.city.is_member(person));
        if is_resident(person) {
            let own: Vec<_> = (0..list.len()).filter(|&at| list[at].person.as_ref() == person).collect();
            if own.len() >= limits::PAGES_PER_RESIDENT {
                list.remove(own[0])
                    .dismiss(Message::new("problem.too_many_pages").with("most", limits::PAGES_PER_RESIDENT));
            }
        } else if list.iter().filter(|watcher| !is_resident(watcher.person.as_ref())).count() >= limits::SPECTATORS {
            return Err(Message::new("problem.too_many_spectators").with("most", limits::SPECTATORS).into());
        }
        Ok(())
    }

    /// Opens what lies behind a word for one page, or shuts it. `word` is an error if it has been refused already.
    pub fn give_word(&mut self, id: WatcherId, word: Option<Outcome<String>>) -> Outcome<()> {
        let Some(at) = self.watchers.list.iter().position(|watcher| watcher.id == id) else { return Ok(()) };
        let person = self.watchers.list[at].person.as_ref().filter(|_| self.has_covers());
        let given = person.and_then(|person| self.city.seat_of(person)).zip(word).and_then(|(seat, word)| {
            let digest = word.and_then(|word| self.try_word(seat, Some(&word))).transpose()?;
            Some(GivenWord { seat, digest: digest.map_err(|problem| problem.message) })
        });
        if let Some(GivenWord { seat, digest: Ok(digest) }) = &given {
            self.follow_opened_word(*seat, digest)?;
        }
        self.watchers.list[at].word = given;
        self.watchers.stir();
        Ok(())
    }

    /// Sends each page its view, if that has changed. Everything must have been saved.
    pub async fn publish(&mut self) -> Outcome<()> {
        self.watchers.forget_the_gone();
        let words = self.watchers.list.iter().filter_map(|watcher| watcher.word.as_ref());
        let notebooks = words.filter_map(|word| Some(Room::Notebook(word.seat, word.digest.clone().ok()?))).collect();
        self.rooms.hold(&self.hall.0.store, &self.city.id, notebooks).await?;
        if mem::take(&mut self.watchers.stirred) && !self.watchers.list.is_empty() {
            without_blocking_others(self.is_large(), || self.send_editions());
        }
        Ok(())
    }

    fn send_editions(&mut self) {
        let mut list = mem::take(&mut self.watchers.list);
        list.retain(|watcher| {
            let farewell = match self.city.closed {
                Some(Closure::Abandoned) => "problem.city_abandoned",
                Some(Closure::Deleted) => "problem.city_deleted",
                None if self.city.is_inside(watcher.opener.as_ref()) => return true,
                None => "problem.private_city",
            };
            watcher.dismiss(Message::new(farewell));
            false
        });
        let (mut press, mut public) = (self.press(), None);
        for watcher in &mut list {
            let rest = (!mem::take(&mut watcher.outdated)).then(|| Arc::clone(&watcher.editions.borrow().view.rest));
            let is_known = |person: &&PersonId| self.city.is_member(person) || self.city.why_unseated(person).is_some();
            let member = watcher.person.as_ref().filter(is_known);
            let view = match watcher.guise.as_ref().map_or(member, |person| self.viewer_in_guise(person)) {
                Some(viewer) => self.sheets(Some(viewer), watcher.word.as_ref(), rest, &mut press),
                None => public
                    .get_or_insert_with(|| self.sheets(None, None, self.watchers.public.clone(), &mut press))
                    .clone(),
            };
            watcher.editions.send_if_modified(|edition| {
                let changed = edition.view != view;
                if changed {
                    (edition.number, edition.view) = (edition.number + 1, view);
                }
                changed
            });
        }
        self.watchers.list = list;
        self.watchers.public = public.map(|sheets| sheets.rest);
    }
}
