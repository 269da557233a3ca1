//! What the bot may know of its city at one moment: the public view, and the view of each IRC seat.

use std::collections::BTreeMap;
use std::sync::Arc;

use alibi_protocol::{Channel, GameView, Line, Millis, Registration, Seat};
use alibi_store::PersonId;
use tokio::sync::watch::Receiver;

use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::subscribers::{PageViewer, ViewVersion};

pub(crate) struct IrcView {
    pub now: Millis,
    pub link: String,
    pub pack: String,
    pub names: Vec<String>,
    pub host: PersonId,
    pub fewest: u16,
    /// The end of a lobby's countdown.
    pub closes: Option<Millis>,
    pub has_lapsed: bool,
    /// A spectator's.
    pub game: Option<GameView>,
    pub is_resting: bool,
    /// Whether somebody plays in a browser alone.
    pub has_browser_seat: bool,
    pub players: Vec<(PersonId, String)>,
    /// Of those players who have a seat.
    pub seats: BTreeMap<PersonId, SeatView>,
    /// The new lines of every chat. A hidden one is only for the seats that hear its channel.
    pub lines: Vec<(i64, Channel, Arc<Line>)>,
}

#[derive(Clone)]
pub(crate) struct SeatView {
    pub seat: Seat,
    pub game: Option<GameView>,
    /// The hidden chats that it has, and those of them that it hears now.
    pub chats: Vec<Channel>,
    pub hears: Vec<Channel>,
    pub may_speak: bool,
}

/// `known` is the number of the last line that the bot has.
pub(crate) fn view(city: &LoadedCity, known: i64) -> IrcView {
    let players = city.irc.as_ref().map(|link| link.players.clone()).unwrap_or_default();
    let seated = |(person, _): &(PersonId, String)| Some((person.clone(), seat_view(city, city.seat_of(person)?)));
    IrcView {
        now: city.now(),
        link: city.invite_url(),
        pack: city.settings.pack.clone(),
        names: city.names(),
        host: city.host.clone(),
        fewest: city.settings.setup.options.fewest_players,
        closes: city.due().filter(|_| !city.has_begun()),
        has_lapsed: !city.has_begun() && city.registration == Registration::Lapsed,
        game: city.game.as_ref().map(|game| game.view(None)),
        is_resting: city.resting_since.is_some(),
        has_browser_seat: city.seats().filter(|(_, it)| it.person().is_some()).count()
            > players.iter().filter(|(person, _)| city.seat_of(person).is_some()).count(),
        seats: players.iter().filter_map(seated).collect(),
        players,
        lines: city.chat().shared_since(known),
    }
}

fn seat_view(city: &LoadedCity, seat: Seat) -> SeatView {
    let (public, hidden): (Vec<_>, Vec<_>) =
        city.channels(Some(seat), None).into_iter().partition(|access| access.channel == Channel::City);
    let chats: Vec<_> = hidden.iter().map(|access| access.channel).collect();
    let hears = |channel: &Channel| city.game.as_ref().is_some_and(|it| it.group_access(seat, *channel, None).hears);
    SeatView {
        seat,
        game: city.game.as_ref().map(|game| game.view(Some(seat))),
        hears: chats.iter().copied().filter(hears).collect(),
        chats,
        may_speak: public.iter().all(|access| city.silenced(Some(seat), access).is_none()),
    }
}

/// Tells when one viewer's view has changed. While it lasts, they count as having the city open.
pub(crate) struct CityWatch(Receiver<ViewVersion>);

impl CityWatch {
    /// `None` is the channel itself.
    pub fn open(city: &mut LoadedCity, person: Option<PersonId>) -> Outcome<Self> {
        city.subscribe(PageViewer::Person(person)).map(|(_, versions)| Self(versions))
    }

    /// Returns whether it is still open.
    pub fn mark_seen(&mut self) -> bool {
        self.0.mark_unchanged();
        self.0.has_changed().is_ok()
    }

    pub async fn changed(&mut self) {
        self.0.changed().await.ok();
    }
}
