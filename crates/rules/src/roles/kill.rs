//! The mafia's vote on whom to kill.

use alibi_view::{KillNeeds, Seat, Team, Trigger};
use icondata_lu::LuSkull;

use crate::{
    ability::{Ability, Act, Target, Trait},
    count::Count,
    game::{Game, Resolution},
};

pub(crate) static KILL: Ability = Ability {
    traits: &[Trait::Ballot, Trait::SparesTeam, Trait::LocksAtWindow],
    resolve,
    ..Ability::new("kill", LuSkull, Trigger::Dawn, Target::Living)
};

fn resolve(dawn: &mut Resolution<'_>, acts: &[Act]) {
    dawn.killers = Act::aimed(acts).map(|(act, _)| act.seat).collect();
    if !dawn.game.has_window() {
        dawn.game.victim = settle(dawn.game, acts);
    }
    dawn.attacked.extend(dawn.game.victim);
}

/// The resident that these votes agree on, if any.
pub(crate) fn settle(game: &mut Game, acts: &[Act]) -> Option<Seat> {
    let count: Count = acts.iter().map(|act| &act.choice).collect();
    match game.options().kill_needs {
        KillNeeds::Majority => {
            let needed = game.living(Team::Mafia) / 2 + 1;
            count.votes.into_iter().find(|&(_, votes)| usize::from(votes) >= needed).map(|(target, _)| target)
        }
        KillNeeds::Plurality => game.draw_one(&count.condemned(game.options().ties)),
    }
}
