//! Building what one viewer may know.

use alibi_view::{CityCard, CityView, Header, Lobby, Message, Resident, Standing};

use super::Desk;
use crate::accounts::PersonId;
use crate::store::Listing;

impl Desk {
    /// `word` is the digest of the one that opened the viewer's team panel.
    pub fn view(&self, viewer: Option<&PersonId>, word: Option<&str>) -> CityView {
        let city = &self.city;
        let seat = viewer.and_then(|person| city.seat_of(person));
        let header = Header {
            id: city.id.clone(),
            code: self.code.clone(),
            invite_url: self.hall.invite_url(&city.id),
            name: city.settings.name.clone(),
            pack: city.settings.pack.clone(),
            host: city.host_name(),
            you_host: viewer == Some(&city.host),
            your_seat: seat,
            next: city.next.clone(),
        };
        let residents = city.seats().map(|(seat, dweller)| Resident {
            name: dweller.name.clone(),
            bot: dweller.person().is_none(),
            muted: self.is_muted(seat),
        });
        CityView {
            header,
            residents: residents.collect(),
            lobby: city.game.is_none().then(|| self.lobby()),
            game: city.game.as_ref().map(|game| game.view(seat)),
            chat: self.chat_view(seat, word),
        }
    }

    /// An impersonator sees a lobby as `person` does, and a game as a spectator does.
    pub fn view_in_guise(&self, person: &PersonId) -> CityView {
        self.view(Some(person).filter(|_| !self.has_begun()), None)
    }

    fn lobby(&self) -> Lobby {
        let settings = self.city.settings.clone();
        let players = self.city.residents.len();
        Lobby {
            mix: alibi_rules::mix(&settings.setup, players),
            faults: alibi_rules::faults(&settings.setup, players).into_iter().map(Message::from).collect(),
            registration: self.city.registration,
            settings,
        }
    }

    pub fn card(&self, viewer: Option<&PersonId>) -> CityCard {
        let city = &self.city;
        let standing = match city.game.as_ref().map(|game| (game, game.winner())) {
            None => Standing::Lobby,
            Some((_, Some(winner))) => Standing::Over { winner },
            Some((game, None)) => {
                let mut clock = game.clock();
                // What a visit at this moment would find.
                let rested = city.resting_since.map_or(0, |since| self.now - since);
                (clock.began, clock.deadline) = (clock.began + rested, clock.deadline + rested);
                let hand = viewer.and_then(|person| city.seat_of(person)).and_then(|seat| game.view(Some(seat)).hand);
                let to_act = hand.is_some_and(|hand| hand.prompts.iter().any(|prompt| prompt.awaits(clock.phase)));
                Standing::Running { clock, to_act }
            }
        };
        CityCard {
            id: city.id.clone(),
            name: city.settings.name.clone(),
            host: city.host_name(),
            preset: city.settings.setup.preset,
            residents: city.residents.len(),
            standing,
        }
    }

    pub(super) fn listing(&self) -> Listing {
        let city = &self.city;
        let is_open = city.settings.listed && city.game.is_none() && !city.is_abandoned();
        Listing { card: self.card(None), is_open, is_over: city.is_over(), due: city.due() }
    }
}
