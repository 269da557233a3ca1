//! A site to develop against, made by the same calls that a browser makes.

use std::net::Ipv4Addr;

use alibi_protocol::{Channel, CityId, Command, Founding, Half, Preset, Request, Setup, Utterance};

use crate::caller::Caller;
use crate::error::{Outcome, refuse};
use crate::services::Services;

pub const DEMO_PASSWORD: &str = "open sesame";
/// The first is the Super Admin, and hosts every city.
const NAMES: [&str; 7] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"];
/// Phases are long, so that the cities are still unchanged when a developer gets to them.
const PHASE_SECONDS: u32 = 3600;

impl Services {
    /// Registers users and founds cities at every stage. Returns the names, or none if the site had accounts already.
    pub async fn seed_demo(&self) -> Outcome<Vec<&'static str>> {
        if self.store.has_accounts().await? {
            return Ok(Vec::new());
        }
        let stranger = self.sessions.caller(None, Ipv4Addr::LOCALHOST.into()).await?;
        let mut people = Vec::new();
        for name in NAMES {
            let token = self.accounts.register(&stranger, name, DEMO_PASSWORD).await?;
            people.push(self.sessions.caller(Some(&token), Ipv4Addr::LOCALHOST.into()).await?);
        }

        let finished = self.seed_game("Old Harbour", Preset::Mafia, Half::Day, &people).await?;
        for person in people.iter().rev() {
            if self.games.city_view(person, &finished, true).await?.game.is_some_and(|game| game.ending.is_none()) {
                self.games.command(person, &finished, Command::Resign).await?;
            }
        }
        self.seed_game("Wolfsden", Preset::Werewolf, Half::Night, &people).await?;
        self.seed_game("Moonfield", Preset::Mafia, Half::Night, &people).await?;
        self.seed_game("Sunnyvale", Preset::Mafia, Half::Day, &people).await?;
        self.seed_lobby("Newtown", Preset::Mafia.into(), &people[..4]).await?;
        Ok(NAMES.into())
    }

    async fn seed_game(&self, name: &str, preset: Preset, first: Half, people: &[Caller]) -> Outcome<CityId> {
        let mut setup = Setup { day_seconds: PHASE_SECONDS, night_seconds: PHASE_SECONDS, ..preset.into() };
        setup.options.first_phase = first;
        let id = self.seed_lobby(name, setup, people).await?;
        self.games.request(&people[0], &id, Request::Start).await?;
        Ok(id)
    }

    async fn seed_lobby(&self, name: &str, setup: Setup, people: &[Caller]) -> Outcome<CityId> {
        let host = &people[0];
        let id = self
            .games
            .found_city(host, Founding::City { name: name.to_owned(), preset: setup.preset, unlisted: false }, None)
            .await?;
        let Some(mut lobby) = self.games.city_view(host, &id, false).await?.lobby else {
            return refuse("problem.already_started");
        };
        lobby.settings.setup = setup;
        self.games.request(host, &id, Request::Configure(lobby.settings)).await?;
        for person in people {
            self.games.request(person, &id, Request::Join).await?;
        }
        let text = format!("Welcome to {name}. Trust nobody.");
        let welcome = Utterance { channel: Channel::City, text, word: None, under: None, turn: None, sealed: false };
        self.games.speak(host, &id, welcome).await?;
        Ok(id)
    }
}
