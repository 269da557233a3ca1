//! Building what one viewer may know.

use std::collections::BTreeMap;
use std::sync::Arc;

use alibi_covers::Game;
use alibi_protocol::{
    Ballot, Channel, CityCard, CityStatus, CityView, GameView, Header, Knock, Lobby, Message, Prompt, Resident,
    WordView,
};

use super::choices::hides_when_sealed;
use super::rooms::Rooms;
use super::sheets::{Lines, Sheets};
use super::watchers::GivenWord;
use super::{Desk, Room};
use crate::accounts::PersonId;
use crate::store::Listing;

/// The parts that views of one moment have in common.
pub(super) struct Press {
    ballots: Arc<Vec<Ballot>>,
    lines: BTreeMap<Vec<Room>, Lines>,
}

impl Press {
    pub fn lines(&mut self, rooms: &Rooms, heard: Vec<Room>) -> Lines {
        Arc::clone(self.lines.entry(heard).or_insert_with_key(|heard| Arc::new(rooms.read(heard))))
    }
}

impl Desk {
    /// With no word given.
    pub fn view(&self, viewer: Option<&PersonId>) -> CityView {
        self.sheets(viewer, None, None, &mut self.press()).whole()
    }

    pub fn view_in_guise(&self, person: &PersonId) -> CityView {
        self.view(self.viewer_in_guise(person))
    }

    /// An impersonator sees a lobby as `person` does, and a game as a spectator does.
    pub(super) fn viewer_in_guise<'a>(&self, person: &'a PersonId) -> Option<&'a PersonId> {
        Some(person).filter(|_| !self.has_begun())
    }

    pub(super) fn press(&self) -> Press {
        let ballots = self.city.game.as_ref().map(Game::open_ballots).unwrap_or_default();
        Press { ballots: Arc::new(ballots), lines: BTreeMap::new() }
    }

    /// `rest` is given if it still holds. What a word opens is always built anew, since a teammate's pick changes it.
    pub(super) fn sheets(
        &self,
        viewer: Option<&PersonId>,
        word: Option<&GivenWord>,
        rest: Option<Arc<CityView>>,
        press: &mut Press,
    ) -> Sheets {
        let seat = viewer.and_then(|person| self.city.seat_of(person));
        let mut chat = self.chat_sheets(seat, word.and_then(|word| word.digest.as_deref().ok()), press);
        // A host who does not play knows no secret, and may speak to the city at any hour.
        if viewer.is_some_and(|person| self.city.only_hosts(person)) {
            chat.iter_mut().filter(|sheet| sheet.channel == Channel::City).for_each(|sheet| sheet.silenced = None);
        }
        let rest = rest.unwrap_or_else(|| Arc::new(self.rest_of_view(viewer)));
        let word = word.filter(|word| Some(word.seat) == seat).and_then(|word| self.word_view(word)).map(Arc::new);
        Sheets { rest, ballots: Arc::clone(&press.ballots), chat: Arc::new(chat), word }
    }

    fn word_view(&self, word: &GivenWord) -> Option<WordView> {
        match &word.digest {
            Ok(digest) => self.city.game.as_ref()?.behind_word(word.seat, digest).map(WordView::Open),
            Err(why) => Some(WordView::Refused(why.clone())),
        }
    }

    fn rest_of_view(&self, viewer: Option<&PersonId>) -> CityView {
        let city = &self.city;
        let seat = viewer.and_then(|person| city.seat_of(person));
        let knocks = city.doorway.knocks.iter().filter(|_| viewer == Some(&city.host));
        let as_it_stands =
            |(_, knock): &(_, Knock)| Knock { wants_seat: knock.wants_seat && city.game.is_none(), ..knock.clone() };
        let header = Header {
            id: city.id.clone(),
            code: self.code.clone(),
            invite_url: self.hall.invite_url(&city.id),
            name: city.settings.name.clone(),
            description: city.settings.description.clone(),
            door: city.doorway.door,
            knocks: knocks.map(as_it_stands).collect(),
            pack: city.settings.pack.clone(),
            host: city.host_name(),
            you_host: viewer == Some(&city.host),
            your_seat: seat,
            entitled: city.entitled,
            next: city.next.clone(),
            lesson: city.guide.as_ref().and_then(|guide| guide.lesson_for(seat)),
            seat_notice: viewer.and_then(|viewer| city.seat_notice(viewer)),
        };
        let residents = city.seats().map(|(seat, dweller)| Resident {
            name: dweller.name.clone(),
            bot: dweller.person().is_none(),
            wants_out: dweller.attendance.wants_out,
            muted: self.is_muted(seat),
            wish: dweller.wish.filter(|_| city.settings.wishes && city.is_over()),
        });
        CityView {
            header,
            residents: residents.collect(),
            lobby: city.game.is_none().then(|| self.lobby()),
            game: city.game.as_ref().map(|game| GameView { ballots: Vec::new(), ..game.view(seat) }),
            chat: Vec::new(),
            word: None,
        }
    }

    fn lobby(&self) -> Lobby {
        let settings = self.city.settings.clone();
        let players = self.city.residents.len();
        Lobby {
            mix: alibi_engine::mix(&settings.setup, players.max(settings.setup.options.fewest_players.into())),
            faults: alibi_engine::faults(&settings.setup, players).into_iter().map(Message::from).collect(),
            registration: self.city.registration,
            expected: self.city.expected.iter().map(|(_, name)| name.clone()).collect(),
            settings,
        }
    }

    pub fn card(&self, viewer: Option<&PersonId>) -> CityCard {
        let city = &self.city;
        let standing = match city.game.as_ref().map(|game| (game, game.winner())) {
            None => CityStatus::Lobby,
            Some((_, Some(winner))) => CityStatus::Over { winner },
            Some((game, None)) if game.is_over() => CityStatus::Stopped,
            Some((game, None)) => {
                let mut clock = game.clock();
                // What a visit at this moment would find.
                let rested = city.resting_since.map_or(0, |since| self.now - since);
                (clock.began, clock.deadline) = (clock.began + rested, clock.deadline + rested);
                let hand = viewer.and_then(|person| city.seat_of(person)).and_then(|seat| game.view(Some(seat)).hand);
                // A sealed choice looks like none, so a reminder to make it would never go away.
                let awaits = |prompt: &Prompt| prompt.awaits(clock.phase) && !hides_when_sealed(game, prompt);
                let to_act = hand.is_some_and(|hand| hand.prompts.iter().any(awaits));
                CityStatus::Running { clock, to_act }
            }
        };
        CityCard {
            id: city.id.clone(),
            name: city.settings.name.clone(),
            description: city.settings.description.clone(),
            host: city.host_name(),
            door: city.doorway.door,
            preset: city.settings.setup.preset,
            residents: city.residents.len(),
            standing,
        }
    }

    pub(super) fn listing(&self) -> Listing {
        let city = &self.city;
        Listing {
            card: self.card(None),
            host: city.host.clone(),
            is_open: city.settings.listed && city.game.is_none(),
            is_over: city.is_over(),
            started: city.started,
            ended: city.ended,
            due: city.due(),
            expires: self.expires(),
            downtime: self.downtime,
            scheduled: city.schedule().is_some(),
        }
    }
}
