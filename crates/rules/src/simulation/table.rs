//! One game among bots: it carries views to them, and their moves to the engine and to each other.

use alibi_view::{Ballots, Command, GameView, Millis, Phase, Refusal, Seat, Team, Trigger, Turn};
use rand::RngExt;

use super::{Simulation, Wits};
use crate::{
    Game, Input,
    ability::Ability,
    bots::{self, Move, Remark, Saying, Sight, Square, Step, random},
    chance::Seed,
    game::Dealer,
};

/// Far beyond any game that is going somewhere.
const LAST_TURN: Turn = Turn(4000);

pub struct Played {
    pub game: Game,
    /// How many days began.
    pub days: usize,
}

pub enum Happening<'a> {
    Applied(&'a Input, Millis, Result<(), Refusal>),
    Said(Remark),
    Whispered(Remark),
}

struct Table<W> {
    game: Game,
    now: Millis,
    /// By seat, with the seat's own seed. One who rises keeps the wits that they were dealt.
    bots: Vec<(Wits, u64)>,
    shared: u64,
    minutes: Vec<Remark>,
    huddle: Vec<Remark>,
    watch: W,
}

pub(super) fn play(
    simulation: &Simulation,
    dealer: &Dealer,
    seed: Seed,
    watch: impl FnMut(&Game, Happening<'_>),
) -> Played {
    let (game, mut dice) = (dealer.deal(seed), seed.real(u32::MAX));
    let wits = |seat| if game.role(seat).team == Team::Town { simulation.town } else { simulation.mafia };
    let bots = game.seats().map(|seat| (wits(seat), dice.random())).collect();
    let mut table = Table { game, now: 0, bots, shared: dice.random(), minutes: vec![], huddle: vec![], watch };
    let (mut days, mut last_day) = (0, None);
    while table.game.due().is_some() && table.game.clock().turn < LAST_TURN {
        let (clock, moment) = (table.game.clock(), table.moment());
        days += usize::from(clock.phase == Phase::Day && last_day.replace(clock.turn) != Some(clock.turn));
        table.now = table.now.max(clock.began + Step::span(&clock));
        table.round();
        // Nobody presses Ready, so a phase runs in full and fuses burn as they would among people.
        while let Some(due) = table.game.due().filter(|_| table.moment() == moment) {
            table.now = table.now.max(due);
            table.apply(&Input::Tick);
        }
    }
    Played { game: table.game, days }
}

impl<W: FnMut(&Game, Happening<'_>)> Table<W> {
    /// When it changes, everybody has to think again.
    fn moment(&self) -> (Turn, Phase, usize) {
        (self.game.clock().turn, self.game.clock().phase, self.game.news_count())
    }

    fn apply(&mut self, input: &Input) {
        let outcome = self.game.apply(input, self.now).map(drop);
        (self.watch)(&self.game, Happening::Applied(input, self.now, outcome));
    }

    /// The view of a bot that has put its envelopes away.
    fn view(&mut self, seat: Seat) -> GameView {
        loop {
            let view = if self.game.charter.unseen { self.game.glance(seat) } else { self.game.view(Some(seat)) };
            match bots::envelope(&view, self.bots[seat.index()].1) {
                Some(command) => self.apply(&Input::Resident(seat, command)),
                None => return view,
            }
        }
    }

    /// Every living bot has its say and makes its choices, unless something happens first.
    fn round(&mut self) {
        let moment = self.moment();
        let is_smart = |&(wits, _): &(Wits, u64)| wits == Wits::Smart;
        let mut square = self.bots.iter().any(is_smart).then(|| Square::new(&self.game.view(None), &self.minutes));
        let mut smart = Vec::new();
        for seat in self.game.seats() {
            let (wits, seed) = self.bots[seat.index()];
            let talks = wits == Wits::Smart && moment.1 == Phase::Day;
            if !self.game.resident(seat).alive || (self.game.charter.unseen && !talks && self.game.is_idle(seat)) {
                continue;
            }
            let (view, shared) = (self.view(seat), self.shared);
            let mut obey = |command| self.obey(seat, command, square.as_mut());
            match wits {
                Wits::Random => random::textbook(&view, shared).for_each(&mut obey),
                Wits::PerSeat => random::per_seat(&view, shared, seed).for_each(&mut obey),
                Wits::Smart => smart.push((seat, view, seed, self.hears(seat, seed))),
            }
        }
        let Some(square) = &mut square else { return };
        for &step in Step::of(moment.1) {
            for &(seat, ref view, seed, hears) in &smart {
                let sight = Sight { view, square, huddle: hears.then_some(&self.huddle) };
                for next in bots::moves(sight, step, seed) {
                    match next {
                        Move::Do(command) => self.obey(seat, command, Some(square)),
                        Move::Say(saying) => self.say(seat, saying, square),
                        Move::Whisper(saying) => {
                            let remark = Remark { turn: moment.0, seat, saying };
                            self.huddle.push(remark);
                            (self.watch)(&self.game, Happening::Whispered(remark));
                        }
                    }
                    if self.moment() != moment {
                        return;
                    }
                }
            }
        }
    }

    fn hears(&self, seat: Seat, seed: u64) -> bool {
        let has_word = !self.game.resident(seat).words.is_empty();
        self.game.team_access(seat, has_word.then(|| bots::word(seed)).as_deref()).hears
    }

    fn obey(&mut self, seat: Seat, command: Command, square: Option<&mut Square>) {
        if let (Some(square), Command::Act { ability, choice, .. }) = (square, &command)
            && self.game.options().ballots == Ballots::Open
            && Ability::find(*ability).is_some_and(|ability| ability.trigger == Trigger::Dusk)
            && let Some(target) = choice.target()
        {
            self.say(seat, Saying::Voted(target), square);
        }
        self.apply(&Input::Resident(seat, command));
    }

    fn say(&mut self, seat: Seat, saying: Saying, square: &mut Square) {
        let remark = Remark { turn: self.game.clock().turn, seat, saying };
        square.hear(remark);
        self.minutes.push(remark);
        (self.watch)(&self.game, Happening::Said(remark));
    }
}
