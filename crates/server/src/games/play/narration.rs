//! What the narrator tells the city's chat of a running game. All of it is public already.

use alibi_covers::Game;
use alibi_engine::results::{NIGHT, VICTIMS};
use alibi_protocol::{Arg, Clock, Entry, Message, Phase, Reveal, SECOND, Stage};

use crate::error::Outcome;
use crate::games::hosting;
use crate::games::loaded::LoadedCity;
use crate::games::views::{aim_line, news_line, verdict_line};

/// How far the narrator has come.
pub(super) struct Mark {
    clock: Clock,
    news: usize,
}

impl Mark {
    pub fn of(city: &LoadedCity) -> Outcome<Self> {
        city.game().map(|game| Self { clock: game.clock(), news: game.news_count() })
    }
}

/// Opens the first turn, and tells what the deal itself has made public.
pub(crate) fn announce_start(city: &mut LoadedCity) -> Outcome<()> {
    announce_turn(city)?;
    announce_news(city, 0)
}

/// Narrates any news, new turn, verdict and time to aim, in that order. A runoff and a defence open with their news.
pub(super) fn announce_since(city: &mut LoadedCity, Mark { clock: before, news }: Mark) -> Outcome<()> {
    announce_news(city, news)?;
    let Some(game) = city.running() else { return Ok(()) };
    let (after, aim) = (game.clock(), aim_line(game));
    if after.turn != before.turn {
        announce_turn(city)?;
    }
    if after.stage != before.stage && matches!(after.stage, Stage::Verdict(_)) {
        city.narrate(verdict_line());
    }
    // One time to aim can follow another. The end of a pause moves its beginning too.
    let is_new = before.phase != Phase::Aim || (before.paused.is_none() && after.began != before.began);
    if let Some(line) = aim.filter(|_| after.phase == Phase::Aim && is_new) {
        city.narrate(line);
    }
    Ok(())
}

/// Narrates every public result after the first `told`.
fn announce_news(city: &mut LoadedCity, told: usize) -> Outcome<()> {
    let game = city.game()?;
    let is_new = |entry: &&Entry| night_with_deaths(game) != Some(*entry);
    let news: Vec<Entry> = game.state().news()[told..].iter().filter(is_new).cloned().collect();
    news.into_iter().for_each(|entry| city.narrate(news_line(entry)));
    Ok(())
}

fn announce_turn(city: &mut LoadedCity) -> Outcome<()> {
    let Some(game) = city.running() else { return Ok(()) };
    let (clock, number) = (game.state().clock_after_aim(), game.clock().turn.number());
    let opening = match (clock.phase, night_with_deaths(game)) {
        (Phase::Day, Some(night)) => {
            Message::new("notice.day_mourns").with("killed", Arg::Seats(night.seats(VICTIMS))).with("day", number)
        }
        (Phase::Day, None) => Message::new("notice.day_opens").with("day", number),
        _ => Message::new("notice.night_opens").with("night", number),
    };
    let length = match clock.stage {
        Stage::News => game.state().config().part_length(Stage::Talk),
        _ => clock.deadline - clock.began,
    };
    city.narrate(opening.with("secs", length / SECOND));
    hosting::count_connected(city)
}

/// The night's result, if the day's opening line names its dead. With covers on they get a line of their own instead,
/// so that a forgery of the result can replace it. So they do where the next lines say what they were.
fn night_with_deaths(game: &Game) -> Option<&Entry> {
    let options = &game.rulebook().options;
    let mut today = game.state().news().iter().rev().take_while(|entry| entry.turn == game.clock().turn);
    let night = today.find(|entry| entry.kind == NIGHT.id && !entry.seats(VICTIMS).is_empty());
    night.filter(|_| !game.is_over() && !options.covers && options.night_reveal == Reveal::None)
}
