//! What a city leaves behind: its players' results, and its replay.

use std::sync::Arc;

use alibi_protocol::{Actor, CityView, PastGame, ReplayOutline, Turn};

use super::{Archive, Desk};
use crate::accounts::PersonId;
use crate::workshop::without_blocking_others;
use crate::{Outcome, refuse};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Chapter {
    Lobby,
    Turn(Turn),
    Over,
}

impl Desk {
    pub(super) fn chapter(&self) -> Chapter {
        match &self.city.game {
            None => Chapter::Lobby,
            Some(_) if self.city.is_over() => Chapter::Over,
            Some(game) => Chapter::Turn(game.clock().turn),
        }
    }

    /// Follows every event, so that its rows are committed with the one that caused them.
    pub(super) fn keep_history(&mut self, before: Chapter) {
        let closed = match before {
            _ if before == self.chapter() => return,
            Chapter::Lobby => None,
            Chapter::Turn(turn) => Some(turn),
            Chapter::Over => return,
        };
        self.staged.close_chat_turn(&self.city.id, closed, self.rooms.last());
        self.write_results();
    }

    /// A game that was stopped has no winner, and counts for nobody. A draw counts, and nobody has won it.
    fn write_results(&mut self) {
        let view = self.city.game.as_ref().filter(|game| game.winner().is_some()).map(|game| game.view(None));
        let Some((ending, rulebook)) = view.and_then(|view| Some((view.ending?, view.rulebook))) else { return };
        let with_bots = self.city.residents.iter().any(|dweller| dweller.person().is_none());
        for (dweller, fate) in self.city.residents.iter().zip(&ending.fates) {
            let (Some(person), Some(card)) = (dweller.person(), rulebook.role(fate.role)) else { continue };
            let (name, ended) = (self.city.settings.name.clone(), self.now);
            let game =
                PastGame { city: None, name, ended, role: fate.dealt, team: card.team, won: fate.won, with_bots };
            self.staged.result(person, &self.city.id, &game);
        }
    }

    /// Returns whether they are the host.
    pub fn admit_to_replay(&self, person: Option<&PersonId>) -> Outcome<bool> {
        // One who only stands in must not publish the game.
        let host = self.city.stand_in.absent.as_ref().map_or(&self.city.host, |absent| &absent.person);
        let hosts = person == Some(host);
        if !hosts && !person.is_some_and(|person| self.city.is_member(person)) {
            return refuse("problem.replay_is_private");
        }
        if self.city.is_over() { Ok(hosts) } else { refuse("problem.replay_not_yet") }
    }

    pub fn archive(&self) -> Outcome<Arc<Archive>> {
        if let Some(archive) = self.city.archive.get() {
            return Ok(Arc::clone(archive));
        }
        let build = || self.city.game.as_ref()?.story().map(Archive::new);
        let Some(archive) = without_blocking_others(self.city.is_over(), build) else {
            return refuse("problem.replay_not_yet");
        };
        Ok(Arc::clone(self.city.archive.get_or_init(|| Arc::new(archive))))
    }

    /// With an ending that is never abridged, for an export.
    pub fn whole_view(&self, viewer: Option<&PersonId>) -> CityView {
        let mut view = self.view(viewer);
        if let (Some(game), Ok(archive)) = (&mut view.game, self.archive()) {
            game.ending = Some(Arc::clone(&archive.story.ending));
        }
        view
    }

    pub fn replay_outline(&self) -> Outcome<ReplayOutline> {
        let (city, archive) = (&self.city, self.archive()?);
        let Some(ending) = self.game()?.summary() else { return refuse("problem.replay_not_yet") };
        let actors = city.residents.iter().map(|it| Actor { name: it.name.clone(), bot: it.person().is_none() });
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

    pub fn scenario(&self) -> Outcome<String> {
        let settings = &self.city.settings;
        let scenario =
            alibi_bots::scenario::write(self.game()?, &settings.name, settings.setup.preset, &self.city.names());
        scenario.map_or_else(|| refuse("problem.replay_not_yet"), Ok)
    }
}
