//! Starting a game.

use alibi_engine::Seed;
use alibi_protocol::{Message, Occasion, RoleId, Slot};
use alibi_store::NameKeys;

use crate::error::Outcome;
use crate::games::env::FixedDeal;
use crate::games::loaded::LoadedCity;
use crate::games::play;
use crate::games::state::Event;
use crate::sync::lock;

pub(crate) fn start(city: &mut LoadedCity) -> Outcome<()> {
    let players = city.residents.len();
    if let Some(&fault) = alibi_engine::faults(&city.settings.setup, players).first() {
        return Err(fault.into());
    }
    let stack = lock(&city.env().next_deal).take();
    let seed = stack.as_ref().and_then(|stack| stack.seed).map_or_else(rand::random, |seed| Seed::from(seed).0);
    let stack = stack.filter(|stack| !stack.roles.is_empty()).map(|stack| fixed_seats(city, &stack));
    let stack = city.guide.as_ref().map(|guide| guide.seats()).or(stack);
    begin(city, seed, stack)
}

/// Starts a city whose set-up is known to be sound. `stack` is its deal in seat order, if that is fixed.
pub(super) fn begin(city: &mut LoadedCity, seed: [u8; 32], stack: Option<Vec<Slot>>) -> Outcome<()> {
    city.record(Event::Started { seed, stack })?;
    city.narrate(Message::new("notice.started").with("players", city.names().join(", ")));
    play::announce_start(city)
}

/// Notifies everybody that a scheduled start has failed, since they are unlikely to be at their screens.
pub(crate) fn notify_of_failed_start(city: &mut LoadedCity) {
    if city.schedule().is_none() {
        return;
    }
    for person in city.audience() {
        match person == city.host {
            true => city.send_news(&person, Occasion::Hosting, "start_failed"),
            false => city.send_news(&person, Occasion::Seat, "start_delayed"),
        }
    }
}

/// A fixed deal in seat order. Each role keeps the parameters that the host gave it.
fn fixed_seats(city: &LoadedCity, stack: &FixedDeal) -> Vec<Slot> {
    let mix = alibi_engine::mix(&city.settings.setup, city.residents.len());
    let mut slots = [mix.slots, mix.lists.concat()].concat();
    let seat = |name: &String| {
        let named = stack.roles.iter().find(|(other, _)| NameKeys::of(other).clash(&NameKeys::of(name)));
        let role = named.map_or(RoleId::CITIZEN, |&(_, role)| role);
        slots.iter().position(|slot| slot.role == role).map_or_else(|| role.into(), |at| slots.remove(at))
    };
    city.names().iter().map(seat).collect()
}
