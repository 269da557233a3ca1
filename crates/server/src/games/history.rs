//! A finished game as a replay, an export or a scenario.

use std::sync::Arc;

use alibi_protocol::{Actor, CityView, ProblemKind, ReplayOutline};
use alibi_store::PersonId;

use super::archive::Archive;
use crate::blocking::without_blocking_others;
use crate::error::{Outcome, refuse};
use crate::games::loaded::LoadedCity;

/// Checks that `person` may see the replay, and returns whether they are the host.
pub(crate) fn admit_to_replay(city: &LoadedCity, person: Option<&PersonId>) -> Outcome<bool> {
    // A stand-in does not count as the host here, since they must not publish the game.
    let host = city.stand_in.absent.as_ref().map_or(&city.host, |absent| &absent.person);
    let hosts = person == Some(host);
    if !hosts && !person.is_some_and(|person| city.is_member(person)) {
        return Err(ProblemKind::ReplayIsPrivate.into());
    }
    if city.is_over() { Ok(hosts) } else { refuse("problem.replay_not_yet") }
}

pub(crate) fn archive(city: &LoadedCity) -> Outcome<Arc<Archive>> {
    if let Some(archive) = city.archive.get() {
        return Ok(Arc::clone(archive));
    }
    let build = || city.game.as_ref()?.story().map(Archive::new);
    let Some(archive) = without_blocking_others(city.is_over(), build) else {
        return refuse("problem.replay_not_yet");
    };
    Ok(Arc::clone(city.archive.get_or_init(|| Arc::new(archive))))
}

/// A view with the full ending in place of its summary, for an export.
pub(crate) fn whole_view(city: &LoadedCity, viewer: Option<&PersonId>) -> CityView {
    let mut view = city.views().view(viewer);
    if let (Some(game), Ok(archive)) = (&mut view.game, archive(city)) {
        game.ending = Some(Arc::clone(&archive.story.ending));
    }
    view
}

pub(crate) fn replay_outline(city: &LoadedCity) -> Outcome<ReplayOutline> {
    let archive = archive(city)?;
    let Some(ending) = city.game()?.summary() else { return refuse("problem.replay_not_yet") };
    let actors =
        city.residents.iter().map(|it| Actor { name: it.name.clone(), face: it.face(), bot: it.person().is_none() });
    Ok(ReplayOutline {
        city: city.settings.name.clone(),
        pack: city.settings.pack.clone(),
        residents: actors.collect(),
        rulebook: Arc::clone(&archive.story.rulebook),
        ending,
        awards: archive.story.awards.clone(),
        forgeries: archive.story.ending.forgeries.len(),
    })
}

pub(crate) fn scenario(city: &LoadedCity) -> Outcome<String> {
    let settings = &city.settings;
    let scenario = alibi_bots::scenario::write(city.game()?, &settings.name, settings.setup.preset, &city.names());
    scenario.map_or_else(|| refuse("problem.replay_not_yet"), Ok)
}
