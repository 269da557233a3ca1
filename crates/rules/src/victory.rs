//! When a game is won.

use alibi_view::{MafiaWins, Team};

/// The winner with these many alive, if there is one. `day_ended` is whether a dusk or a shot has just ended a day.
pub(crate) fn winner(rule: MafiaWins, mafia: usize, town: usize, day_ended: bool) -> Option<Team> {
    if mafia == 0 && town > 0 {
        return Some(Team::Town);
    }
    let mafia_wins = match rule {
        MafiaWins::Parity => mafia >= town,
        MafiaWins::OneShort => town == 0 || (day_ended && mafia + 1 >= town),
    };
    mafia_wins.then_some(Team::Mafia)
}
