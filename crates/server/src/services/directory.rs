//! Listing and searching cities, and releasing what everybody has forgotten.

use alibi_protocol::{CityCard, CityStatus, Directory, Home, Search, limits::SEARCH_CHARS};

use crate::city::Desk;
use crate::limits::{CITIES_LISTED, CITIES_PER_PAGE, LISTED_HOURS, OPEN_CITIES_SHOWN, SEARCH_WORDS};
use crate::store::{Shelf, Write};
use crate::time::HOUR;
use crate::{Caller, Hall, Outcome, typed};

/// Of cities and of guests. Deadlines wait meanwhile, so the rest is left for the next round.
const RELEASED_AT_ONCE: usize = 50;

impl Hall {
    pub async fn home(&self, caller: &Caller) -> Outcome<Home> {
        let mine = self.own_cards(caller, &[], 0, CITIES_LISTED).await?;
        let shelf = Shelf::Open { changed_since: self.now() - LISTED_HOURS * HOUR };
        let mut open = self.0.store.cards(&shelf, &[], 0, OPEN_CITIES_SHOWN + mine.len()).await?;
        open.retain(|card| mine.iter().all(|own| own.id != card.id));
        open.truncate(OPEN_CITIES_SHOWN);
        Ok(Home { mine, open, invitations: self.invited_to(caller).await? })
    }

    pub async fn directory(&self, caller: &Caller, search: &Search) -> Outcome<Directory> {
        let words = typed::tidy(&search.words.chars().take(SEARCH_CHARS).collect::<String>());
        let words: Vec<_> = words.split_whitespace().take(SEARCH_WORDS).collect();
        let shelf = match caller.shown() {
            _ if !search.mine => Shelf::Open { changed_since: 0 },
            Some(person) => Shelf::Own(&person.id),
            None => return Ok(Directory::default()),
        };
        let total = self.0.store.count_cities(&shelf, &words).await?;
        let pages = total.div_ceil(CITIES_PER_PAGE);
        let page = search.page.min(pages.saturating_sub(1));
        let cards = match shelf {
            Shelf::Own(_) => self.own_cards(caller, &words, page * CITIES_PER_PAGE, CITIES_PER_PAGE).await?,
            Shelf::Open { .. } => self.0.store.cards(&shelf, &words, page * CITIES_PER_PAGE, CITIES_PER_PAGE).await?,
        };
        Ok(Directory { cards, page, pages, total })
    }

    /// Only a running city has anything to add to its stored card. Being listed is not a visit.
    async fn own_cards(&self, caller: &Caller, words: &[&str], skip: usize, most: usize) -> Outcome<Vec<CityCard>> {
        let Some(person) = caller.shown() else { return Ok(Vec::new()) };
        let mut cards = self.0.store.cards(&Shelf::Own(&person.id), words, skip, most).await?;
        for card in &mut cards {
            let viewer = caller.viewer(false);
            if matches!(card.standing, CityStatus::Running { .. }) {
                match self.ask(&card.id, move |desk| Ok(desk.card(viewer.as_ref()))).await {
                    Ok(own) => *card = own,
                    Err(problem) if problem.message.key == "problem.city_damaged" => {
                        card.standing = CityStatus::SetAside
                    }
                    Err(_) => {}
                }
            }
        }
        Ok(cards)
    }

    /// Forgotten lobbies, the codes of old games, and guests who are in no city. A failure is tried again.
    pub(crate) async fn release_the_forgotten(&self) {
        let (store, now) = (&self.0.store, self.now());
        for id in store.expired_cities(now, RELEASED_AT_ONCE).await.unwrap_or_default() {
            self.ask(&id, Desk::expire).await.ok();
        }
        let guests = store.lost_guests(RELEASED_AT_ONCE).await;
        let mut write = Write::default();
        guests.iter().flatten().for_each(|guest| write.forget_guest(guest));
        if !write.is_empty() {
            store.commit(write).await.ok();
        }
    }
}
