//! The pending choices that Build my alibi adds, so that every role looks in use. They never count.

use alibi_view::{Aim, Choice, Prompt, Seat, Trick, Trigger};
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    ability::{Ability, Target},
    chance::Dice,
    chronicle::Chronicle,
    game::{Action, Game, Standing},
    instinct::Instinct,
    role::Role,
};

impl Game {
    /// A bomb or a shot gets none: the onlooker would see it come to nothing.
    pub(super) fn add_decoys(&mut self, seat: Seat, role: &Role, chronicle: &Chronicle, dice: &mut Dice) {
        let phone = &self.phones[seat.index()];
        let team = role.knows_team().then_some(phone.team.as_slice());
        let instinct = Instinct::new(seat, team, &phone.persona(role.id).feed, chronicle);
        let alive = chronicle.alive();
        let waits = |ability: &&&Ability| {
            matches!(ability.trigger, Trigger::Dusk | Trigger::Dawn | Trigger::Both | Trigger::TimerThenDawn)
        };
        for ability in role.abilities.iter().filter(waits) {
            let mut prompt = self.prompt(seat, role, ability, &alive);
            prompt.targets.retain(|target| ability.target == Target::Dead || alive[target.index()]);
            let idle = prompt.pending.is_none() && prompt.closed.is_none() && prompt.uses != Some(0);
            let Some(choice) = idle.then(|| choose(&prompt, ability, &instinct, dice)).flatten() else { continue };
            let (role, ability) = (role.id, ability.id);
            self.note_trick(seat, role, Trick::Decoy { ability, choice: choice.clone() });
            let decoy = Action { role, ability, choice, standing: Standing::Decoy, fuse: None };
            self.resident_mut(seat).pending.push(decoy);
        }
    }
}

fn choose(prompt: &Prompt, ability: &Ability, instinct: &Instinct, dice: &mut Dice) -> Option<Choice> {
    let picks = match prompt.aim {
        Aim::Automatic => return None,
        Aim::Button => return Some(Choice::Targets(Vec::new())),
        _ if prompt.may_abstain && ability.trigger == Trigger::Dusk && dice.random_bool(0.05) => {
            return Some(Choice::Abstain);
        }
        Aim::One => 1,
        Aim::Many => dice.random_range(1..=3),
    };
    let pick = |_| {
        // People do now and then vote against their own.
        let wayward = ability.trigger == Trigger::Dusk && dice.random_bool(0.1);
        if wayward {
            instinct.others(&prompt.targets).choose(dice).copied()
        } else {
            instinct.pick(ability.lean, &prompt.targets, dice)
        }
    };
    let mut targets: Vec<Seat> = (0..picks).map(pick).collect::<Option<_>>()?;
    targets.sort();
    targets.dedup();
    Some(Choice::Targets(targets))
}
