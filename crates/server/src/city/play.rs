//! A running game: its residents' commands and its deadlines.

use alibi_covers::{Game, Input};
use alibi_protocol::{Command, Forgery, Message, Refusal, Registration, RoleId, Seat};

use super::Desk;
use super::choices::VOTE;
use super::state::Event;
use crate::accounts::Person;
use crate::workshop::without_blocking_others;
use crate::{Outcome, limits, refuse};

impl Desk {
    pub fn seat(&self, person: &Person) -> Outcome<Seat> {
        self.city.seat_of(&person.id).map_or_else(|| refuse("problem.not_a_resident"), Ok)
    }

    pub(super) fn game(&self) -> Outcome<&Game> {
        self.city.game.as_ref().map_or_else(|| refuse("problem.not_started"), Ok)
    }

    pub fn command(&mut self, person: &Person, mut command: Command) -> Outcome<()> {
        let seat = self.seat(person)?;
        self.try_word(seat, command.word_mut().map(|word| word.as_str()))?;
        self.command_seat(seat, command)
    }

    pub fn hints(&self, person: &Person, role: RoleId, forgery: &Forgery) -> Outcome<Vec<Message>> {
        let (game, seat) = (self.game()?, self.seat(person)?);
        // The search for a night that fits can take tens of milliseconds.
        Ok(without_blocking_others(true, || game.hints(seat, role, forgery)))
    }

    /// Its word is as it was typed, and has passed the limit on guessing if it came from a person.
    pub(super) fn command_seat(&mut self, seat: Seat, mut command: Command) -> Outcome<()> {
        if let Command::CloseEnvelope { word, .. } = &mut command {
            *word = self.digest_word(seat, word.as_deref())?;
        } else if let Some(word) = command.word_mut() {
            *word = self.digest_word(seat, Some(word))?.ok_or(Refusal::NeedsWord)?;
        }
        let assumed = self.game()?.assumed(seat);
        let votes = matches!(command, Command::Act { ability, .. } | Command::ActSealed { ability, .. } | Command::Cancel { ability, .. } if ability == VOTE);
        let ballots = votes.then(|| self.open_ballots_of(seat));
        self.play(Input::Resident(seat, command))?;
        if self.game()?.assumed(seat) != assumed {
            self.record(Event::PanelsShut(seat))?;
        }
        ballots.map_or(Ok(()), |before| self.announce_ballots(seat, &before))
    }

    pub(super) fn play(&mut self, input: Input) -> Outcome<()> {
        self.happen(Event::Played(input), None)
    }

    /// The `notice` comes before the opening of any turn that the event brings.
    pub(super) fn happen(&mut self, event: Event, notice: Option<Message>) -> Outcome<()> {
        let (turn, told) = (self.game()?.clock().turn, self.game()?.news_count());
        self.record(event)?;
        notice.into_iter().for_each(|notice| self.narrate(notice));
        self.announce_news(told)?;
        if self.game()?.clock().turn == turn { Ok(()) } else { self.announce_turn() }
    }

    /// Reads the clock and does what is due. It comes before every request, so none can slip in after a deadline.
    pub fn catch_up(&mut self) -> Outcome<()> {
        self.read_the_clock()?;
        self.heed_maintenance()?;
        if self.city.due().is_none_or(|due| due > self.now) {
            return Ok(());
        }
        let Some(game) = &self.city.game else { return self.close_registration() };
        let (clock, turn) = (game.clock(), game.clock().turn);
        if game.due().is_some_and(|due| due <= self.now) {
            self.play(Input::Tick)?;
            crate::upkeep::note_tick(&self.city.id, clock, self.now);
        }
        for seat in Seat::all(self.city.residents.len()) {
            if self.city.guide.is_some() { self.move_extra(seat) } else { self.move_bot(seat) }?;
        }
        // Only as a turn opens: stopping the clock at any other moment could give a fuse away.
        if self.game()?.clock().turn == turn { Ok(()) } else { self.rest_if_forgotten() }
    }

    fn close_registration(&mut self) -> Outcome<()> {
        if self.start().is_err() {
            self.record(Event::Registration(Registration::Lapsed))?;
            let missing =
                usize::from(self.city.settings.setup.options.fewest_players).saturating_sub(self.city.residents.len());
            self.narrate(match missing {
                0 => Message::new("notice.lapsed_set_up"),
                _ => Message::new("notice.lapsed").with("count", missing),
            });
            self.tell_of_failed_start();
        }
        Ok(())
    }

    fn rest_if_forgotten(&mut self) -> Outcome<()> {
        let Some(game) = self.city.running().filter(|_| self.city.unvisited >= limits::UNVISITED_TURNS) else {
            return Ok(());
        };
        let alive = game.view(None).alive;
        let only_bots =
            self.city.residents.iter().zip(alive).all(|(dweller, alive)| !alive || dweller.person().is_none());
        let forgotten = self.city.unvisited >= limits::UNVISITED_TURNS_WATCHED
            || !(only_bots || self.is_watched() || !self.elsewhere.is_empty());
        if forgotten && (self.city.schedule().is_none() || self.city.is_forsaken(self.now)) {
            self.record(Event::Rested)?;
            self.narrate(Message::new("notice.rested"));
        }
        Ok(())
    }

    /// Somebody has come by. A resting game goes on from where it stopped.
    pub fn attend(&mut self) -> Outcome<()> {
        if self.city.unvisited > 0 && !self.city.is_over() { self.record(Event::Visited) } else { Ok(()) }
    }
}
