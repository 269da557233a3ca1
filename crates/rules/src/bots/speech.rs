//! What a smart bot says by day. Both teams have the same kinds of line.

use alibi_view::{RoleId, Seat, Team};

use super::{Question, Reason, Saying, Step, best, informs, smart::Bot};
use crate::{
    ability::Trait,
    role::{Role, Tag},
};

const FINDINGS_A_DAY: usize = 3;
const ACCUSATIONS_A_DAY: usize = 2;
/// Accusations in one day after which the rest of the city keeps its thoughts to itself.
const VOICES: usize = 5;

pub(super) fn by_day(bot: &Bot<'_>, step: Step) -> Vec<Saying> {
    let speaker = Speaker { bot, hunted: bot.square.hunted().filter(|&(_, by)| by > 1).map(|(seat, _)| seat) };
    let claimed = bot.square.claims[bot.me.index()];
    let claim = if bot.is_mafia() { speaker.bluff().filter(|_| claimed.is_none()) } else { speaker.confession() };
    let claim = claim.filter(|&role| claimed != Some(role));
    let mut sayings: Vec<Saying> = claim.map(Saying::Claim).into_iter().collect();
    if claim.or(claimed).is_some_and(informs) {
        if bot.is_mafia() { sayings.extend(speaker.invention()) } else { sayings.extend(speaker.reports()) }
    }
    if sayings.is_empty() {
        sayings.extend(speaker.denial().or_else(|| speaker.accusation(step)).or_else(|| speaker.defence()));
    }
    sayings
}

struct Speaker<'a> {
    bot: &'a Bot<'a>,
    /// The one who would be lynched, as things stand.
    hunted: Option<Seat>,
}

impl Speaker<'_> {
    fn said(&self, what: impl Fn(Saying) -> bool) -> usize {
        self.bot.square.today.iter().filter(|remark| remark.seat == self.bot.me && what(remark.saying)).count()
    }

    fn is_cornered(&self) -> bool {
        self.hunted == Some(self.bot.me)
    }

    /// A townsperson names their role when it saves somebody, catches a liar or has become worth the risk.
    fn confession(&self) -> Option<RoleId> {
        let (bot, square) = (self.bot, self.bot.square);
        let role = bot.role.id;
        if self.is_cornered() || role == RoleId::CITIZEN {
            return self.is_cornered().then_some(role);
        }
        let robbed = !bot.role.has(Tag::Office) && square.claimants(role).count() >= square.room_for(role);
        let has_news = informs(role) && {
            let mut living = bot.clues();
            living.retain(|(seat, _)| square.alive[seat.index()]);
            let urgent = |&(seat, team): &(Seat, Team)| team == Team::Mafia || self.hunted == Some(seat);
            living.iter().any(urgent) || living.len() * 3 >= square.living().count()
        };
        (robbed || has_news).then_some(role)
    }

    /// True results that it has yet to share: of the living, and mafia first.
    fn reports(&self) -> Vec<Saying> {
        let (bot, square) = (self.bot, self.bot.square);
        let mut clues = bot.clues();
        clues.retain(|&(seat, team)| {
            square.alive[seat.index()]
                && square.findings_by(bot.me).all(|finding| finding.target != seat)
                && self.said(|saying| saying == Saying::Found(seat, team)) == 0
        });
        clues.sort_by_key(|&(seat, team)| (team == Team::Town, seat));
        clues.dedup();
        clues.truncate(FINDINGS_A_DAY.saturating_sub(self.said(|saying| matches!(saying, Saying::Found(..)))));
        clues.into_iter().map(|(seat, team)| Saying::Found(seat, team)).collect()
    }

    /// A mafioso takes a role when found out or cornered, and now and then unprovoked.
    fn bluff(&self) -> Option<RoleId> {
        let (bot, square) = (self.bot, self.bot.square);
        let nerve = bot.luck.draw(Question::Bluff, bot.me);
        let free = |role: &&Role| {
            role.team == Team::Town
                && !role.can(Trait::Provable)
                && !square.claimants(role.id).any(|claimant| bot.is_ally(claimant))
        };
        let roles = || square.rulebook.roles.iter().map(|card| Role::of(card.id)).filter(free).map(|role| role.id);
        if let Some(exposer) = square.exposer_of(bot.me) {
            let stolen = square.claims[exposer.index()].filter(|&role| roles().any(|free| free == role));
            if stolen.is_some() && nerve < 0.6 && square.alive[exposer.index()] {
                return stolen;
            }
        }
        let unclaimed = || roles().filter(|&role| square.claimants(role).count() < square.room_for(role));
        if self.is_cornered() {
            let pick = (bot.luck.draw(Question::Story, bot.me) * unclaimed().count() as f32) as usize;
            return unclaimed().nth(pick).filter(|_| nerve < 0.6).or(Some(RoleId::CITIZEN));
        }
        let daring = if self.one_lynch_wins() { 0.3 } else { 0.04 };
        (square.nights > 0 && nerve < daring).then(|| unclaimed().find(|&role| informs(role)))?
    }

    fn one_lynch_wins(&self) -> bool {
        let living = self.bot.square.living();
        2 * living.clone().filter(|&seat| self.bot.is_ally(seat)).count() + 2 >= living.count()
    }

    /// One false result a day. It frames somebody only when that is worth being caught for.
    fn invention(&self) -> Option<Saying> {
        let (bot, square) = (self.bot, self.bot.square);
        let told = square.findings_by(bot.me).count();
        if told >= square.nights || self.said(|saying| matches!(saying, Saying::Found(..))) > 0 {
            return None;
        }
        let fresh = |seat: &Seat| {
            *seat != bot.me
                && square.alive[seat.index()]
                && square.known[seat.index()].is_none()
                && square.findings_by(bot.me).all(|finding| finding.target != *seat)
        };
        if let Some(exposer) = square.exposer_of(bot.me).filter(fresh) {
            return Some(Saying::Found(exposer, Team::Mafia));
        }
        let framed = square.findings_by(bot.me).filter(|finding| finding.team == Team::Mafia).count();
        let frames = framed < square.mafia && (self.one_lynch_wins() || bot.luck.draw(Question::Story, bot.me) < 0.25);
        let among = square.seats().filter(fresh).filter(|&seat| !(frames && bot.is_ally(seat)));
        let target = best(among, |seat| bot.luck.draw(Question::Story, seat))?;
        Some(Saying::Found(target, if frames { Team::Mafia } else { Team::Town }))
    }

    fn denial(&self) -> Option<Saying> {
        let named = self.bot.square.today.iter().any(|remark| remark.saying.against() == Some(self.bot.me));
        let answered = self.said(|saying| matches!(saying, Saying::Deny | Saying::Claim(_))) > 0;
        ((named || self.is_cornered()) && !answered).then_some(Saying::Deny)
    }

    /// Somebody always opens the day, a few join in, and whoever changes their mind says so.
    fn accusation(&self, step: Step) -> Option<Saying> {
        let (bot, square) = (self.bot, self.bot.square);
        let is_accusation = |saying| matches!(saying, Saying::Accuse(..));
        let voices = square.today.iter().filter(|remark| is_accusation(remark.saying)).count();
        let own = square.today.iter().rev().filter(|remark| remark.seat == bot.me).find_map(|it| it.saying.against());
        let speaks = match own {
            Some(_) => step != Step::Speak && self.said(is_accusation) < ACCUSATIONS_A_DAY,
            None if square.stances.is_empty() => true,
            None if step == Step::Speak => voices < VOICES / 2 && bot.luck.draw(Question::Speak, bot.me) < 0.4,
            None => voices < VOICES && bot.luck.draw(Question::Speak, bot.me) < 0.6,
        };
        let target = speaks.then(|| bot.suspect(step))?.filter(|&target| own != Some(target))?;
        let reason = if bot.belief().doubts(target) {
            Reason::Lie
        } else if square.exposer_of(target).is_some() {
            Reason::Finding
        } else if square.stances.iter().any(|&(_, other)| other == target) {
            Reason::Crowd
        } else if square.record[target.index()] > 1.18 {
            Reason::Record
        } else {
            Reason::Hunch
        };
        Some(Saying::Accuse(target, reason))
    }

    /// One voice a day speaks up for somebody who is hunted against the evidence.
    fn defence(&self) -> Option<Saying> {
        let hunted = self.hunted.filter(|&hunted| hunted != self.bot.me)?;
        let defended = self.bot.square.today.iter().any(|remark| remark.saying == Saying::Vouch(hunted));
        (!defended && self.bot.belief().chance(hunted) < 0.08).then_some(Saying::Vouch(hunted))
    }
}
