//! When a cover came to its office. Real holders sometimes succeed to theirs, so imagined ones do too.

use alibi_view::{Entry, Seat};
use rand::seq::IndexedRandom;

use super::draft::Draft;
use crate::{
    chance::Dice,
    chronicle::{Chronicle, Clue, Identity, When},
    role::{Role, Tag},
};

impl Draft<'_> {
    /// Keeps to what was published and to the cover's own `reports`. With neither, it draws a death before `now`, or none.
    pub(super) fn took_office(
        &mut self,
        chronicle: &Chronicle,
        seat: Seat,
        role: &Role,
        reports: &[&Entry],
        now: When,
        dice: &mut Dice,
    ) -> When {
        let published = self.succeeded(seat);
        if !role.has(Tag::Office) || published.is_some() || !reports.is_empty() {
            let left_out = reports.iter().filter(|_| role.has(Tag::Office)).filter_map(|r| last_left_out(chronicle, r));
            return left_out.chain(published).max().unwrap_or_default();
        }
        let deaths = chronicle.checkpoints.iter().flat_map(|at| at.died.iter().map(|&dead| (dead, at.when)));
        let deaths = deaths.filter(|&(_, when)| when < now && chronicle.alive_at(seat, when));
        // Above the real odds, to make up for covers kept by hand, which all report from the first dawn.
        let odds = |when| 2.6 / chronicle.living_before(when).len() as f64;
        let stories: Vec<_> =
            deaths.map(|(dead, when)| (Some((dead, when)), odds(when))).chain([(None, 1.0)]).collect();
        let story = stories.choose_weighted(dice, |&(_, odds)| odds).ok().and_then(|&(story, _)| story);
        let held =
            |&(dead, when): &(Seat, When)| self.accept(&[Clue { seat: dead, identity: Identity::Role(role.id), when }]);
        story.filter(held).map_or(When::default(), |(_, when)| when)
    }
}

/// A report names all who died since its writer took office, so the last death that it omits says when that was.
fn last_left_out(chronicle: &Chronicle, report: &Entry) -> Option<When> {
    let (named, written) = (chronicle.clues_of(report), When::of(report));
    let omitted = chronicle.seats().filter(|&seat| named.iter().all(|clue| clue.seat != seat));
    omitted.filter_map(|seat| chronicle.dead_since(seat, written)).filter(|&died| died < written).max()
}
