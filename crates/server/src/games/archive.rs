//! The story of a finished game. It is built once, and read in pages outside the city's actor.

use std::sync::{Arc, OnceLock};

use alibi_protocol::{Class, Details, Lanes, Part, Refusal, RoleSpan, Seat, Story, Turn};
use alibi_store::json;
use serde::Serialize;

use crate::blocking::without_blocking_others;
use crate::error::{Outcome, refuse};
use crate::limits::{DETAILS_BYTES, LANE_CELLS, LANE_TURNS};

pub(crate) struct Archive {
    pub story: Story,
    /// The number of forgeries, by turn and then by seat.
    forged: Vec<Vec<usize>>,
    json: OnceLock<Arc<[u8]>>,
}

impl Archive {
    pub fn new(story: Story) -> Self {
        let mut forged = vec![vec![0; story.ending.fates.len()]; story.parts.len()];
        for forgery in &story.ending.forgeries {
            if let Some(counts) = forged.get_mut(usize::from(forgery.turn.0)) {
                counts[forgery.seat.index()] += 1;
            }
        }
        Self { story, forged, json: OnceLock::new() }
    }

    /// The whole story as JSON. Every download shares one copy.
    pub fn json(&self) -> Arc<[u8]> {
        let write = || json(&self.story).into_bytes().into();
        Arc::clone(without_blocking_others(self.json.get().is_none(), || self.json.get_or_init(write)))
    }

    /// Refuses a turn or a seat that the game did not have.
    pub fn check(&self, turn: Turn, seat: Option<Seat>) -> Outcome<()> {
        if seat.is_some_and(|seat| seat.index() >= self.story.ending.fates.len()) {
            return Err(Refusal::NoSuchResident.into());
        }
        if turn > self.story.ending.last_turn { refuse("problem.no_such_turn") } else { Ok(()) }
    }

    /// One page of what really happened in `turn`. Valid actions come first, so that a flood of void actions or
    /// forgeries cannot push them off the first page.
    pub fn truth(&self, turn: Turn, from: u32) -> Details {
        let (ending, mut pager) = (&self.story.ending, Pager::new(from));
        let deeds =
            |valid| ending.deeds.iter().filter(move |it| it.turn == turn && (it.class == Class::Valid) == valid);
        Details {
            turn,
            news: pager.take(self.story.news(turn)),
            deeds: pager.take(deeds(true).chain(deeds(false))),
            poses: pager.take(ending.poses.iter().filter(|it| it.turn == turn)),
            forgeries: pager.take(ending.forgeries.iter().filter(|it| it.turn == turn)),
            next: pager.next(),
            ..Details::default()
        }
    }

    /// One page of [`Self::truth`]. A first page is followed by those of later turns, until together they reach the
    /// size limit.
    pub fn truth_pages(&self, turn: Turn, from: u32) -> Vec<Details> {
        let (mut pages, mut bytes) = (Vec::new(), 0);
        for turn in (turn.0..=self.story.ending.last_turn.0).map(Turn) {
            let page = self.truth(turn, from);
            bytes += json(&page).len();
            pages.push(page);
            if from > 0 || bytes >= DETAILS_BYTES {
                break;
            }
        }
        pages
    }

    /// One page of what `seat` did and knew in `turn`.
    pub fn seen_by(&self, turn: Turn, seat: Seat, from: u32) -> Details {
        let (ending, mut pager) = (&self.story.ending, Pager::new(from));
        let results = self.story.whispers.iter().filter(|it| it.seat == seat);
        let known = results.clone().rev().filter(|it| it.turn < turn && !it.made_up);
        Details {
            turn,
            deeds: pager.take(ending.deeds.iter().filter(|it| (it.turn, it.seat) == (turn, seat))),
            whispers: pager.take(results.filter(|it| it.turn == turn).chain(known)),
            poses: pager.take(ending.poses.iter().filter(|it| (it.turn, it.seat) == (turn, seat))),
            forgeries: pager.take(ending.forgeries.iter().filter(|it| (it.turn, it.seat) == (turn, seat))),
            next: pager.next(),
            ..Details::default()
        }
    }

    /// A seat's role, cover and life as `turn` opens, or past the last turn as the game ended.
    fn part(&self, turn: usize, seat: Seat) -> Part {
        let fate = self.story.ending.fates[seat.index()];
        let ended = Part { role: fate.role, alive: fate.alive, cover: None };
        self.story.parts.get(turn).map_or(ended, |parts| parts[seat.index()])
    }

    pub fn parts(&self, turn: Turn) -> Vec<Part> {
        Seat::all(self.story.ending.fates.len()).map(|seat| self.part(turn.0.into(), seat)).collect()
    }

    /// Each seat's timeline, for the range of turns that includes `turn`.
    pub fn lanes(&self, turn: Turn) -> Lanes {
        let seats = self.story.ending.fates.len();
        let turns = u16::try_from((LANE_CELLS / seats).clamp(LANE_TURNS.0, LANE_TURNS.1)).unwrap_or(u16::MAX);
        let first = Turn(turn.0 / turns * turns);
        let last = Turn(first.0.saturating_add(turns - 1)).min(self.story.ending.last_turn);
        let lane = |seat: Seat| {
            let mut spans: Vec<RoleSpan> = Vec::new();
            for turn in (first.0..=last.0).map(usize::from) {
                let part = self.part(turn, seat);
                let part = Part { cover: part.cover.filter(|_| part.alive), ..part };
                let (forged, dies) = (self.forged[turn][seat.index()], part.alive && !self.part(turn + 1, seat).alive);
                match spans.last_mut().filter(|span| span.part == part) {
                    Some(span) => {
                        span.forgeries.push(forged);
                        span.dies = dies;
                    }
                    None => spans.push(RoleSpan { part, forgeries: vec![forged], dies }),
                }
            }
            spans
        };
        Lanes { first, last, spells: Seat::all(seats).map(lane).collect() }
    }
}

/// Takes one page out of several lists, as if they were one.
pub(crate) struct Pager {
    from: u32,
    at: u32,
    bytes: usize,
    full: bool,
}

impl Pager {
    pub fn new(from: u32) -> Self {
        Self { from, at: 0, bytes: 0, full: false }
    }

    pub fn take<'a, T: Clone + Serialize + 'a>(&mut self, items: impl Iterator<Item = &'a T>) -> Vec<T> {
        let mut taken = Vec::new();
        for item in items {
            if self.bytes >= DETAILS_BYTES {
                self.full = true;
                break;
            }
            if self.at >= self.from {
                self.bytes += json(item).len();
                taken.push(item.clone());
            }
            self.at += 1;
        }
        taken
    }

    fn next(&self) -> Option<u32> {
        self.full.then_some(self.at)
    }
}
