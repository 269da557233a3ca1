//! The lessons of the guided first game, and the script that its bots follow.

use std::collections::BTreeSet;

use alibi_covers::{Game, Input};
use alibi_protocol::{AbilityId, Choice, Command, KindId, Lesson, LessonStep, Phase, RoleId, Seat, Slot};
use serde::{Deserialize, Serialize};

/// The seat of the person who is being taught, who founded the city.
pub(crate) const LEARNER: Seat = Seat(0);
pub(crate) const DETECTIVE: RoleId = RoleId::new("detective");
const MAFIA: RoleId = RoleId::new("mafia");
pub(crate) const BOT_ROLES: [RoleId; 6] =
    [MAFIA, MAFIA, RoleId::new("doctor"), RoleId::CITIZEN, RoleId::CITIZEN, RoleId::CITIZEN];
/// This many deaths cannot end the game, whoever dies.
const SAFE_DEATHS: usize = 2;
pub(crate) const VOTE: AbilityId = AbilityId::new("vote");
pub(crate) const KILL: AbilityId = AbilityId::new("kill");
const INVESTIGATE: AbilityId = AbilityId::new("investigate");

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Guide {
    pub step: LessonStep,
    /// By seat.
    pub roles: Vec<RoleId>,
    /// The digest of the learner's word.
    #[serde(default)]
    pub word: Option<String>,
    /// The abilities that the learner has used sealed as a Detective. No view shows them.
    #[serde(default)]
    pub sealed: BTreeSet<AbilityId>,
}

impl Guide {
    pub fn seats(&self) -> Vec<Slot> {
        self.roles.iter().map(|&role| role.into()).collect()
    }

    pub fn lesson_for(&self, viewer: Option<Seat>) -> Option<Lesson> {
        (viewer == Some(LEARNER)).then_some(Lesson { step: self.step, role: DETECTIVE })
    }

    /// Advances the lesson by all that the learner has done so far, so a step that they took early is not asked for
    /// again.
    pub fn follow(&mut self, game: &Game, input: &Input) {
        use LessonStep::*;
        let view = game.view_under(LEARNER, DETECTIVE);
        let Some(hand) = &view.hand else { return };
        if let Input::Resident(LEARNER, command) = input {
            self.note_command(command, hand.envelope.is_none());
        }
        let as_dealt = game.assumed(LEARNER) == DETECTIVE;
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

    /// Remembers the learner's word and sealed choices. The true envelope is the last of the pile.
    fn note_command(&mut self, command: &Command, pile_is_empty: bool) {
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

    /// What the bot in `seat` does in this phase. Until somebody has died each bot votes for the next, so that the
    /// learner's vote decides. After that they abstain.
    pub fn scripted_action(&self, game: &Game, seat: Seat) -> Option<(AbilityId, Choice)> {
        let view = game.view(None);
        let dead = view.alive.iter().filter(|&&alive| !alive).count();
        let mut living = Seat::all(self.roles.len()).filter(|seat| view.alive[seat.index()]);
        match view.clock.phase {
            Phase::Day if dead == 0 => Some((VOTE, Seat(seat.0 % BOT_ROLES.len() as u16 + 1).into())),
            Phase::Day => Some((VOTE, Choice::Abstain)),
            _ if dead < SAFE_DEATHS && self.roles[seat.index()] == MAFIA => {
                Some((KILL, living.find(|victim| self.roles[victim.index()] == RoleId::CITIZEN)?.into()))
            }
            _ => None,
        }
    }
}
