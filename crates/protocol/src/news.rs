//! What is new between two views of a game. A screen reader's announcements and the IRC bot's messages follow from it.

use crate::{AbilityId, Entry, GameView, Phase, Pick, Prompt};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct WhatsNew<'a> {
    /// A day or a night has begun, or the game has ended.
    pub turn: bool,
    /// That, or a stage of the day, the window, or a time to aim.
    pub stage: bool,
    /// The viewer has another role, or knows another group.
    pub role: bool,
    /// Of the present turn and the last, oldest first.
    pub results: Vec<&'a Entry>,
    /// What the others in the viewer's group have chosen.
    pub picks: Vec<(AbilityId, &'a Pick)>,
}

/// Both views are one viewer's. Showing another cover brings another feed, and nothing in that has just happened.
pub fn whats_new<'a>(before: &GameView, after: &'a GameView) -> WhatsNew<'a> {
    let (then, now) = (before.clock, after.clock);
    let turn = now.turn != then.turn || (now.phase == Phase::Over) != (then.phase == Phase::Over);
    let (role, group) = match (&before.hand, &after.hand) {
        (Some(before), Some(after)) => (before.role != after.role, before.team != after.team),
        _ => (false, false),
    };
    let mut new = WhatsNew { turn, role: role || group, ..WhatsNew::default() };
    if role && !turn && after.rulebook.options.covers {
        return new;
    }
    for entry in &after.feed {
        if entry.turn >= then.turn && entry.turn.next() >= now.turn && !before.feed.contains(entry) {
            new.results.push(entry);
        }
    }
    // One time to aim can follow another.
    let aims_again = now.phase == Phase::Aim && before.alive != after.alive;
    new.stage = turn || now.phase != then.phase || now.stage != then.stage || aims_again;
    for prompt in prompts(after) {
        for pick in &prompt.picks {
            if turn || !prompts(before).iter().any(|old| old.ability == prompt.ability && old.picks.contains(pick)) {
                new.picks.push((prompt.ability, pick));
            }
        }
    }
    new
}

fn prompts(view: &GameView) -> &[Prompt] {
    view.hand.as_ref().map_or(&[], |hand| &hand.prompts)
}
