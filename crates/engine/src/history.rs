//! What can be worked out from public results: who lived when, and what each trigger brought.

use alibi_protocol::{Entry, Moment, Seat, Turn};
use serde::{Deserialize, Serialize};

use crate::results::{
    AFTERMATH, Audience, BODY, BOMBING, DEPARTURE, FURTHER_DEATH, IDENTITIES, LYNCH, NIGHT, RESCUE, RETURN, REVIVAL,
    ROLE, RUNOFF, ResultKind, SEAT, SHOOTER, SHOT, SILENCE, SPARED, TARGET, TARGETS, TEAM, TRIAL, VICTIM, VICTIMS,
    VICTORY,
};

/// A point in a game: the dusk or dawn that opens a turn or, with `meanwhile`, the rest of that turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct When {
    pub turn: Turn,
    pub meanwhile: bool,
}

impl When {
    pub const END: Self = Self::during(Turn(u16::MAX));

    pub const fn opening(turn: Turn) -> Self {
        Self { turn, meanwhile: false }
    }

    pub const fn during(turn: Turn) -> Self {
        Self { turn, meanwhile: true }
    }

    pub fn of(entry: &Entry) -> Self {
        Self { turn: entry.turn, meanwhile: ResultKind::of(entry).moment == Moment::Meanwhile }
    }
}

/// What the city saw of one trigger, or of one event between triggers. Victory was checked after each.
#[derive(Default)]
pub struct Checkpoint {
    pub when: When,
    pub dawn: bool,
    pub dusk: bool,
    pub day_ended: bool,
    pub died: Vec<Seat>,
    pub rescued: Option<Seat>,
    pub shooter: Option<Seat>,
    pub bombing: bool,
    /// How many were revived. The news does not name them.
    pub rose: usize,
    pub returned: Vec<Seat>,
    /// How many lists of the dead were published.
    pub notices: usize,
    /// Whom the city condemned in vain.
    pub spared: Option<Seat>,
    /// The dead whose roles were due to be shown, and were not.
    pub cleaned: Vec<Seat>,
    pub silenced: Vec<Seat>,
    /// A runoff or a trial left only these on the ballot.
    pub candidates: Vec<Seat>,
    /// It followed from the checkpoint before, with no check for victory between them.
    pub follows: bool,
}

pub struct PublicHistory {
    /// For each seat, when it died and when it returned, in order.
    lives: Vec<Vec<(When, bool)>>,
    pub checkpoints: Vec<Checkpoint>,
    pub entries: Vec<Entry>,
    pub is_over: bool,
}

impl PublicHistory {
    /// Reads the public results among `feed`, be they true or forged.
    pub fn read<'a>(players: usize, feed: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut history =
            Self { lives: vec![Vec::new(); players], checkpoints: Vec::new(), entries: Vec::new(), is_over: false };
        for entry in feed.into_iter().filter(|entry| ResultKind::of(entry).audience == Audience::City) {
            history.entries.push(entry.clone());
            if entry.kind == VICTORY.id {
                history.is_over = true;
            } else {
                history.note(entry);
            }
        }
        history
    }

    fn note(&mut self, entry: &Entry) {
        let when = When::of(entry);
        let joins = |last: &mut Checkpoint| !when.meanwhile && last.when == when;
        let mut now = self.checkpoints.pop_if(joins).unwrap_or_else(|| Checkpoint { when, ..Checkpoint::default() });
        let is = |kind: &ResultKind| entry.kind == kind.id;
        let died = if is(&NIGHT) || is(&BOMBING) {
            entry.seats(VICTIMS)
        } else if is(&LYNCH) || is(&AFTERMATH) || is(&FURTHER_DEATH) {
            entry.seats(VICTIM)
        } else if is(&DEPARTURE) {
            entry.seats(SEAT)
        } else if is(&SHOT) && entry.role(ROLE).is_some() {
            entry.seats(TARGET)
        } else {
            Vec::new()
        };
        now.dawn |= is(&NIGHT);
        now.dusk |= is(&LYNCH);
        now.day_ended |= is(&LYNCH) || (is(&SHOT) && !died.is_empty());
        now.bombing |= is(&BOMBING);
        now.follows |= is(&FURTHER_DEATH);
        now.spared = now.spared.or(entry.seat(SEAT).filter(|_| is(&SPARED)));
        now.silenced.extend(entry.seat(SEAT).filter(|_| is(&SILENCE)));
        now.cleaned.extend(
            entry.seat(VICTIM).filter(|_| is(&BODY) && entry.role(ROLE).is_none() && entry.team(TEAM).is_none()),
        );
        if is(&RUNOFF) || is(&TRIAL) {
            now.candidates = entry.seats(if is(&TRIAL) { SEAT } else { TARGETS });
        } else if is(&LYNCH) {
            let mut that_day = self.checkpoints.iter().rev().take_while(|it| it.when.turn.next() == when.turn);
            now.candidates =
                that_day.find(|it| !it.candidates.is_empty()).map(|it| it.candidates.clone()).unwrap_or_default();
        }
        now.rose += usize::from(is(&REVIVAL));
        now.notices += usize::from(is(&IDENTITIES));
        now.rescued = now.rescued.or(entry.seat(SEAT).filter(|_| is(&RESCUE)));
        now.shooter = now.shooter.or(entry.seat(SHOOTER));
        if let Some(seat) = entry.seat(SEAT).filter(|_| is(&RETURN)) {
            now.returned.push(seat);
            self.lives[seat.index()].push((when, true));
        }
        died.iter().for_each(|seat| self.lives[seat.index()].push((when, false)));
        now.died.extend(died);
        self.checkpoints.push(now);
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.lives.len())
    }

    fn alive_after(&self, seat: Seat, counts: impl Fn(When) -> bool) -> bool {
        self.lives[seat.index()].iter().rev().find(|&&(at, _)| counts(at)).is_none_or(|&(_, alive)| alive)
    }

    pub fn alive_before(&self, seat: Seat, when: When) -> bool {
        self.alive_after(seat, |at| at < when)
    }

    pub fn alive_at(&self, seat: Seat, when: When) -> bool {
        self.alive_after(seat, |at| at <= when)
    }

    pub fn alive(&self) -> Vec<bool> {
        self.seats().map(|seat| self.alive_after(seat, |_| true)).collect()
    }

    pub fn living_before(&self, when: When) -> Vec<Seat> {
        self.seats().filter(|&seat| self.alive_before(seat, when)).collect()
    }

    /// When a resident who is dead at `when` died.
    pub fn dead_since(&self, seat: Seat, when: When) -> Option<When> {
        self.lives[seat.index()].iter().rev().find(|&&(at, _)| at <= when).filter(|life| !life.1).map(|life| life.0)
    }

    pub fn first_death(&self, seat: Seat) -> Option<When> {
        self.lives[seat.index()].iter().find(|life| !life.1).map(|life| life.0)
    }

    /// When a resident was first seen to have risen.
    pub fn first_return(&self, seat: Seat) -> Option<When> {
        self.lives[seat.index()].iter().find(|life| life.1).map(|life| life.0)
    }

    pub fn returned(&self) -> impl Iterator<Item = Seat> {
        self.checkpoints.iter().flat_map(|checkpoint| checkpoint.returned.iter().copied())
    }

    pub fn until(&self, when: When) -> &[Checkpoint] {
        &self.checkpoints[..self.checkpoints.partition_point(|checkpoint| checkpoint.when <= when)]
    }

    /// Whether a resident who appears dead at `when` might have been revived in secret.
    pub fn may_be_hiding(&self, seat: Seat, when: When) -> bool {
        self.dead_since(seat, when).is_some_and(|died| self.until(when).iter().any(|it| it.rose > 0 && it.when > died))
    }

    /// The dusk or dawn that opened this turn.
    pub fn trigger(&self, turn: Turn) -> Option<&Checkpoint> {
        self.until(When::opening(turn)).last().filter(|checkpoint| checkpoint.when == When::opening(turn))
    }

    pub fn dawns(&self) -> impl Iterator<Item = &Checkpoint> + Clone {
        self.checkpoints.iter().filter(|checkpoint| checkpoint.dawn)
    }

    /// Who was found dead, or rescued, as that day opened.
    pub fn victims(&self, turn: Turn) -> Vec<Seat> {
        let dawn = self.trigger(turn).filter(|checkpoint| checkpoint.dawn);
        dawn.into_iter().flat_map(|dawn| dawn.died.iter().copied().chain(dawn.rescued)).collect()
    }

    /// Who was lynched at the dusk that opened this turn.
    pub fn lynched(&self, turn: Turn) -> Option<Seat> {
        self.trigger(turn).filter(|checkpoint| checkpoint.dusk)?.died.first().copied()
    }
}
