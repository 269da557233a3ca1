//! What a smart bot says by day. Every side has the same kinds of line.
//!
//! A liar invents its results here, and forges them afterwards. It never reads those that the game made up, which a
//! simulation does without.

use alibi_engine::catalogue::{Question, Role};
use alibi_protocol::{Faction, Proof, RoleId, Seat};

use super::{
    luck::{Topic, best},
    mind::Mind,
    pace::BotStep,
    talk::{Reason, Saying},
    targeting::{inquiry, investigates},
};

const FINDINGS_A_DAY: usize = 3;
const ACCUSATIONS_A_DAY: usize = 2;
/// Accusations in one day after which the rest of the city keeps its thoughts to itself.
const VOICES: usize = 5;

pub(super) fn by_day(mind: &Mind<'_>, step: BotStep) -> Vec<Saying> {
    let (public, lies) = (mind.public, mind.role.is_hostile());
    let speaker = Speaker { mind, hunted: public.hunted().filter(|&(_, by)| by > 1).map(|(seat, _)| seat) };
    let claimed = public.claims[mind.me.index()];
    let claim = if lies { claimed.is_none().then(|| speaker.bluff()).flatten() } else { speaker.confession() };
    let claim = claim.filter(|&role| claimed != Some(role));
    let mut sayings: Vec<Saying> = claim.map(Saying::Claim).into_iter().collect();
    match claim.or(claimed).and_then(|role| public.catalogue().find(role)) {
        // One whose side is public, as after rising, has no story left to tell.
        Some(_) if lies && public.known[mind.me.index()] == Some(true) => {}
        Some(role) if lies => sayings.extend(speaker.invention(role)),
        Some(role) if role.id == mind.role.id && investigates(role) => sayings.extend(speaker.reports()),
        _ => {}
    }
    if sayings.is_empty() {
        sayings.extend(speaker.denial().or_else(|| speaker.accusation(step)).or_else(|| speaker.defence()));
    }
    sayings
}

struct Speaker<'a> {
    mind: &'a Mind<'a>,
    /// The one who would be lynched, as things stand.
    hunted: Option<Seat>,
}

impl Speaker<'_> {
    fn said(&self, what: impl Fn(Saying) -> bool) -> usize {
        self.mind.public.today.iter().filter(|remark| remark.seat == self.mind.me && what(remark.saying)).count()
    }

    fn reported_today(&self) -> usize {
        self.said(|saying| saying.reports_on().is_some())
    }

    fn has_reported_on(&self, seat: Seat) -> bool {
        self.mind.public.findings_by(self.mind.me).any(|finding| finding.target == seat)
            || self.said(|saying| saying.reports_on() == Some(seat)) > 0
    }

    fn is_cornered(&self) -> bool {
        self.hunted == Some(self.mind.me)
    }

    /// What its true results say of the living: one report on each, and the guilty first.
    fn news(&self) -> Vec<(Seat, Saying)> {
        let (mind, public) = (self.mind, self.mind.public);
        let reports = mind.screen.results().flat_map(|entry| public.evidence.reports(entry));
        let mut news: Vec<_> = reports.filter_map(|report| Some((report.reports_on()?, report))).collect();
        news.retain(|&(seat, _)| public.alive[seat.index()] && seat != mind.me);
        news.sort_by_key(|&(seat, report)| (seat, report.against().is_none()));
        news.dedup_by_key(|&mut (seat, _)| seat);
        news.sort_by_key(|&(_, report)| report.against().is_none());
        news
    }

    /// A townsperson names their role when it saves somebody, catches a liar or has become worth the risk.
    fn confession(&self) -> Option<RoleId> {
        let (role, public) = (self.mind.role, self.mind.public);
        if self.is_cornered() || role.id == RoleId::CITIZEN {
            return self.is_cornered().then_some(role.id);
        }
        let robbed = !role.is_office() && public.claimants(role.id).count() >= public.room_for(role.id).max(1);
        let has_news = investigates(role) && {
            let news = self.news();
            let urgent = |&(seat, report): &(Seat, Saying)| report.against().is_some() || self.hunted == Some(seat);
            news.iter().any(urgent) || news.len() * 3 >= public.living().count()
        };
        (robbed || has_news).then_some(role.id)
    }

    /// True results that it has yet to share.
    fn reports(&self) -> impl Iterator<Item = Saying> {
        let fresh = self.news().into_iter().filter(|&(seat, _)| !self.has_reported_on(seat));
        fresh.map(|(_, report)| report).take(FINDINGS_A_DAY.saturating_sub(self.reported_today()))
    }

    /// A hostile bot takes a role when found out or cornered, and now and then unprovoked.
    fn bluff(&self) -> Option<RoleId> {
        let (mind, public) = (self.mind, self.mind.public);
        let nerve = mind.luck.draw(Topic::Bluff, mind.me);
        let free = |role: &&Role| {
            !role.is_hostile()
                && role.proof() != Proof::ByEffect
                && !public.claimants(role.id).any(|claimant| mind.is_ally(claimant))
        };
        let roles = || public.catalogue().roles().iter().filter(free);
        if let Some(exposer) = public.exposer_of(mind.me) {
            let stolen = public.claims[exposer.index()].filter(|&role| roles().any(|free| free.id == role));
            if stolen.is_some() && nerve < 0.6 && public.alive[exposer.index()] {
                return stolen;
            }
        }
        let unclaimed = || roles().filter(|role| public.claimants(role.id).count() < public.room_for(role.id));
        if self.is_cornered() {
            let pick = (mind.luck.draw(Topic::Story, mind.me) * unclaimed().count() as f32) as usize;
            return Some(unclaimed().nth(pick).filter(|_| nerve < 0.6).map_or(RoleId::CITIZEN, |role| role.id));
        }
        let daring = if self.one_lynch_wins() { 0.3 } else { 0.04 };
        // A true holder steps forward only with something to tell.
        (nerve < daring).then(|| unclaimed().find(|role| self.invention(role).is_some()))?.map(|role| role.id)
    }

    fn one_lynch_wins(&self) -> bool {
        2 * self.mind.living_allies() + 2 >= self.mind.public.living().count()
    }

    /// One false result a day, of a kind that this role could have. It frames somebody only when that is worth being
    /// caught for.
    fn invention(&self, role: &Role) -> Option<Saying> {
        let (mind, public) = (self.mind, self.mind.public);
        let (ability, question) = inquiry(role)?;
        let slots = public.rulebook.mix.slots.iter().filter(|slot| slot.role == role.id);
        let uses = slots.map(|slot| ability.limit(&role.params_with(&slot.params)).unwrap_or(u32::MAX)).max();
        let told = public.findings_by(mind.me).count();
        if told >= public.nights.min(uses.unwrap_or(u32::MAX) as usize) || self.reported_today() > 0 {
            return None;
        }
        let victim = match question {
            Question::Visited => {
                let victims = public.evidence.history.victims(public.turn);
                Some(victims.into_iter().find(|victim| !public.alive[victim.index()])?)
            }
            _ => None,
        };
        let frame = |seat| victim.map_or(Saying::Found(seat, Faction::MAFIA), |victim| Saying::Followed(seat, victim));
        let fresh = |&seat: &Seat| {
            seat != mind.me
                && public.alive[seat.index()]
                && public.known[seat.index()].is_none()
                && !self.has_reported_on(seat)
        };
        if let Some(exposer) = public.exposer_of(mind.me).filter(fresh) {
            return Some(frame(exposer));
        }
        let framed = public.findings_by(mind.me).filter(|finding| finding.guilty).count();
        let frames = framed < public.hostile && (self.one_lynch_wins() || mind.luck.draw(Topic::Story, mind.me) < 0.25);
        let among = public.seats().filter(fresh).filter(|&seat| !(frames && mind.is_ally(seat)));
        let target = best(among, |seat| mind.luck.draw(Topic::Story, seat))?;
        // Seeing somebody stay at home clears nobody.
        if frames { Some(frame(target)) } else { victim.is_none().then_some(Saying::Found(target, Faction::TOWN)) }
    }

    fn denial(&self) -> Option<Saying> {
        let named = self.mind.public.today.iter().any(|remark| remark.saying.against() == Some(self.mind.me));
        let answered = self.said(|saying| matches!(saying, Saying::Deny | Saying::Claim(_))) > 0;
        ((named || self.is_cornered()) && !answered).then_some(Saying::Deny)
    }

    /// Somebody always opens the day, a few join in, and whoever changes their mind says so.
    fn accusation(&self, step: BotStep) -> Option<Saying> {
        let (mind, public) = (self.mind, self.mind.public);
        let is_accusation = |saying| matches!(saying, Saying::Accuse(..));
        let voices = public.today.iter().filter(|remark| is_accusation(remark.saying)).count();
        let own = public.today.iter().rev().filter(|remark| remark.seat == mind.me).find_map(|it| it.saying.against());
        let speaks = match own {
            Some(_) => step != BotStep::Speak && self.said(is_accusation) < ACCUSATIONS_A_DAY,
            None if public.stances.is_empty() => true,
            None if step == BotStep::Speak => voices < VOICES / 2 && mind.luck.draw(Topic::Speak, mind.me) < 0.4,
            None => voices < VOICES && mind.luck.draw(Topic::Speak, mind.me) < 0.6,
        };
        let target = speaks.then(|| mind.suspect(step))?.filter(|&target| own != Some(target))?;
        let reason = if mind.belief().doubts(target) {
            Reason::Lie
        } else if public.exposer_of(target).is_some() {
            Reason::Finding
        } else if public.stances.iter().any(|&(_, other)| other == target) {
            Reason::Crowd
        } else if public.record[target.index()] > 1.18 {
            Reason::Record
        } else {
            Reason::Hunch
        };
        Some(Saying::Accuse(target, reason))
    }

    /// One voice a day speaks up for somebody who is hunted against the evidence.
    fn defence(&self) -> Option<Saying> {
        let hunted = self.hunted.filter(|&hunted| hunted != self.mind.me)?;
        let defended = self.mind.public.today.iter().any(|remark| remark.saying == Saying::Vouch(hunted));
        (!defended && self.mind.belief().chance(hunted) < 0.08).then_some(Saying::Vouch(hunted))
    }
}
