//! What the narrator tells the city's chat of open ballots.

use alibi_bots::Saying;
use alibi_covers::Game;
use alibi_protocol::{Ballots, Channel, Choice, Clock, Command, Message, Phase, Seat};

use super::bot_talk;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::state::VOTE;

/// A seat's ballot as a command is about to change it. A target of `None` is an abstention.
pub(super) struct OpenBallot {
    seat: Seat,
    before: Vec<Option<Seat>>,
    /// What the count would show of the command's choice.
    cast: Vec<Option<Seat>>,
    accused: Option<Seat>,
    clock: Clock,
}

impl OpenBallot {
    /// `None` unless the command is about a vote that the city can see.
    pub fn before(city: &LoadedCity, seat: Seat, command: &Command) -> Option<Self> {
        let choice = match command {
            Command::Act { ability, choice, .. } | Command::ActSealed { ability, choice, .. } if *ability == VOTE => {
                Some(if city.has_covers() { choice.first_name() } else { choice.clone() })
            }
            Command::Cancel { ability, .. } if *ability == VOTE => None,
            _ => return None,
        };
        let game = city.running().filter(|game| is_counting(game) && game.publicly_alive(seat))?;
        let cast = match choice {
            Some(Choice::Targets(targets)) => targets.into_iter().map(Some).collect(),
            Some(Choice::Abstain) => vec![None],
            None => Vec::new(),
        };
        Some(Self { seat, before: targets_of(game, seat), cast, accused: city.accused(), clock: game.clock() })
    }

    /// Tells what the command has changed. It must be called before anything else happens in the game.
    pub fn announce(self, city: &mut LoadedCity) -> Outcome<()> {
        let Self { seat, before, cast, accused, clock } = self;
        // A vote that has ended the day is no longer in the count.
        let now = city.game()?.clock();
        let is_decisive = (now.turn, now.stage) != (clock.turn, clock.stage);
        let after = if is_decisive { cast } else { targets_of(city.game()?, seat) };
        let (line, mut lines) = (|key| Message::new(key).with("voter", seat), Vec::new());
        if after.is_empty() && !before.is_empty() {
            lines.push(line("notice.vote_withdrawn"));
        } else if before.len() > 1 {
            // When a single vote moves, the line about its new target is enough.
            let dropped = before.iter().filter(|target| !after.contains(target)).flatten();
            lines.extend(dropped.map(|&target| line("notice.name_withdrawn").with("target", target)));
        }
        for &target in after.iter().filter(|target| !before.contains(target)) {
            if let Some(target) = target.filter(|_| !is_decisive) {
                bot_talk::remark(city, seat, Channel::City, Saying::Voted(target))?;
            }
            lines.push(match (target, accused) {
                (Some(_), Some(accused)) => line("notice.voted_guilty").with("target", accused),
                (None, Some(accused)) => line("notice.voted_not_guilty").with("target", accused),
                (Some(target), None) => line("notice.voted").with("target", target),
                (None, None) => line("notice.abstained"),
            });
        }
        for line in lines {
            // Changing one's vote over and over must not be a way to flood the chat.
            let voter = city.residents.get(seat.index()).and_then(|occupant| occupant.person());
            let floods = |voter| city.rate_limit(&city.env().limits.lines, voter).is_err();
            if city.is_muted(seat) || voter.is_some_and(floods) {
                break;
            }
            city.narrate(line);
        }
        Ok(())
    }
}

fn is_counting(game: &Game) -> bool {
    game.clock().phase == Phase::Day && game.rulebook().options.ballots == Ballots::Open
}

fn targets_of(game: &Game, seat: Seat) -> Vec<Option<Seat>> {
    let ballots = game.open_ballots().into_iter();
    ballots.filter(|ballot| ballot.voters.contains(&seat)).map(|ballot| ballot.target).collect()
}
