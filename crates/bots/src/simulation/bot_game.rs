//! One game among bots: it carries views to them, and their moves to the engine and to each other.

use alibi_covers::{Game, Input};
use alibi_engine::{GameConfig, Seed};
use alibi_protocol::{Ballots, Command, Millis, Phase, Refusal, Seat, Turn};
use rand::RngExt;

use crate::bot::{
    self, BotInput, BotScreen, BotStep, Move, PublicKnowledge, Remark, Saying,
    random::{self, Seeds},
    targeting::is_timely,
};

/// Far beyond any game that is going somewhere.
const LAST_TURN: Turn = Turn(4000);

/// How a side's bots play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotLevel {
    /// The textbook model.
    Random,
    /// Each seat draws for itself.
    PerSeat,
    Smart,
}

pub struct PlayedGame {
    pub game: Game,
    /// How many days began.
    pub days: usize,
}

pub enum SimulationEvent<'a> {
    Applied(&'a Input, Millis, Result<(), Refusal>),
    Said(Remark),
    SaidToTeam(Remark),
}

struct BotGame<W> {
    game: Game,
    now: Millis,
    /// By seat, with the seat's own seed. One who rises keeps the level that they were dealt.
    bots: Vec<(BotLevel, u64)>,
    shared: u64,
    city_chat: Vec<Remark>,
    team_chat: Vec<Remark>,
    watch: W,
}

pub(super) fn play(
    config: GameConfig,
    seed: Seed,
    town: BotLevel,
    hostile: BotLevel,
    watch: impl FnMut(&Game, SimulationEvent<'_>),
) -> PlayedGame {
    let (game, mut rng) = (Game::dealt(config, seed, 0), seed.for_draw(u32::MAX));
    let level = |seat| if game.state().role(seat).is_hostile() { hostile } else { town };
    let bots = game.state().seats().map(|seat| (level(seat), rng.random())).collect();
    let mut bot_game =
        BotGame { game, now: 0, bots, shared: rng.random(), city_chat: vec![], team_chat: vec![], watch };
    let (mut days, mut last_day) = (0, None);
    while !bot_game.game.is_over() && bot_game.game.clock().turn < LAST_TURN {
        let (clock, progress) = (bot_game.game.clock(), bot_game.progress());
        days += usize::from(clock.phase == Phase::Day && last_day.replace(clock.turn) != Some(clock.turn));
        bot_game.now = bot_game.now.max(clock.began + BotStep::span(&clock));
        bot_game.round();
        // Nobody presses Ready, so a phase runs in full and fuses burn as they would among people.
        while bot_game.progress() == progress
            && let Some(due) = bot_game.game.due()
        {
            bot_game.now = bot_game.now.max(due);
            bot_game.apply(&Input::Tick);
        }
    }
    PlayedGame { game: bot_game.game, days }
}

impl<W: FnMut(&Game, SimulationEvent<'_>)> BotGame<W> {
    /// When this changes, every bot has to decide again.
    fn progress(&self) -> (Turn, Phase, usize) {
        (self.game.clock().turn, self.game.clock().phase, self.game.news_count())
    }

    fn apply(&mut self, input: &Input) {
        let outcome = self.game.apply(input, self.now).map(drop);
        (self.watch)(&self.game, SimulationEvent::Applied(input, self.now, outcome));
    }

    /// A word serves as its own digest here.
    fn screen(&mut self, seat: Seat, seed: u64) -> BotScreen {
        if self.game.state().config().simulated {
            return BotScreen::read_simulated(&self.game, seat);
        }
        while let Some(command) = bot::envelope_command(&self.game.view(Some(seat)), seed) {
            self.apply(&Input::Resident(seat, command));
        }
        BotScreen::read(&self.game, seat, &bot::word(seed))
    }

    /// Every living bot has its say and makes its choices, unless something happens first.
    fn round(&mut self) {
        let (progress, catalogue) = (self.progress(), self.game.state().config().catalogue.clone());
        let any_smart = self.bots.iter().any(|&(level, _)| level == BotLevel::Smart);
        let mut public =
            any_smart.then(|| PublicKnowledge::new(catalogue.clone(), &self.game.view(None), &self.city_chat));
        let mut smart = Vec::new();
        for seat in self.game.state().seats() {
            let ((level, own), state) = (self.bots[seat.index()], self.game.state());
            let is_idle = || progress.1 != Phase::Day && !state.role(seat).can(|it| is_timely(it.trigger, progress.1));
            if !state.resident(seat).alive || (state.config().simulated && is_idle()) {
                continue;
            }
            let (screen, seeds) = (self.screen(seat, own), Seeds { own, shared: self.shared });
            let mut send = |command| self.send(seat, command, public.as_mut());
            match level {
                BotLevel::Random => random::textbook(&catalogue, &screen, seeds).for_each(&mut send),
                BotLevel::PerSeat => random::per_seat(&screen, seeds).for_each(&mut send),
                BotLevel::Smart => smart.push((seat, screen, own)),
            }
        }
        let Some(public) = &mut public else { return };
        for &step in BotStep::of(progress.1) {
            for &(seat, ref screen, seed) in &smart {
                let hears = progress.1 == Phase::Night && self.game.state().role(seat).is_in_team();
                for next in
                    bot::moves(BotInput { screen, public, team_chat: hears.then_some(&self.team_chat) }, step, seed)
                {
                    self.make_move(seat, next, public);
                    if self.progress() != progress {
                        return;
                    }
                }
                self.keep_cover(seat, screen, public);
            }
        }
    }

    fn make_move(&mut self, seat: Seat, next: Move, public: &mut PublicKnowledge) {
        match next {
            Move::Do(command) => self.send(seat, command, Some(public)),
            Move::Say(saying) => self.say(seat, saying, public),
            Move::SayToTeam(saying) => {
                let remark = Remark { turn: self.game.clock().turn, seat, saying };
                self.team_chat.push(remark);
                (self.watch)(&self.game, SimulationEvent::SaidToTeam(remark));
            }
        }
    }

    fn keep_cover(&mut self, seat: Seat, screen: &BotScreen, public: &PublicKnowledge) {
        for command in bot::keep_cover(&self.game, screen, public) {
            self.apply(&Input::Resident(seat, command));
        }
    }

    fn send(&mut self, seat: Seat, command: Command, public: Option<&mut PublicKnowledge>) {
        let state = self.game.state();
        if let (Some(public), Command::Act { ability, choice, .. }) = (public, &command)
            && state.options().ballots == Ballots::Open
            && *ability == state.catalogue().vote().id
            && state.publicly_alive(seat)
            && let Some(target) = choice.target()
        {
            self.say(seat, Saying::Voted(target), public);
        }
        self.apply(&Input::Resident(seat, command));
    }

    fn say(&mut self, seat: Seat, saying: Saying, public: &mut PublicKnowledge) {
        let remark = Remark { turn: self.game.clock().turn, seat, saying };
        public.hear(remark);
        self.city_chat.push(remark);
        (self.watch)(&self.game, SimulationEvent::Said(remark));
    }
}
