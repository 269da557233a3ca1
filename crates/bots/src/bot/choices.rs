//! How a smart bot answers its prompts.

use alibi_engine::{
    catalogue::{Ability, Passive, Question},
    results::{TARGET, TARGETS},
};
use alibi_protocol::{Aim, Choice, Faction, Goal, Prompt, RoleId, Seat, Trigger};

use super::{
    buttons,
    context::{BotContext, SURE, claim_value},
    marks,
    rng::{Topic, best},
    targeting::{Button, Targeting, guards},
    team, vote,
};

/// How often a bot sits a turn out in a deadlock. Votes that tie and blocks that cancel would otherwise do so for ever.
const SKIP_RATE_IN_DEADLOCK: f32 = 0.3;

/// Its answer to each prompt that it wants to answer.
pub(super) fn choices<'a>(bot: &BotContext<'a>) -> Vec<(&'a Prompt, Choice)> {
    let mut choices: Vec<_> = bot.screen.prompts().filter_map(|prompt| Some((prompt, choose(bot, prompt)?))).collect();
    if bot.role.has(Passive::OneAction) {
        let own = |prompt: &Prompt| bot.role.ability(prompt.ability).filter(|ability| ability.is_own_by_night());
        // A fire that is due comes first, and the other abilities take turns.
        let rank = |(at, (prompt, _)): (u16, &(&Prompt, Choice))| {
            let is_fire = Targeting::of(own(prompt)?) == Targeting::Button(Button::Ignite);
            Some((f32::from(is_fire) + bot.rng.draw(Topic::Ability, Seat(at)), prompt.ability))
        };
        let first = (0..).zip(&choices).filter_map(rank).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id);
        let has_acted = bot.screen.prompts().any(|prompt| own(prompt).is_some() && prompt.pending.is_some());
        choices.retain(|(prompt, _)| own(prompt).is_none() || (!has_acted && Some(prompt.ability) == first));
    }
    choices
}

fn choose(bot: &BotContext<'_>, prompt: &Prompt) -> Option<Choice> {
    let (public, ability) = (bot.public, bot.public.catalogue().ability(prompt.ability)?);
    // Only a vote or an aim is ever changed.
    let settled = prompt.pending.is_some() && !ability.is_ballot() && ability.trigger != Trigger::Death;
    let skips = || public.is_deadlocked() && bot.rng.draw(Topic::Deadlock, bot.me) < SKIP_RATE_IN_DEADLOCK;
    if settled || prompt.aim == Aim::Automatic || skips() {
        return None;
    }
    let chooser = Chooser { bot, prompt, ability };
    let choice = match Targeting::of(ability) {
        Targeting::Vote => vote::ballot(bot, prompt)?,
        Targeting::GroupKill => team::plan(bot).or_else(|| chooser.attack_target().map(Choice::from))?,
        Targeting::SecondKill => team::second_plan(bot, prompt)?,
        Targeting::Carry => team::carrier(bot, prompt)?.into(),
        Targeting::Button(button) => buttons::presses(bot, prompt, button).then(|| Choice::Targets(Vec::new()))?,
        Targeting::Raise => {
            let dead = prompt.targets.iter().copied().filter(|&seat| !bot.is_ally(seat));
            best(dead, |seat| chooser.noise(seat))?.into()
        }
        Targeting::Inherit => chooser.predecessor()?.into(),
        Targeting::Parting if bot.opposes_town() => team::victim(bot, chooser.others())?.into(),
        Targeting::Parting => chooser.prime_suspect(0.01)?.into(),
        Targeting::Attack => chooser.attack_target()?.into(),
        Targeting::Dose => chooser.dose_target()?.into(),
        Targeting::Convert => chooser.convert_target()?.into(),
        Targeting::Swap => chooser.with_an_enemy(chooser.guard_target())?,
        Targeting::Control => chooser.with_an_enemy(chooser.enemy(None))?,
        Targeting::Mark => chooser.mark_targets()?,
        Targeting::Anybody => chooser.top(chooser.living(), |seat| chooser.noise(seat))?,
        Targeting::Clean if bot.role.is_in_team() => chooser.doomed()?.into(),
        Targeting::Clean | Targeting::Watch => chooser.likely_victim()?.into(),
        Targeting::Hinder => chooser.enemy(None)?.into(),
        Targeting::Frame => chooser.prime_suspect(0.15)?.into(),
        Targeting::Lodge => chooser.host()?.into(),
        Targeting::Guard => chooser.guard_target()?.into(),
        Targeting::Compare => chooser.comparison()?,
        Targeting::Ask => chooser.question_target()?.into(),
    };
    let is_offered = choice.targets().iter().all(|target| prompt.targets.contains(target));
    (is_offered && (choice != Choice::Abstain || prompt.may_abstain)).then_some(choice)
}

struct Chooser<'a> {
    bot: &'a BotContext<'a>,
    prompt: &'a Prompt,
    ability: &'a Ability,
}

impl Chooser<'_> {
    fn noise(&self, seat: Seat) -> f32 {
        self.bot.rng.draw(Topic::Aim, seat)
    }

    /// Whom its team is about to kill.
    fn doomed(&self) -> Option<Seat> {
        self.bot.role.is_in_team().then(|| team::plan(self.bot)?.target())?
    }

    /// The living whom it may name, less itself.
    fn living(&self) -> impl Iterator<Item = Seat> {
        let bot = self.bot;
        self.prompt.targets.iter().copied().filter(move |&seat| bot.public.alive[seat.index()] && seat != bot.me)
    }

    /// The same, less its own side, a quarry that it needs alive, and whoever its team is about to kill.
    fn others(&self) -> impl Iterator<Item = Seat> {
        let (bot, spared) = (self.bot, [self.doomed(), self.bot.quarry()]);
        self.living().filter(move |&seat| !bot.is_ally(seat) && !spared.contains(&Some(seat)))
    }

    /// The best one or two, as the prompt asks.
    fn top(&self, among: impl Iterator<Item = Seat>, score: impl Fn(Seat) -> f32) -> Option<Choice> {
        let among: Vec<Seat> = among.collect();
        let first = best(among.iter().copied(), &score)?;
        if self.prompt.aim != Aim::Two {
            return Some(first.into());
        }
        Some(Choice::Targets(vec![first, best(among.into_iter().filter(|&seat| seat != first), score)?]))
    }

    fn with_an_enemy(&self, first: Option<Seat>) -> Option<Choice> {
        Some(Choice::Targets(vec![first?, self.enemy(first)?]))
    }

    fn prime_suspect(&self, whim: f32) -> Option<Seat> {
        best(self.others(), |seat| self.bot.belief().chance(seat) + whim * self.noise(seat))
    }

    /// The one about whom an answer would help most. Only what somebody does by night is worth asking twice.
    fn question_target(&self) -> Option<Seat> {
        let belief = self.bot.belief();
        let is_nightly = matches!(self.ability.question(), Some(Question::Visited | Question::VotedToKill));
        let results = self.bot.screen.results();
        let asked: Vec<Seat> =
            results.flat_map(|entry| [TARGET, TARGETS].map(|it| entry.seats(it))).flatten().collect();
        best(self.others(), |seat| {
            let open = belief.chance(seat) * (1.0 - belief.chance(seat));
            open + 0.1 * self.noise(seat) - f32::from(belief.knows(seat) || (!is_nightly && asked.contains(&seat)))
        })
    }

    /// A comparison tells most of one resident when the other's side is nearly certain.
    fn comparison(&self) -> Option<Choice> {
        let (belief, unknown) = (self.bot.belief(), self.question_target()?);
        let certainty = |seat| (belief.chance(seat) - 0.5).abs() + 0.02 * self.noise(seat);
        Some(Choice::Targets(vec![unknown, best(self.living().filter(|&seat| seat != unknown), certainty)?]))
    }

    /// How much the killers would like a resident dead.
    fn worth(&self, seat: Seat) -> f32 {
        (1.0 - self.bot.belief().chance(seat)) * (1.0 + claim_value(self.bot.public, seat))
    }

    fn likely_victim(&self) -> Option<Seat> {
        best(self.living(), |seat| self.worth(seat) + 0.4 * self.noise(seat))
    }

    /// The friend whom the other side would most like dead. Scarce uses wait for somebody who has stepped forward.
    fn guard_target(&self) -> Option<Seat> {
        let (bot, public) = (self.bot, self.bot.public);
        if bot.role.is_hostile() {
            let allies = self.prompt.targets.iter().copied().filter(|&seat| bot.is_ally(seat));
            return best(allies, |seat| bot.belief().chance(seat) + 0.4 * self.noise(seat));
        }
        let itself = (bot.role.goal != Goal::Survive || bot.stands_out()).then_some(bot.me);
        let mut dearest = [bot.quarry(), itself, bot.screen.lover].into_iter().flatten();
        dearest.find(|seat| self.prompt.targets.contains(seat)).or_else(|| {
            let is_due = |&seat: &Seat| self.prompt.uses.is_none() || self.worth(seat) > 1.0;
            self.likely_victim().filter(|seat| is_due(seat) || public.living().count() <= 6)
        })
    }

    /// It stays at home while that is the smaller risk.
    fn host(&self) -> Option<Seat> {
        let (bot, living) = (self.bot, self.bot.public.living().count() as f32);
        let risk = |seat| bot.belief().chance(seat) + 0.2 * claim_value(bot.public, seat);
        let hosts = self.living().filter(|&seat| !(bot.role.is_hostile() && bot.is_ally(seat)));
        let at_home = if bot.stands_out() { 0.6 } else { 1.5 / living };
        best(hosts, |seat| 0.05 * self.noise(seat) - risk(seat)).filter(|&host| risk(host) < at_home)
    }

    /// Whom it gets in the way of: for the town its prime suspect, and for the others whoever has the best power.
    fn enemy(&self, but: Option<Seat>) -> Option<Seat> {
        let bot = self.bot;
        let danger = |seat| if bot.opposes_town() { bot.value_of(seat) } else { bot.belief().chance(seat) };
        best(self.others().filter(|&seat| Some(seat) != but), |seat| danger(seat) + 0.15 * self.noise(seat))
    }

    /// Those without its mark come first. Where all seem to have it, one was led astray, so the oldest are made again.
    fn mark_targets(&self) -> Option<Choice> {
        let (bot, marked) = (self.bot, marks::last_marked(self.bot));
        let score = |seat: Seat| match marked[seat.index()] {
            Some(dawn) => -1.0 - f32::from(dawn.0),
            // A mark is wasted on somebody who is about to be lynched.
            None => 1.0 - bot.belief().chance(seat) + 0.5 * self.noise(seat),
        };
        match bot.role.goal {
            Goal::CharmAll => self.top(self.living(), score),
            _ if bot.opposes_town() => self.top(self.others(), score),
            _ => self.top(self.others().filter(|&seat| bot.belief().chance(seat) >= SURE), score),
        }
    }

    /// The dead resident with the best role, as far as that is known. It waits for a power while the city is large.
    fn predecessor(&self) -> Option<Seat> {
        let (bot, public) = (self.bot, self.bot.public);
        let worth = |seat: Seat| match public.claim(seat) {
            Some(role) if bot.role.goal != Goal::Inherited && role.faction != bot.role.faction => -1.0,
            Some(role) if role.faction == Faction::TOWN && role.id != RoleId::CITIZEN => claim_value(public, seat),
            _ if bot.role.goal != Goal::Inherited => -1.0,
            Some(role) if role.goal == Goal::Inherited => -1.0,
            Some(_) => 0.0,
            None => 0.2,
        };
        let needed = if public.living().count() > 6 && public.nights < 2 { 0.1 } else { 0.0 };
        let dead = self.prompt.targets.iter().copied();
        best(dead, |seat| worth(seat) + 0.1 * self.noise(seat)).filter(|&seat| worth(seat) >= needed)
    }

    /// Only a townsperson can be won over, and one whom the city trusts is worth most.
    fn convert_target(&self) -> Option<Seat> {
        let bot = self.bot;
        let score =
            |seat| (1.0 - bot.belief().chance(seat)) * (1.0 + 0.3 * bot.value_of(seat)) + 0.3 * self.noise(seat);
        if !self.ability.replaces_kill {
            return best(self.others(), score);
        }
        // The team's victim is lost to the town either way. A first night without a death would give the trick away.
        let is_time = bot.public.nights > 0 || bot.public.exposer_of(bot.me).is_some() || self.noise(bot.me) < 0.3;
        self.doomed().filter(|&seat| is_time && bot.belief().chance(seat) < 0.5)
    }

    /// A dose gets past tonight's protection, but costs a night, which the team cannot spare near the end.
    fn dose_target(&self) -> Option<Seat> {
        let (bot, public, victim) = (self.bot, self.bot.public, self.doomed()?);
        let may_be_guarded = claim_value(public, victim) > 0.0 && public.catalogue().roles().iter().any(guards);
        let has_time = public.living().count() > 2 * bot.living_allies() + 3;
        (has_time && self.noise(bot.me) < if may_be_guarded { 0.6 } else { 0.2 }).then_some(victim)
    }

    /// Whom it kills. A townsperson waits for one who is surely hostile, or until the game is nearly lost.
    fn attack_target(&self) -> Option<Seat> {
        let (bot, public) = (self.bot, self.bot.public);
        if bot.opposes_town() {
            return self.is_worth_it().then(|| team::victim(bot, self.others()))?;
        }
        let needed = match public.living().count() {
            _ if public.is_deadlocked() => 0.0,
            ..=2 => 0.0,
            3..=4 => 0.45,
            _ => SURE,
        };
        self.prime_suspect(0.01).filter(|&it| bot.belief().chance(it) >= needed)
    }

    /// A shot or a bomb may cost the bot's own life. It is for a bot that is found out or about to win, and never for
    /// the last of a side.
    fn is_worth_it(&self) -> bool {
        let (public, allies) = (self.bot.public, self.bot.living_allies());
        let clinches = allies + 1 >= public.living().count() - allies;
        let found_out = public.exposer_of(self.bot.me).is_some();
        !self.ability.is_shot_or_blast() || (allies > 1 && (clinches || found_out)) || public.is_deadlocked()
    }
}
