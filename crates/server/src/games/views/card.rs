//! A city as the lists show it.

use alibi_protocol::{CityCard, CityStatus, Prompt, RoleId};
use alibi_store::PersonId;

use super::build::Views;
use crate::games::state::is_hidden_when_sealed;

impl Views<'_> {
    pub fn card(&self, viewer: Option<&PersonId>) -> CityCard {
        let city = self.city;
        let standing = match city.game.as_ref().map(|game| (game, game.winner())) {
            None => CityStatus::Lobby,
            Some((_, Some(winner))) => CityStatus::Over { winner },
            Some((game, None)) if game.is_over() => CityStatus::Stopped,
            Some((game, None)) => {
                let mut clock = game.clock();
                // Show a resting game's clock as a visit at this moment would restart it.
                let rested = city.resting_since.map_or(0, |since| self.now - since);
                (clock.began, clock.deadline) = (clock.began + rested, clock.deadline + rested);
                let hand = self.seat_shown(viewer).and_then(|seat| game.view(Some(seat)).hand);
                // A sealed choice looks like none, so a reminder to make it would never go away.
                let awaits = |prompt: &Prompt| prompt.awaits(clock.phase) && !is_hidden_when_sealed(game, prompt);
                let to_act = hand.is_some_and(|hand| hand.prompts.iter().any(awaits));
                CityStatus::Running { clock, to_act }
            }
        };
        let custom_winner = city.game.as_ref().and_then(|game| {
            let card = game.rulebook().role(RoleId::parse(game.winner()?.as_str())?)?;
            Some(card.custom.as_ref()?.name.clone())
        });
        CityCard {
            id: city.id.clone(),
            name: city.settings.name.clone(),
            description: city.settings.description.clone(),
            host: city.host_name(),
            door: city.access.door,
            preset: city.settings.setup.preset,
            residents: city.residents.len(),
            standing,
            custom_winner,
        }
    }
}
