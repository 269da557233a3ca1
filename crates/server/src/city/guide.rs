//! The guided first game. Until its lessons are over the bots are extras, who spare the newcomer and end nothing.

use std::collections::BTreeSet;

use alibi_covers::{Game, Input};
use alibi_protocol::{AbilityId, Choice, Command, KindId, Lesson, LessonStep, Phase, RoleId, Seat, Slot};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::choices::VOTE;
use super::state::Event;
use super::{City, Desk};
use crate::Outcome;

/// The founder.
const PUPIL: Seat = Seat(0);
const DETECTIVE: RoleId = RoleId::new("detective");
const MAFIA: RoleId = RoleId::new("mafia");
const EXTRAS: [RoleId; 6] = [MAFIA, MAFIA, RoleId::new("doctor"), RoleId::CITIZEN, RoleId::CITIZEN, RoleId::CITIZEN];
/// Whoever they are, this many deaths decide nothing.
const SAFE_DEATHS: usize = 2;
const KILL: AbilityId = AbilityId::new("kill");
const INVESTIGATE: AbilityId = AbilityId::new("investigate");

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Guide {
    step: LessonStep,
    /// By seat.
    roles: Vec<RoleId>,
    /// The digest of the newcomer's word.
    #[serde(default)]
    word: Option<String>,
    /// What the newcomer has handed in sealed as a Detective, which no view shows.
    #[serde(default)]
    sealed: BTreeSet<AbilityId>,
}

impl Guide {
    pub(super) fn seats(&self) -> Vec<Slot> {
        self.roles.iter().map(|&role| role.into()).collect()
    }

    pub(super) fn lesson_for(&self, viewer: Option<Seat>) -> Option<Lesson> {
        (viewer == Some(PUPIL)).then_some(Lesson { step: self.step, role: DETECTIVE })
    }

    /// It goes by what the newcomer has done so far, so a step that they took early is not asked for again.
    fn follow(&mut self, game: &Game, input: &Input) {
        use LessonStep::*;
        let view = game.view_under(PUPIL, DETECTIVE);
        let Some(hand) = &view.hand else { return };
        if let Input::Resident(PUPIL, command) = input {
            self.note(command, hand.envelope.is_none());
        }
        let as_dealt = game.assumed(PUPIL) == DETECTIVE;
        let shown = |ability| hand.prompts.iter().any(|it| it.ability == ability && it.pending.is_some());
        let [voted, chose] = [VOTE, INVESTIGATE].map(|ability| shown(ability) || self.sealed.contains(&ability));
        let answered = view.feed.iter().any(|entry| entry.kind == KindId::new("investigation"));
        let asked = chose || answered;
        loop {
            self.step = match self.step {
                Envelope if hand.envelope.is_none() => Vote,
                Vote if voted => Dusk,
                Dusk if view.clock.phase != Phase::Day => Night,
                Night if asked => Dawn,
                Dawn if answered && as_dealt => Cover,
                Dawn if !asked => Night,
                Cover if !as_dealt => Word,
                _ => return,
            };
        }
    }

    /// The true envelope lies at the bottom of the pile.
    fn note(&mut self, command: &Command, pile_is_empty: bool) {
        match command {
            Command::ActSealed { role: DETECTIVE, ability, .. } => _ = self.sealed.insert(*ability),
            Command::Cancel { role: DETECTIVE, ability, .. } => _ = self.sealed.remove(ability),
            Command::CloseEnvelope { word, .. } if pile_is_empty && self.step == LessonStep::Envelope => {
                self.word.clone_from(word);
            }
            Command::TakeWord { word } => self.word = Some(word.clone()),
            _ => {}
        }
    }

    /// Until somebody has died the extras vote in a ring, so that the newcomer's vote decides. Then they abstain.
    fn part(&self, game: &Game, seat: Seat) -> Option<(AbilityId, Choice)> {
        let view = game.view(None);
        let dead = view.alive.iter().filter(|&&alive| !alive).count();
        let mut living = Seat::all(self.roles.len()).filter(|seat| view.alive[seat.index()]);
        match view.clock.phase {
            Phase::Day if dead == 0 => Some((VOTE, Seat(seat.0 % EXTRAS.len() as u16 + 1).into())),
            Phase::Day => Some((VOTE, Choice::Abstain)),
            _ if dead < SAFE_DEATHS && self.roles[seat.index()] == MAFIA => {
                Some((KILL, living.find(|victim| self.roles[victim.index()] == RoleId::CITIZEN)?.into()))
            }
            _ => None,
        }
    }
}

impl City {
    /// A newcomer who resigns, or removes the mafia, has had enough of it.
    pub(super) fn follow_guide(&mut self, input: &Input) {
        let (Some(guide), Some(game)) = (&mut self.guide, &self.game) else { return };
        guide.follow(game, input);
        let view = game.view(None);
        if view.ending.is_some() || !view.alive[PUPIL.index()] {
            self.guide = None;
        }
    }
}

impl Desk {
    pub(super) fn start_guided(&mut self) -> Outcome<()> {
        let mut roles = EXTRAS.to_vec();
        roles.shuffle(&mut rand::rng());
        roles.insert(PUPIL.index(), DETECTIVE);
        EXTRAS.iter().try_for_each(|_| self.add_bot())?;
        self.record(Event::Guided(Some(Guide {
            step: LessonStep::Envelope,
            roles,
            word: None,
            sealed: BTreeSet::new(),
        })))?;
        self.start()
    }

    /// The last lesson. A mistyped word does not end it.
    pub(super) fn follow_opened_word(&mut self, seat: Seat, digest: &str) -> Outcome<()> {
        match &self.city.guide {
            Some(guide) if seat == PUPIL && guide.step == LessonStep::Word && guide.word.as_deref() == Some(digest) => {
                self.record(Event::Guided(Some(Guide { step: LessonStep::Done, ..guide.clone() })))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn move_extra(&mut self, seat: Seat) -> Outcome<()> {
        let awake = |desk: &Self| desk.city.residents[seat.index()].wakes().is_some_and(|wakes| wakes <= desk.now);
        let (Some(guide), Some(game), true) = (&self.city.guide, self.city.running(), awake(self)) else {
            return Ok(());
        };
        let (turn, role) = (game.clock().turn, guide.roles[seat.index()]);
        if game.view(None).alive[seat.index()] {
            let act = guide.part(game, seat).map(|(ability, choice)| Command::Act { turn, role, ability, choice });
            self.prompt_extra(seat, act.into_iter().chain([Command::Ready { turn, ready: true }]));
        }
        // Its own Ready may have ended the phase, and then it waits like the others.
        if awake(self) { self.record(Event::BotDone(seat)) } else { Ok(()) }
    }

    /// The extras take back what they did in this turn, and play it again as themselves.
    pub(super) fn leave_guide(&mut self) -> Outcome<()> {
        let (Some(guide), Some(game)) = (self.city.guide.clone(), self.city.running()) else { return Ok(()) };
        let turn = game.clock().turn;
        for (seat, role) in Seat::all(guide.roles.len()).zip(guide.roles).filter(|&(seat, _)| seat != PUPIL) {
            let cancels = [VOTE, KILL].map(|ability| Command::Cancel { turn, role, ability });
            self.prompt_extra(seat, cancels.into_iter().chain([Command::Ready { turn, ready: false }]));
        }
        self.record(Event::Guided(None))
    }

    /// A refusal, such as of a dead extra's Ready, must not hold up the city.
    fn prompt_extra(&mut self, seat: Seat, commands: impl Iterator<Item = Command>) {
        for command in commands {
            self.play(Input::Resident(seat, command)).ok();
        }
    }
}
