//! A city's row in the list of cities, and when the city expires.

use alibi_protocol::{HOUR, Millis, Registration};
use alibi_store::Listing;

use super::city::LoadedCity;
use crate::error::Outcome;
use crate::games::state::{Closure, Event};
use crate::limits::{CODE_KEPT_DAYS, LAPSED_LOBBY_DAYS, LOBBY_DAYS};

impl LoadedCity {
    pub(super) fn listing(&self) -> Listing {
        let city = &self.state;
        Listing {
            card: self.views().card(None),
            host: city.host.clone(),
            is_open: city.settings.listed && city.game.is_none(),
            is_over: city.is_over(),
            started: city.started,
            ended: city.ended,
            due: city.due(),
            expires: self.expires(),
            downtime: self.row.downtime,
            scheduled: city.schedule().is_some(),
        }
    }

    /// When an unused lobby is deleted, or a finished or resting game gives up its code.
    pub(super) fn expires(&self) -> Option<Millis> {
        let city = &self.state;
        let (since, days) = match (city.ended.or(city.resting_since), city.registration) {
            (Some(_), _) if self.row.code == city.id.0 => return None,
            (Some(since), _) => (since, CODE_KEPT_DAYS),
            _ if city.game.is_some() || city.due().is_some() => return None,
            (None, Registration::Lapsed) if city.schedule().is_none() => (self.row.changed, LAPSED_LOBBY_DAYS),
            (None, _) => (self.row.changed, LOBBY_DAYS),
        };
        Some(since + days * 24 * HOUR)
    }

    /// Closes the lobby or releases the code, if the time for that has come.
    pub fn expire(&mut self) -> Outcome<()> {
        match self.expires() {
            Some(expires) if expires <= self.now && self.state.game.is_none() => {
                return self.record(Event::Closed(Closure::Abandoned));
            }
            // The id is accepted wherever a code is, so it can take the code's place.
            Some(expires) if expires <= self.now => {
                self.row.code.clone_from(&self.state.id.0);
                self.staged.release_code(&self.state.id);
            }
            // The row's expiry is too early. Unless it is rewritten, every cleanup would find the city again.
            _ => {
                self.row.listing = None;
                self.record(Event::Noted)?;
            }
        }
        Ok(())
    }
}
