//! The parts of a city's view, each behind a memo, so that a frame redraws only what it changed.

use std::sync::Arc;

use alibi_protocol::{
    Ballot, BehindWord, CityId, Clock, Command, DayEnds, Ending, Entry, Envelope, Face, GameView, Half, Hand, Header,
    Moment, Options, Phase, Request, Resident, RoleId, Rulebook, Seat, Stage, Trigger, Turn, WordView,
};
use leptos::prelude::*;

use crate::{
    api::{self, ApiError},
    components::{Avatar, Mood, turn_icon, turn_name},
    socket::LiveCity,
    text::{Narrator, t, use_narrator},
};

#[derive(Clone, Copy)]
pub struct GameModel {
    pub live: LiveCity,
    pub narrator: Narrator,
    pub options: Options,
    rulebook: StoredValue<Arc<Rulebook>>,
    pub header: Memo<Header>,
    pub residents: Memo<Vec<Resident>>,
    /// `None` for a spectator.
    pub me: Memo<Option<Seat>>,
    pub clock: Memo<Clock>,
    pub over: Memo<bool>,
    pub alive: Memo<Vec<bool>>,
    pub ready: Memo<Vec<Seat>>,
    /// `None` for a viewer who has no say in it. It is set even while the envelope is sealed: an unopened envelope must
    /// not hold up the city.
    pub you_ready: Memo<Option<bool>>,
    pub ballots: Memo<Vec<Ballot>>,
    pub feed: Memo<Vec<Entry>>,
    /// `None` also while [`awaits_envelope`], and once the game is over.
    pub hand: Memo<Option<Hand>>,
    pub role: Memo<Option<RoleId>>,
    /// Whether this seat has just died, and is asked to aim.
    pub dying: Memo<bool>,
    pub envelope: Memo<Option<Envelope>>,
    /// What the word that this page holds has opened. It goes with the word, without waiting for the server.
    pub behind: Memo<Option<BehindWord>>,
    /// Whether the tools for covers are on offer.
    pub covers: Memo<bool>,
    pub ending: Memo<Option<Arc<Ending>>>,
    /// The words of the result that was last forged here, so that the live region does not announce it.
    pub forged: StoredValue<String>,
    /// Whether the button that shows the role and the private results is held.
    pub held: RwSignal<bool>,
}

/// With covers off the screen is the true role's, so it waits until the envelope has been read.
pub fn awaits_envelope(game: &GameView) -> bool {
    let unread = game.hand.as_ref().is_some_and(|hand| hand.envelope.is_some());
    unread && !game.rulebook.options.covers && game.ending.is_none()
}

fn is_dying(game: &GameView) -> bool {
    let mut prompts = game.hand.iter().flat_map(|hand| &hand.prompts);
    let is_asked = prompts.any(|prompt| prompt.trigger == Trigger::Death && prompt.closed.is_none());
    game.clock.phase == Phase::Aim && is_asked && !awaits_envelope(game)
}

fn feed(game: &GameView) -> Vec<Entry> {
    let awaits_envelope = awaits_envelope(game);
    game.feed.iter().filter(|entry| !awaits_envelope || game.rulebook.is_public(entry)).cloned().collect()
}

/// A memo over one part of the game. If the view loses its game, it falls back on `first` until the screen is removed.
fn part<T: PartialEq + Send + Sync + 'static>(
    live: LiveCity,
    first: &Arc<GameView>,
    pick: fn(&GameView) -> T,
) -> Memo<T> {
    let first = Arc::clone(first);
    Memo::new(move |_| pick(live.view.read().game.as_ref().unwrap_or(&first)))
}

impl GameModel {
    /// `None` until the city has a game.
    pub fn new() -> Option<Self> {
        let live = use_context::<LiveCity>()?;
        let first = Arc::new(live.view.read_untracked().game.clone()?);
        let options = first.rulebook.options;
        let hand =
            part(live, &first, |game| game.hand.clone().filter(|_| !awaits_envelope(game) && game.ending.is_none()));
        let role = Memo::new(move |_| hand.read().as_ref().map(|hand| hand.role));
        Some(Self {
            live,
            narrator: use_narrator(),
            options,
            rulebook: StoredValue::new(Arc::clone(&first.rulebook)),
            header: Memo::new(move |_| live.view.read().header.clone()),
            residents: Memo::new(move |_| live.view.read().residents.clone()),
            me: part(live, &first, |game| game.hand.as_ref().map(|hand| hand.seat)),
            clock: part(live, &first, |game| game.clock),
            over: part(live, &first, |game| game.clock.phase == Phase::Over),
            alive: part(live, &first, |game| game.alive.clone()),
            ready: part(live, &first, |game| game.ready.clone()),
            you_ready: part(live, &first, |game| game.hand.as_ref()?.ready),
            ballots: part(live, &first, |game| game.ballots.clone()),
            feed: part(live, &first, feed),
            hand,
            role,
            dying: part(live, &first, is_dying),
            envelope: part(live, &first, |game| game.hand.as_ref()?.envelope.clone()),
            behind: Memo::new(move |_| match &live.view.read().word {
                Some(WordView::Open(behind)) if live.word().is_some() => Some(behind.clone()),
                _ => None,
            }),
            covers: Memo::new(move |_| options.covers && role.get().is_some()),
            ending: part(live, &first, |game| game.ending.clone()),
            forged: StoredValue::default(),
            held: RwSignal::new(false),
        })
    }

    pub fn rulebook(self) -> Arc<Rulebook> {
        self.rulebook.get_value()
    }

    pub fn id(self) -> CityId {
        self.header.read_untracked().id.clone()
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.residents.read_untracked().len())
    }

    /// Names are fixed from the start, so this tracks nothing.
    pub fn name(self, seat: Seat) -> String {
        self.residents.read_untracked().get(seat.index()).map(|resident| resident.name.clone()).unwrap_or_default()
    }

    /// Faces are fixed from the start too.
    pub fn face(self, seat: Seat) -> Face {
        self.residents.read_untracked().get(seat.index()).map(|resident| resident.face).unwrap_or_default()
    }

    /// What the roster and the clock say of a seat: dead, asleep by night, or afraid on trial.
    pub fn mood(self, seat: Seat) -> Mood {
        match self.clock.get().phase {
            _ if !self.is_alive(seat) => Mood::Dead,
            Phase::Night => Mood::Asleep,
            _ if self.accused() == Some(seat) => Mood::Afraid,
            _ => Mood::Calm,
        }
    }

    pub fn avatar(self, seat: Seat, mood: Signal<Mood>) -> AnyView {
        view! { <Avatar face=self.face(seat) mood /> }.into_any()
    }

    pub fn is_alive(self, seat: Seat) -> bool {
        self.alive.read().get(seat.index()) == Some(&true)
    }

    pub fn living(self) -> usize {
        self.alive.read().iter().filter(|&&alive| alive).count()
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        self.residents.read().get(seat.index()).is_some_and(|resident| resident.bot)
    }

    /// Whether maintenance holds every clock.
    pub fn in_maintenance(self) -> bool {
        self.live.bulletin.read().maintenance
    }

    pub fn is_public(self, entry: &Entry) -> bool {
        self.rulebook().is_public(entry)
    }

    pub fn turn(self) -> Turn {
        self.clock.get_untracked().turn
    }

    /// The day's stage, unless the time to aim has interrupted it.
    pub fn stage(self) -> Stage {
        let clock = self.clock.get();
        if clock.phase == Phase::Day { clock.stage } else { Stage::Open }
    }

    /// Whoever is on trial.
    pub fn accused(self) -> Option<Seat> {
        match self.stage() {
            Stage::Defence(seat) | Stage::Verdict(seat) | Stage::LastWords(seat) => Some(seat),
            Stage::Open | Stage::Runoff | Stage::News | Stage::Talk => None,
        }
    }

    /// Changes with each phase and each stage, but not when a deadline moves.
    pub fn moment(self) -> (Turn, Phase, Stage) {
        let clock = self.clock.get();
        (clock.turn, clock.phase, clock.stage)
    }

    /// Whether another stage may follow this one before dusk.
    pub fn leads_to_trial(self) -> bool {
        self.options.day_ends == DayEnds::Trial && !matches!(self.stage(), Stage::Verdict(_) | Stage::LastWords(_))
    }

    /// The moment to count down from. It stands still in a pause.
    pub fn now(self) -> alibi_protocol::Millis {
        self.clock.get().reading(self.live.now.get())
    }

    /// The day or night that a result is filed under.
    pub fn told_in(self, entry: &Entry) -> Turn {
        self.live.view.read_untracked().game.as_ref().map_or(entry.turn, |game| game.told_in(entry))
    }

    pub fn half(self, turn: Turn) -> Half {
        turn.half(self.options.first_phase)
    }

    pub fn turn_name(self, turn: Turn) -> String {
        turn_name(turn, self.half(turn))
    }

    /// "Day 2", or that the game is over.
    pub fn phase_name(self) -> String {
        if self.over.get() { t("ui.game.over") } else { self.turn_name(self.clock.get().turn) }
    }

    pub fn turn_icon(self, turn: Turn) -> &'static str {
        turn_icon(self.half(turn))
    }

    /// The results of the present turn. If no dawn or dusk opened the turn, they begin with the result that ended the
    /// last one early.
    pub fn latest(self) -> Vec<Entry> {
        let (turn, feed, rulebook) = (self.clock.get().turn, self.feed.read(), self.rulebook());
        let sudden = |entry: &Entry| rulebook.shape(entry.kind).is_some_and(|shape| shape.moment == Moment::Meanwhile);
        let mut public = feed.iter().filter(|entry| rulebook.is_public(entry));
        let opened = public.clone().any(|entry| entry.turn == turn && !sudden(entry));
        let cause = public.rfind(|entry| !opened && entry.turn.next() == turn && sudden(entry));
        cause.into_iter().chain(feed.iter().filter(|entry| entry.turn == turn)).cloned().collect()
    }

    /// Whether everybody here looks at one paired TV.
    pub fn has_tv(self) -> bool {
        let header = self.header.read();
        header.one_room && header.tvs > 0
    }

    pub fn command(self, command: Command) -> impl Future<Output = Result<(), ApiError>> {
        api::command(self.id(), command)
    }

    pub fn request(self, request: Request) -> impl Future<Output = Result<(), ApiError>> {
        api::request(self.id(), request)
    }
}
