//! Keeping a bot's phone in line with what it has told the city.

use alibi_covers::Game;
use alibi_engine::{
    catalogue::{Ability, Question},
    history::When,
    results::{MAFIA, NO_RESULT, ROLE, ResultKind, TARGET, VISITORS},
};
use alibi_protocol::{Command, Entry, Forgery, GameView, Seat, Turn};

use super::{
    public::{Finding, PublicKnowledge},
    screen::BotScreen,
    targeting::inquiry,
};

/// The commands after which a bot's phone shows the role that it claims, with every result that it has reported and
/// none that says otherwise. With no claim it shows its true role, under which it never forges.
pub fn keep_cover(game: &Game, screen: &BotScreen, public: &PublicKnowledge) -> Vec<Command> {
    let Some(hand) = screen.living_hand().filter(|_| screen.word.is_some()) else { return Vec::new() };
    let claim = public.own_claims[hand.seat.index()].and_then(|role| public.catalogue().find(role));
    let role = claim.map_or(hand.role, |role| role.id);
    let mut commands = Vec::from_iter((game.assumed(hand.seat) != role).then_some(Command::Assume { role }));
    if let Some((ability, question)) = claim.filter(|claim| claim.id != hand.role).and_then(inquiry) {
        let view = game.view_under(hand.seat, role);
        let mut forger = CoverForger::new(public, hand.seat, &view, ability, question);
        let said = || public.findings_by(hand.seat).filter(|finding| finding.role == role);
        said().for_each(|finding| forger.back_up(finding));
        said().for_each(|finding| forger.repair_contradictions(finding));
        commands.extend(forger.forgeries.into_iter().map(|forgery| Command::Forge { role, forgery }));
    }
    commands
}

struct CoverForger<'a> {
    public: &'a PublicKnowledge,
    me: Seat,
    ability: &'a Ability,
    question: Question,
    /// The answers to that question, as they will be after the forgeries.
    answers: Vec<Entry>,
    uses: Option<u32>,
    /// The dawns whose answer has been reported.
    taken: Vec<Turn>,
    forgeries: Vec<Forgery>,
}

impl<'a> CoverForger<'a> {
    fn new(public: &'a PublicKnowledge, me: Seat, view: &GameView, ability: &'a Ability, question: Question) -> Self {
        let kinds = [ResultKind::answering(question).id, NO_RESULT.id];
        let answers = view.feed.iter().filter(|entry| kinds.contains(&entry.kind)).cloned().collect();
        let prompt = view.hand.iter().flat_map(|hand| &hand.prompts).find(|prompt| prompt.ability == ability.id);
        let uses = prompt.and_then(|prompt| prompt.uses);
        Self { public, me, ability, question, answers, uses, taken: Vec::new(), forgeries: Vec::new() }
    }

    /// Whether an answer about a finding's target says the same. `None` if it says something else, or nothing.
    fn agrees(&self, answer: &Entry, finding: &Finding) -> Option<bool> {
        // A watcher's answer is filed under the victim, and names the one who was seen.
        let about = if self.question == Question::Visitors { VISITORS } else { TARGET };
        answer.seats(about).contains(&finding.target).then_some(())?;
        let guilty = match self.question {
            Question::Visited | Question::Visitors => {
                let wanted = self.public.evidence.result_behind(self.question, finding.report, answer.turn);
                let backs_up =
                    wanted.as_ref() == Some(answer) || self.public.evidence.reports(answer) == [finding.report];
                return backs_up.then_some(true);
            }
            Question::Role => self.public.catalogue().find(answer.role(ROLE)?)?.is_hostile(),
            _ => answer.flag(MAFIA),
        };
        Some(guilty == finding.guilty)
    }

    /// Forges a result for a finding, at an unused dawn before it was reported. It rewrites an answer where it can,
    /// since a further one may need a use that the role does not have.
    fn back_up(&mut self, finding: &Finding) {
        let evidence = &self.public.evidence;
        let answer_at = |dawn: Turn| self.answers.iter().position(|answer| answer.turn == dawn);
        let free = evidence.dawns_until(finding.turn).filter(|dawn| !self.taken.contains(dawn));
        let fitting = free.filter_map(|dawn| evidence.result_behind(self.question, finding.report, dawn));
        let is_there = |dawn| answer_at(dawn).is_some_and(|at| self.agrees(&self.answers[at], finding) == Some(true));
        let were_up = |dawn| [self.me, finding.target].map(|it| evidence.history.alive_before(it, When::opening(dawn)));
        let rank = |new: &Entry| (!is_there(new.turn), were_up(new.turn) != [true; 2], answer_at(new.turn).is_none());
        let Some(new) = fitting.min_by_key(rank) else { return };
        let (is_there, at) = (is_there(new.turn), answer_at(new.turn));
        self.taken.push(new.turn);
        match at {
            _ if is_there => {}
            Some(at) => {
                let old = std::mem::replace(&mut self.answers[at], new.clone());
                self.forgeries.push(Forgery::Edit { old, new });
            }
            None => {
                self.answers.push(new.clone());
                self.forgeries.push(Forgery::Add(new));
                if let Some(left) = self.uses.and_then(|uses| uses.checked_sub(1)) {
                    self.uses = Some(left);
                    self.forgeries.push(Forgery::Uses { ability: self.ability.id, uses: self.uses });
                }
            }
        }
    }

    /// The game goes on making up answers, and does not know what the bot has said.
    fn repair_contradictions(&mut self, finding: &Finding) {
        for at in 0..self.answers.len() {
            let old = &self.answers[at];
            if self.agrees(old, finding) == Some(false)
                && let Some(new) = self.public.evidence.result_behind(self.question, finding.report, old.turn)
            {
                let old = std::mem::replace(&mut self.answers[at], new.clone());
                self.forgeries.push(Forgery::Edit { old, new });
            }
        }
    }
}
