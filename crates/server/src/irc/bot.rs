//! The state of the bot on one network.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use alibi_i18n::PackLibrary;
use alibi_irc::{Network, Session, User};
use alibi_protocol::{Channel, CityId, GameView, Millis, Problem, Rank};
use alibi_store::{IrcNetwork, IrcState, Person, PersonId, Store, Write};

use super::choices::Choices;
use super::identities::Identities;
use super::invitations::Invitations;
use super::outbox::{Address, Lane, Outbox, To, Voices};
use super::words::Words;
use crate::error::Outcome;
use crate::games::irc::{CityWatch, IrcView, SeatView, Venue};
use crate::games::{CityRegistry, LoadedCity, OpenPageGuard, OpenPages};
use crate::links::Links;
use crate::time::Time;

/// What a bot needs of the rest of the server.
pub(crate) struct BotEnv {
    pub store: Arc<Store>,
    pub time: Time,
    pub library: Arc<PackLibrary>,
    pub links: Arc<Links>,
    pub cities: Arc<CityRegistry>,
    pub open_pages: Arc<OpenPages>,
}

pub(super) struct Bot {
    pub env: Arc<BotEnv>,
    pub network: Network,
    pub session: Session,
    pub outbox: Outbox,
    pub identities: Identities,
    pub invitations: Invitations,
    pub choices: Choices,
    pub city: Option<FollowedCity>,
    /// The city before that one.
    pub last_city: Option<CityId>,
    /// The modes that the channel is to have. `None` once they have been put right after a game.
    pub voices: Option<Voices>,
    /// As it was last stored.
    pub state: IrcState,
    pub has_greeted: bool,
}

/// The channel's city, from `!start` until its ending has been told.
pub(super) struct FollowedCity {
    pub id: CityId,
    /// The number of the last chat line that has gone out.
    pub told: i64,
    /// The lines that the channel itself has said, and so need no relay.
    pub own_lines: BTreeSet<i64>,
    /// The seconds that `!moretime` has added.
    pub extended: u32,
    /// The guest that each identity has joined as, so that leaving and joining again lifts no limit and no ban.
    pub guests: BTreeMap<String, PersonId>,
    pub queued: Queued,
}

/// How far the outbox has been filled. It is dropped with the outbox.
#[derive(Default)]
pub(super) struct Queued {
    /// Whether the channel was following the city before the bot was away.
    pub is_resumed: bool,
    /// The number of the last chat line.
    pub line: i64,
    pub view: Option<IrcView>,
    /// What each player in the channel has been told of a game.
    pub seats: BTreeMap<PersonId, SeatView>,
    pub is_dealt: bool,
    pub is_finished: bool,
    pub voices: Voices,
    pub time_left: Option<Millis>,
    /// The latest lines of each hidden chat.
    pub hidden: BTreeMap<Channel, Vec<HiddenLine>>,
    /// Lines for the channel for which there was no room.
    pub skipped: usize,
    /// For each player in the channel, and under `None` for the channel itself.
    pub watches: BTreeMap<Option<PersonId>, (CityWatch, Option<Box<OpenPageGuard>>)>,
}

pub(super) struct HiddenLine {
    pub name: String,
    pub text: String,
    pub heard_by: BTreeSet<PersonId>,
}

impl FollowedCity {
    pub fn new(id: CityId, told: i64) -> Self {
        let queued = Queued { line: told, ..Queued::default() };
        Self { id, told, own_lines: BTreeSet::new(), extended: 0, guests: BTreeMap::new(), queued }
    }
}

/// Who has typed something, and where.
pub(super) struct Sender {
    pub user: User,
    pub venue: Venue,
    /// Set if they have a seat.
    pub player: Option<Person>,
}

impl Sender {
    /// For their eyes only.
    pub fn in_private(&self) -> Address {
        let to = self.player.as_ref().map_or_else(|| To::Nick(self.user.nick.clone()), |it| To::Player(it.id.clone()));
        Address { to, is_notice: self.venue == Venue::Channel }
    }

    pub fn where_asked(&self) -> Address {
        if self.venue == Venue::Channel { To::Channel.into() } else { self.in_private() }
    }
}

impl Bot {
    pub fn new(env: Arc<BotEnv>, network: Network, stored: IrcNetwork) -> Self {
        Self {
            session: Session::new(&network.server),
            outbox: Outbox::default(),
            identities: Identities::new(env.links.clone(), network.name.clone()),
            invitations: Invitations::default(),
            choices: Choices::read(stored.choices.as_deref(), &network.game, &env.library),
            has_greeted: stored.city.is_some(),
            city: stored.city.map(|id| FollowedCity::new(id, stored.told)),
            last_city: None,
            voices: None,
            state: stored.state,
            env,
            network,
        }
    }

    /// The city as it was last read. A game that is over counts as none.
    pub fn view(&self) -> Option<&IrcView> {
        let view = self.city.as_ref()?.queued.view.as_ref()?;
        view.game.as_ref().is_none_or(|game| game.ending.is_none()).then_some(view)
    }

    pub fn game(&self) -> Option<&GameView> {
        self.view()?.game.as_ref()
    }

    pub fn words(&self) -> Words {
        match self.view() {
            Some(view) => Words::of_city(&self.env.library, view),
            None => Words::of_pack(&self.env.library, &self.choices.pack),
        }
    }

    pub fn sender(&self, user: User, venue: Venue) -> Sender {
        let player = self.view().and_then(|view| {
            let id = self.identities.player(self.session.roster(), &user.nick)?;
            let name = view.names.get(view.seats.get(id)?.seat.index())?.clone();
            Some(Person { id: id.clone(), name, rank: Rank::Guest, credits: 0, face: None })
        });
        Sender { user, venue, player }
    }

    /// The refusal of what needs a game or a lobby, while there is none.
    pub fn no_game(&self) -> Problem {
        self.words().with_commands("ui.irc.no_game", &["start"]).into()
    }

    /// Runs `task` on the channel's lobby or running game.
    pub async fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut LoadedCity) -> Outcome<T> + Clone + Send + 'static,
    ) -> Outcome<T> {
        match self.city.as_ref().filter(|city| !city.queued.is_finished) {
            Some(city) => self.env.cities.run(&city.id, task).await,
            None => Err(self.no_game()),
        }
    }

    pub fn announce(&mut self, text: &str) {
        self.outbox.say(Lane::Game, To::Channel, text);
    }

    /// A failure is logged by the store. Nothing that is written so is needed to go on.
    pub async fn store(&self, add: impl FnOnce(&mut Write, &str)) {
        let mut write = Write::default();
        add(&mut write, &self.network.name);
        self.env.store.commit(write).await.ok();
    }
}
