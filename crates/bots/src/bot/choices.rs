//! How a smart bot answers its prompts.

use alibi_engine::{
    catalogue::{Ability, Question},
    results::TARGET,
};
use alibi_protocol::{Aim, Choice, Prompt, Seat};

use super::{
    context::{BotContext, SURE},
    rng::{Topic, best},
    targeting::Targeting,
    team::{self, claim_value},
    timing::BotStep,
};

/// How often a bot sits a turn out in a deadlock. Votes that tie and blocks that cancel would otherwise do so for ever.
const SKIP_RATE_IN_DEADLOCK: f32 = 0.3;

pub(super) fn choose(bot: &BotContext<'_>, prompt: &Prompt) -> Option<Choice> {
    let (public, ability) = (bot.public, bot.public.catalogue().ability(prompt.ability)?);
    // Only a vote is ever changed.
    let settled = prompt.pending.is_some() && !ability.is_ballot();
    let skips = || public.is_deadlocked() && bot.rng.draw(Topic::Deadlock, bot.me) < SKIP_RATE_IN_DEADLOCK;
    if settled || prompt.aim == Aim::Automatic || skips() {
        return None;
    }
    let chooser = Chooser { bot, prompt, ability };
    let targets = match Targeting::of(ability) {
        Targeting::Nobody => chooser.presses_button().then(Vec::new)?,
        Targeting::Vote => vec![bot.suspect(BotStep::Act).filter(|_| public.alive[bot.me.index()])?],
        Targeting::GroupKill => match team::plan(bot) {
            Some(Choice::Abstain) => return Some(Choice::Abstain),
            plan => vec![plan.and_then(|plan| plan.target()).or_else(|| chooser.attack_target())?],
        },
        Targeting::Raise => {
            let dead = prompt.targets.iter().copied().filter(|&seat| !bot.is_ally(seat));
            vec![best(dead, |seat| chooser.noise(seat))?]
        }
        Targeting::Attack => vec![chooser.attack_target()?],
        Targeting::Hinder => vec![chooser.enemy(None)?],
        Targeting::Guard => vec![chooser.guard_target()?],
        Targeting::Ask => vec![chooser.question_target()?],
        Targeting::Swap => chooser.with_an_enemy(chooser.guard_target())?,
        Targeting::Control => chooser.with_an_enemy(chooser.enemy(None))?,
    };
    targets.iter().all(|target| prompt.targets.contains(target)).then_some(Choice::Targets(targets))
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

    /// The living whom it may name, less its own side and whoever its team is about to kill.
    fn others(&self) -> impl Iterator<Item = Seat> {
        let bot = self.bot;
        let doomed = bot.role.is_in_team().then(|| team::plan(bot)?.target()).flatten();
        let is_other =
            move |seat: &Seat| bot.public.alive[seat.index()] && !bot.is_ally(*seat) && Some(*seat) != doomed;
        self.prompt.targets.iter().copied().filter(is_other)
    }

    fn with_an_enemy(&self, first: Option<Seat>) -> Option<Vec<Seat>> {
        Some(vec![first?, self.enemy(first)?])
    }

    /// A rescue is for a friend, and a scarce report waits until it has enough to tell.
    fn presses_button(&self) -> bool {
        let (bot, public) = (self.bot, self.bot.public);
        if self.ability.rescues() {
            let is_friend =
                |seat| if bot.role.is_hostile() { bot.is_ally(seat) } else { bot.belief().chance(seat) < SURE };
            return self.prompt.about.is_some_and(is_friend);
        }
        let unknown_dead = public.seats().filter(|&seat| !public.alive[seat.index()] && !bot.belief().knows(seat));
        unknown_dead.count() >= if self.prompt.uses == Some(1) && public.living().count() > 6 { 2 } else { 1 }
    }

    /// The one about whom an answer would help most. Only what somebody does by night is worth asking twice.
    fn question_target(&self) -> Option<Seat> {
        let belief = self.bot.belief();
        let is_nightly = matches!(self.ability.question(), Some(Question::Visited | Question::VotedToKill));
        let asked: Vec<Seat> = self.bot.screen.results().filter_map(|entry| entry.seat(TARGET)).collect();
        best(self.others(), |seat| {
            let open = belief.chance(seat) * (1.0 - belief.chance(seat));
            open + 0.1 * self.noise(seat) - f32::from(belief.knows(seat) || (!is_nightly && asked.contains(&seat)))
        })
    }

    /// The friend whom the other side would most like dead. Scarce uses wait for somebody who has stepped forward.
    fn guard_target(&self) -> Option<Seat> {
        let (bot, public) = (self.bot, self.bot.public);
        if bot.role.is_hostile() {
            let allies = self.prompt.targets.iter().copied().filter(|&seat| bot.is_ally(seat));
            return best(allies, |seat| bot.belief().chance(seat) + 0.4 * self.noise(seat));
        }
        let worth = |seat| (1.0 - bot.belief().chance(seat)) * (1.0 + claim_value(public, seat));
        let guard_target = best(self.others(), |seat| worth(seat) + 0.4 * self.noise(seat))?;
        (self.prompt.uses.is_none() || worth(guard_target) > 1.0 || public.living().count() <= 6)
            .then_some(guard_target)
    }

    /// Whom it gets in the way of: for the town its prime suspect, and for the others whoever claims the best power.
    fn enemy(&self, but: Option<Seat>) -> Option<Seat> {
        let bot = self.bot;
        let danger =
            |seat| if bot.role.is_hostile() { claim_value(bot.public, seat) } else { bot.belief().chance(seat) };
        best(self.others().filter(|&seat| Some(seat) != but), |seat| danger(seat) + 0.15 * self.noise(seat))
    }

    /// Whom it kills. A townsperson waits for one who is surely hostile, or until the game is nearly lost.
    fn attack_target(&self) -> Option<Seat> {
        let (bot, public) = (self.bot, self.bot.public);
        if bot.role.is_hostile() {
            return self.is_worth_it().then(|| team::victim(bot, self.others()))?;
        }
        let needed = match public.living().count() {
            _ if public.is_deadlocked() => 0.0,
            ..=2 => 0.0,
            3..=4 => 0.45,
            _ => SURE,
        };
        let belief = bot.belief();
        best(self.others(), |seat| belief.chance(seat) + 0.01 * self.noise(seat))
            .filter(|&it| belief.chance(it) >= needed)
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
