//! One seat's view, built up from what it may know. Nothing here starts from the whole state and strips it.

use std::collections::BTreeMap;

use alibi_view::{
    Aim, Ballot, Ballots, Choice, Entry, GameView, Half, Hand, KindId, Message, Pending, Phase, Prompt, RoleId,
    Rulebook, Seat, Trigger,
};

use super::Game;
use crate::{
    ability::{Ability, Target, Trait, USES},
    chronicle::Chronicle,
    count::Count,
    kind::{Audience, place},
    news,
    role::Role,
    roles::{ABILITIES, save::WINDOW, vote::VOTE},
};

impl Game {
    /// `None` is a spectator.
    pub fn view(&self, viewer: Option<Seat>) -> GameView {
        let seat = viewer.filter(|&seat| self.known(seat).is_ok());
        self.view_under(seat.map(|seat| (seat, self.assumed(seat))))
    }

    /// What a seat would be sent under a role that its phone has.
    pub(crate) fn view_under(&self, viewer: Option<(Seat, RoleId)>) -> GameView {
        let by_day = self.clock.phase == Phase::Day;
        let alive = match viewer {
            Some((seat, _)) if !self.is_over() => self.alive_as_shown(seat),
            _ => self.seats().map(|seat| self.publicly_alive(seat)).collect(),
        };
        GameView {
            rulebook: self.charter.rulebook.clone(),
            clock: self.clock,
            ready: self.publicly_living().filter(|&seat| by_day && self.resident(seat).ready).collect(),
            ballots: self.open_ballots(),
            feed: viewer.map_or_else(|| self.news.clone(), |(seat, role)| self.feed(seat, role)),
            hand: viewer.map(|(seat, role)| self.hand(seat, Role::of(role), &alive, Ability::is_prompted)),
            ending: self.is_over().then(|| self.ending(self.winner)),
            alive,
        }
    }

    pub(crate) fn feed(&self, seat: Seat, role: RoleId) -> Vec<Entry> {
        let phone = &self.phones[seat.index()];
        let mut feed = [phone.news.as_deref().unwrap_or(&self.news), &phone.persona(role).feed].concat();
        feed.sort_by_cached_key(place);
        feed
    }

    pub(crate) fn alive_by_feed(&self, seat: Seat) -> Vec<bool> {
        match &self.phones[seat.index()].news {
            Some(news) => Chronicle::read(&self.charter.rulebook, self.charter.players, news).alive(),
            None => self.seats().map(|seat| self.publicly_alive(seat)).collect(),
        }
    }

    fn alive_as_shown(&self, seat: Seat) -> Vec<bool> {
        let mut alive = self.alive_by_feed(seat);
        for (marked, &mark) in &self.phones[seat.index()].marks {
            alive[marked.index()] = mark;
        }
        alive
    }

    /// The day's running count, which is the same in every view.
    pub fn open_ballots(&self) -> Vec<Ballot> {
        if self.clock.phase != Phase::Day || self.options().ballots != Ballots::Open {
            return Vec::new();
        }
        let votes = self.valid(&VOTE);
        let leaders = votes.iter().map(|vote| &vote.choice).collect::<Count>().leaders();
        let mut voters: BTreeMap<Option<Seat>, Vec<Seat>> = BTreeMap::new();
        for vote in &votes {
            let abstains = (vote.choice == Choice::Abstain).then_some(None);
            for target in vote.choice.targets().iter().copied().map(Some).chain(abstains) {
                voters.entry(target).or_default().push(vote.seat);
            }
        }
        let leads = |target: Option<Seat>| target.map_or(leaders.is_empty(), |target| leaders.contains(&target));
        let ballot = |(target, voters)| Ballot { target, voters, leading: leads(target) };
        let mut ballots: Vec<Ballot> = voters.into_iter().map(ballot).collect();
        ballots.sort_by_key(Ballot::place);
        ballots
    }

    /// It has a prompt for each ability that is `asked`.
    pub(super) fn hand(
        &self,
        seat: Seat,
        role: &'static Role,
        alive: &[bool],
        asked: impl Fn(&Ability) -> bool,
    ) -> Hand {
        let phone = &self.phones[seat.index()];
        let persona = phone.persona(role.id);
        let mut abilities: Vec<&Ability> = role.abilities.iter().copied().filter(|a| asked(a)).collect();
        abilities.sort_by_key(|ability| self.urgency(ability));
        let mut params = persona.params.clone();
        if let Some((uses, ability)) = params.get_mut(&USES).zip(abilities.iter().find(|a| a.counts_uses())) {
            *uses = persona.uses.get(&ability.id).copied();
        }
        let Rulebook { scheduled, window_seconds, .. } = *self.charter.rulebook;
        if let Some(window) = params.get_mut(&WINDOW).filter(|_| scheduled) {
            *window = window_seconds;
        }
        let has_a_say =
            !scheduled && self.publicly_alive(seat) && matches!(self.clock.phase, Phase::Day | Phase::Night);
        Hand {
            seat,
            role: role.id,
            params,
            envelope: phone.envelope(self.options().covers).filter(|_| !self.is_over()),
            prompts: abilities.into_iter().map(|ability| self.prompt(seat, role, ability, alive)).collect(),
            team: role.knows_team().then(|| phone.team.clone()),
            ready: has_a_say.then_some(self.resident(seat).ready),
            forgeable: if self.charter.pretends() && !self.is_over() { self.kinds_under(role) } else { Vec::new() },
        }
    }

    fn urgency(&self, ability: &Ability) -> u8 {
        let half = self.charter.half(self.clock.turn);
        match ability.trigger {
            Trigger::Window if self.clock.phase == Phase::Window => 0,
            Trigger::Dusk | Trigger::Dawn | Trigger::Both if ability.fires_after(half) => 1,
            Trigger::Window if half == Half::Night => 1,
            _ => 2,
        }
    }

    pub(crate) fn prompt(&self, seat: Seat, role: &Role, ability: &Ability, alive: &[bool]) -> Prompt {
        let uses = self.phones[seat.index()].persona(role.id).uses.get(&ability.id).copied();
        let aim = match ability.target {
            _ if ability.is(Trait::AutomaticWhenUnlimited) && uses.is_none() => Aim::Automatic,
            Target::Nobody => Aim::Button,
            Target::ManyLiving => Aim::Many,
            _ => Aim::One,
        };
        let named = |target: &Seat| self.may_name(seat, ability, *target, alive[target.index()]).is_ok();
        let mut targets = Vec::new();
        if ability.target != Target::Nobody {
            targets.extend(self.seats());
            targets.retain(named);
        }
        let mut closed = self.may_use(seat, role, ability).err().map(Message::from);
        let about = ability.about.filter(|_| closed.is_none()).map(|about| about(self, seat, role.id));
        match about {
            Some(None) => closed = Some(Message::new("refusal.nobody_to_save")),
            Some(Some(about)) if about == seat => closed = Some(Message::new("refusal.you_are_the_victim")),
            _ => {}
        }
        let pending = self.resident(seat).pending(role.id, ability.id);
        Prompt {
            ability: ability.id,
            trigger: ability.trigger,
            aim,
            targets,
            may_abstain: ability.is(Trait::Ballot),
            grave: ability.is(Trait::Grave),
            uses,
            counts_uses: ability.counts_uses(),
            closed,
            about: about.flatten(),
            pending: pending.map(|action| Pending { choice: action.choice.clone(), fuse: action.fuse }),
        }
    }

    /// The kinds of result that could really arrive under a role in this city, its own first.
    pub(crate) fn kinds_under(&self, role: &Role) -> Vec<KindId> {
        let own = role.abilities.iter().flat_map(|ability| ability.results).filter(|k| k.audience == Audience::Role);
        let of_city = ABILITIES.iter().filter(|ability| self.charter.has(ability)).flat_map(|ability| ability.results);
        let shared = of_city.filter(|kind| kind.audience != Audience::Role).chain(news::KINDS);
        own.chain(shared).map(|kind| kind.id).filter(|&kind| kind != news::VICTORY.id).collect()
    }
}
