//! What invitations need of a lobby.

use std::collections::BTreeSet;

use alibi_protocol::{Millis, Progress, PublicPreview, Schedule};
use alibi_store::{Person, PersonId};

use super::seating::Credential;
use super::{access, seating};
use crate::error::{Outcome, refuse};
use crate::games::hosting;
use crate::games::loaded::LoadedCity;

/// A lobby, as its host invites people to it.
pub(crate) struct LobbyFacts {
    pub preview: PublicPreview,
    pub pack: String,
    pub schedule: Option<Schedule>,
    pub start: Option<Millis>,
    pub seated: BTreeSet<PersonId>,
}

pub(crate) fn lobby_facts(city: &LoadedCity, host: &Person) -> Outcome<LobbyFacts> {
    hosting::check_real_host(city, host)?;
    let seated = city.residents.iter().filter_map(|occupant| occupant.person().cloned()).collect();
    let (schedule, start) = (city.schedule().cloned(), city.scheduled_start());
    Ok(LobbyFacts { preview: access::public_preview(city, None), pack: lobby_pack(city)?, schedule, start, seated })
}

pub(crate) fn lobby_pack(city: &LoadedCity) -> Outcome<String> {
    city.check_lobby().map(|()| city.settings.pack.clone())
}

/// What an invitation's page shows: the preview, the schedule, the start time, and whether the visitor is a member.
pub(crate) fn invitation_preview(
    city: &LoadedCity,
    visitor: Option<&PersonId>,
) -> (PublicPreview, Option<Schedule>, Option<Millis>, bool) {
    let is_member = visitor.is_some_and(|visitor| city.is_member(visitor));
    (access::public_preview(city, visitor), city.schedule().cloned(), city.scheduled_start(), is_member)
}

/// An invitation works only once, or it would bring back somebody whom the host has removed.
pub(crate) fn seat_invitee(city: &mut LoadedCity, person: &Person, invitation: &str, used: bool) -> Outcome<()> {
    match (used, city.seat_of(&person.id)) {
        (true, Some(_)) => return Ok(()),
        (true, None) => return refuse("problem.invitation_answered"),
        (false, _) => seating::seat_person(city, person, Credential::Invitation)?,
    }
    city.stage(|write, _| write.settle_invitation(invitation, Progress::Accepted, Some(&person.id)));
    Ok(())
}
