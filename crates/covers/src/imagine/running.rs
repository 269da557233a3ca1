//! Whether a game with an imagined deal could still be running.

use alibi_engine::{
    catalogue::NEUTRALS,
    history::Checkpoint,
    victory::{HeadCount, LONERS, TOWN, Victory, VictoryContext, may_keep_one},
};

use super::facts::PublicFacts;

/// `head_count` goes by the roles as they were dealt. Where secrets could have kept the game going, it is taken to have.
pub fn may_go_on(facts: &PublicFacts<'_>, head_count: HeadCount, checkpoint: &Checkpoint) -> bool {
    let (catalogue, config) = (facts.catalogue, facts.config);
    let options = config.options();
    // The last two are taken to be as armed as would keep the game going.
    let victory = |armed| {
        let may_keep_one = may_keep_one(catalogue, options);
        head_count.victory(VictoryContext {
            rule: options.mafia_wins,
            day_ended: checkpoint.day_ended,
            armed,
            may_keep_one,
            sole_enemy: None,
        })
    };
    let Some(won) = victory(2).filter(|_| head_count.0[LONERS] > 0 || victory(1).is_some()) else { return true };
    let has_slept = || facts.history.dawns().next().is_some_and(|dawn| dawn.when <= checkpoint.when);
    let alive: usize = head_count.0.iter().sum();
    let lovers_hold_it_up =
        config.rulebook.has_lovers && alive > 2 && (won != Victory::Won(TOWN) || head_count.0[NEUTRALS] > 0);
    let sides_have_changed = catalogue.changes_sides() && alive > 1 && (has_slept() || checkpoint.when.turn.0 > 0);

    sides_have_changed || (lovers_hold_it_up && has_slept())
}
