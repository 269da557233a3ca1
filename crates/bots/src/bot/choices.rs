//! How a smart bot answers its prompts.

use alibi_engine::{
    catalogue::{Ability, Question},
    results::TARGET,
};
use alibi_protocol::{Aim, Choice, Prompt, Seat};

use super::{
    luck::{Topic, best},
    mind::{Mind, SURE},
    pace::BotStep,
    targeting::Targeting,
    team::{self, standing},
};

/// How often a bot sits a turn out in a deadlock. Votes that tie and blocks that cancel would otherwise do so for ever.
const GIVES_WAY: f32 = 0.3;

pub(super) fn choose(mind: &Mind<'_>, prompt: &Prompt) -> Option<Choice> {
    let (public, ability) = (mind.public, mind.public.catalogue().ability(prompt.ability)?);
    // Only a vote is ever changed.
    let settled = prompt.pending.is_some() && !ability.is_ballot();
    let gives_way = || public.is_deadlocked() && mind.luck.draw(Topic::Deadlock, mind.me) < GIVES_WAY;
    if settled || prompt.aim == Aim::Automatic || gives_way() {
        return None;
    }
    let chooser = Chooser { mind, prompt, ability };
    let targets = match Targeting::of(ability) {
        Targeting::Nobody => chooser.presses().then(Vec::new)?,
        Targeting::Vote => vec![mind.suspect(BotStep::Act).filter(|_| public.alive[mind.me.index()])?],
        Targeting::GroupKill => match team::plan(mind) {
            Some(Choice::Abstain) => return Some(Choice::Abstain),
            plan => vec![plan.and_then(|plan| plan.target()).or_else(|| chooser.prey())?],
        },
        Targeting::Raise => {
            let dead = prompt.targets.iter().copied().filter(|&seat| !mind.is_ally(seat));
            vec![best(dead, |seat| chooser.whim(seat))?]
        }
        Targeting::Attack => vec![chooser.prey()?],
        Targeting::Hinder => vec![chooser.enemy(None)?],
        Targeting::Guard => vec![chooser.ward()?],
        Targeting::Ask => vec![chooser.riddle()?],
        Targeting::Swap => chooser.with_an_enemy(chooser.ward())?,
        Targeting::Control => chooser.with_an_enemy(chooser.enemy(None))?,
    };
    targets.iter().all(|target| prompt.targets.contains(target)).then_some(Choice::Targets(targets))
}

struct Chooser<'a> {
    mind: &'a Mind<'a>,
    prompt: &'a Prompt,
    ability: &'a Ability,
}

impl Chooser<'_> {
    fn whim(&self, seat: Seat) -> f32 {
        self.mind.luck.draw(Topic::Aim, seat)
    }

    /// The living whom it may name, less its own side and whoever its team is about to kill.
    fn others(&self) -> impl Iterator<Item = Seat> {
        let mind = self.mind;
        let doomed = mind.role.is_in_team().then(|| team::plan(mind)?.target()).flatten();
        let is_other =
            move |seat: &Seat| mind.public.alive[seat.index()] && !mind.is_ally(*seat) && Some(*seat) != doomed;
        self.prompt.targets.iter().copied().filter(is_other)
    }

    fn with_an_enemy(&self, first: Option<Seat>) -> Option<Vec<Seat>> {
        Some(vec![first?, self.enemy(first)?])
    }

    /// A rescue is for a friend, and a scarce report waits until it has enough to tell.
    fn presses(&self) -> bool {
        let (mind, public) = (self.mind, self.mind.public);
        if self.ability.rescues() {
            let is_friend =
                |seat| if mind.role.is_hostile() { mind.is_ally(seat) } else { mind.belief().chance(seat) < SURE };
            return self.prompt.about.is_some_and(is_friend);
        }
        let unknown_dead = public.seats().filter(|&seat| !public.alive[seat.index()] && !mind.belief().knows(seat));
        unknown_dead.count() >= if self.prompt.uses == Some(1) && public.living().count() > 6 { 2 } else { 1 }
    }

    /// The one about whom an answer would help most. Only what somebody does by night is worth asking twice.
    fn riddle(&self) -> Option<Seat> {
        let belief = self.mind.belief();
        let is_nightly = matches!(self.ability.question(), Some(Question::Visited | Question::VotedToKill));
        let asked: Vec<Seat> = self.mind.screen.results().filter_map(|entry| entry.seat(TARGET)).collect();
        best(self.others(), |seat| {
            let open = belief.chance(seat) * (1.0 - belief.chance(seat));
            open + 0.1 * self.whim(seat) - f32::from(belief.knows(seat) || (!is_nightly && asked.contains(&seat)))
        })
    }

    /// The friend whom the other side would most like dead. Scarce uses wait for somebody who has stepped forward.
    fn ward(&self) -> Option<Seat> {
        let (mind, public) = (self.mind, self.mind.public);
        if mind.role.is_hostile() {
            let allies = self.prompt.targets.iter().copied().filter(|&seat| mind.is_ally(seat));
            return best(allies, |seat| mind.belief().chance(seat) + 0.4 * self.whim(seat));
        }
        let worth = |seat| (1.0 - mind.belief().chance(seat)) * (1.0 + standing(public, seat));
        let ward = best(self.others(), |seat| worth(seat) + 0.4 * self.whim(seat))?;
        (self.prompt.uses.is_none() || worth(ward) > 1.0 || public.living().count() <= 6).then_some(ward)
    }

    /// Whom it gets in the way of: for the town its prime suspect, and for the others whoever claims the best power.
    fn enemy(&self, but: Option<Seat>) -> Option<Seat> {
        let mind = self.mind;
        let danger =
            |seat| if mind.role.is_hostile() { standing(mind.public, seat) } else { mind.belief().chance(seat) };
        best(self.others().filter(|&seat| Some(seat) != but), |seat| danger(seat) + 0.15 * self.whim(seat))
    }

    /// Whom it kills. A townsperson waits for one who is surely hostile, or until the game is nearly lost.
    fn prey(&self) -> Option<Seat> {
        let (mind, public) = (self.mind, self.mind.public);
        if mind.role.is_hostile() {
            return self.is_worth_it().then(|| team::victim(mind, self.others()))?;
        }
        let needed = match public.living().count() {
            _ if public.is_deadlocked() => 0.0,
            ..=2 => 0.0,
            3..=4 => 0.45,
            _ => SURE,
        };
        let belief = mind.belief();
        best(self.others(), |seat| belief.chance(seat) + 0.01 * self.whim(seat))
            .filter(|&it| belief.chance(it) >= needed)
    }

    /// A grave act may cost its own life, so it is for one who is found out, and never for the last of a side.
    fn is_worth_it(&self) -> bool {
        let (public, allies) = (self.mind.public, self.mind.living_allies());
        let clinches = allies + 1 >= public.living().count() - allies;
        let found_out = public.exposer_of(self.mind.me).is_some();
        !self.ability.is_grave() || (allies > 1 && (clinches || found_out)) || public.is_deadlocked()
    }
}
