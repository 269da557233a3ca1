//! The score of an evening in one room.

use std::cmp::Reverse;

use alibi_protocol::{Evening, Standing};

use super::city::City;
use super::data::EveningState;

impl City {
    /// The evening as the next game takes it over: with this game, if it was played to its end.
    pub fn evening_so_far(&self) -> EveningState {
        let mut evening = EveningState { sitting_out: Default::default(), ..self.evening.clone() };
        let ending = self.game.as_ref().and_then(|game| game.summary());
        let Some(ending) = ending.filter(|ending| ending.winner.is_some()) else { return evening };
        evening.games += 1;
        for (seat, occupant) in self.seats() {
            let Some(person) = occupant.person() else { continue };
            let score = evening.scores.entry(person.clone()).or_default();
            score.wins += u32::from(ending.fates[seat.index()].won);
            score.points += ending.points.get(seat.index()).copied().unwrap_or_default();
        }
        evening
    }

    /// `None` until a game in one room is over, since who has won is secret before.
    pub fn evening_view(&self) -> Option<Evening> {
        let EveningState { games, scores, .. } = (self.one_room() && self.is_over()).then(|| self.evening_so_far())?;
        let standings = self.seats().filter(|(_, occupant)| !occupant.expelled).filter_map(|(seat, occupant)| {
            let person = occupant.person()?;
            let score = scores.get(person).copied().unwrap_or_default();
            Some(Standing { seat, place: 0, score, sits_out: self.evening.sitting_out.contains_key(person) })
        });
        let mut standings: Vec<Standing> = standings.collect();
        standings.sort_by_key(|standing| Reverse(standing.score));
        for at in 0..standings.len() {
            standings[at].place = 1 + standings.partition_point(|other| other.score > standings[at].score);
        }
        Some(Evening { games, standings })
    }
}
