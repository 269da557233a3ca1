//! Plays beats one at a time.

use leptos::prelude::*;

use super::beat::{Beat, Part, Picture};

/// With more beats of news than this waiting, the room would fall too far behind the game.
pub const LONGEST_BACKLOG: usize = 12;

/// What is left to play once `fresh` has come. A long backlog loses its suspense first, and then its oldest news.
pub fn backlog(mut waiting: Vec<Beat>, fresh: Vec<Beat>) -> Vec<Beat> {
    waiting.retain(|beat| !beat.part.goes_stale());
    waiting.extend(fresh);
    let excess =
        |beats: &[Beat]| beats.iter().filter(|it| it.part == Part::News).count().saturating_sub(LONGEST_BACKLOG);
    if excess(&waiting) > 0 {
        waiting.retain(|beat| !matches!(beat.picture, Picture::Suspense(_)));
    }
    let mut excess = excess(&waiting);
    waiting.retain(|beat| {
        let goes = excess > 0 && beat.part == Part::News;
        excess -= usize::from(goes);
        !goes
    });
    waiting
}

/// Whoever performs the beat that is [playing](Self::playing) calls [`Self::next`] when it is done.
#[derive(Clone, Copy, Default)]
pub struct Queue {
    pub playing: RwSignal<Option<Beat>>,
    waiting: StoredValue<Vec<Beat>>,
}

impl Queue {
    pub fn play(self, fresh: Vec<Beat>) {
        if fresh.is_empty() {
            return;
        }
        self.waiting.update_value(|waiting| *waiting = backlog(std::mem::take(waiting), fresh));
        if self.playing.read_untracked().as_ref().is_none_or(|beat| beat.part.goes_stale()) {
            self.next();
        }
    }

    pub fn next(self) {
        let beat = self.waiting.try_update_value(|waiting| (!waiting.is_empty()).then(|| waiting.remove(0)));
        self.playing.try_set(beat.flatten());
    }

    /// Drops the beat that is playing. With a name goes its pause, and with a lesson the rest of the lesson.
    pub fn skip(self) {
        let Some(skipped) = self.playing.get_untracked() else { return };
        let goes_too = |beat: &Beat| match skipped.part {
            Part::Lesson => beat.part == Part::Lesson,
            _ => beat.line.is_empty() && beat.picture == skipped.picture,
        };
        self.waiting.update_value(|waiting| waiting.retain(|beat| !goes_too(beat)));
        self.next();
    }

    pub fn clear(self) {
        self.waiting.update_value(Vec::clear);
        if self.playing.read_untracked().is_some() {
            self.next();
        }
    }
}
