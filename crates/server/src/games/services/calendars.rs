//! A city's coming deadlines, for its pages and for calendar apps.

use std::sync::Arc;

use alibi_i18n::{PackLibrary, Translator};
use alibi_protocol::{Agenda, Boundary, CityId, Half, Message, Millis, ProblemKind, SECOND, Schedule};
use alibi_store::{Store, Write, tokens};
use icalendar::{Calendar, Component, Event, Property};

use crate::calendar::written;
use crate::caller::Caller;
use crate::error::Outcome;
use crate::games::loaded::LoadedCity;
use crate::games::runtime::CityRegistry;
use crate::limits::{DEADLINES_IN_FEED, DEADLINES_SHOWN};
use crate::links::Links;
use crate::rate_limits::RateLimits;
use crate::time::Time;

/// How often an app is asked to fetch the feed.
const REFRESH: &str = "PT1H";

/// Coming deadlines and calendar feeds.
pub struct Calendars {
    pub(crate) store: Arc<Store>,
    pub(crate) time: Time,
    pub(crate) library: Arc<PackLibrary>,
    pub(crate) links: Arc<Links>,
    pub(crate) limits: Arc<RateLimits>,
    pub(crate) cities: Arc<CityRegistry>,
}

impl Calendars {
    pub async fn agenda(&self, caller: &Caller, id: &CityId) -> Outcome<Agenda> {
        let viewer = caller.shown().map(|person| person.id.clone());
        let look = move |city: &mut LoadedCity| {
            city.check_inside(viewer.as_ref()).map(|()| city.agenda(city.now(), DEADLINES_SHOWN))
        };
        let mut agenda = self.cities.run(id, look).await?;
        if agenda.schedule.is_some() {
            agenda.feed_url = self.feed_url(caller, id).await?;
        }
        Ok(agenda)
    }

    /// A calendar app has no session, so the link stands for whoever fetched it. An impersonator gets a stranger's.
    async fn feed_url(&self, caller: &Caller, id: &CityId) -> Outcome<String> {
        let key = match caller.person() {
            Some(person) => self.store.calendar_key(&person.id).await?,
            None => None,
        };
        Ok(format!(
            "{}/calendar.ics?key={}",
            self.links.to_city(id),
            self.links.signed_token(&purpose(id), &key.unwrap_or_default())
        ))
    }

    /// Revokes every calendar link that the caller has fetched, for any city.
    pub async fn withdraw_calendar_links(&self, caller: &Caller) -> Outcome<()> {
        let person = &caller.signed_in()?.id;
        self.limits.acts.admit(person)?;
        let mut write = Write::default();
        write.withdraw_calendar_links(person);
        Ok(self.store.commit(write).await?)
    }

    /// The coming dawns and dusks of a schedule that is being edited.
    pub fn preview_schedule(&self, caller: &Caller, schedule: &Schedule) -> Outcome<Vec<Boundary>> {
        self.limits.acts.admit(&caller.signed_in()?.id)?;
        Ok(crate::calendar::Calendar::new(schedule)?.after(self.time.now()).take(DEADLINES_SHOWN).collect())
    }

    /// An iCalendar file, the same for everybody who is inside. Fetching it does not count as a visit.
    pub async fn calendar_feed(&self, id: &CityId, key: String) -> Outcome<String> {
        let Some(key) = self.links.signed_text(&purpose(id), &key) else { return Err(ProblemKind::NoSuchCity.into()) };
        let reader = self.store.calendar_owner(key).await?;
        if reader.is_none() && !key.is_empty() {
            return Err(ProblemKind::NoSuchCity.into());
        }
        let facts = self.cities.run(id, move |city| match city.check_inside(reader.as_ref()) {
            Ok(()) => Ok(city.calendar_contents(city.now(), DEADLINES_IN_FEED)),
            Err(_) => Err(ProblemKind::NoSuchCity.into()),
        });
        let (settings, start, agenda) = facts.await?;
        let pack = self.library.table_or_default(&settings.pack);
        let say =
            |summary: Message| Translator::plain(&pack).say(&summary.with("city", settings.name.as_str())).to_string();
        let mut entries = Vec::new();
        entries.extend(start.map(|at| ("start".to_owned(), say(Message::new("ui.calendar.feed.start")), at)));
        entries.extend(agenda.coming.iter().map(|deadline| {
            // Where a window ends the night, what counts is the moment at which the votes lock.
            let (key, early) = match (deadline.half, agenda.window_seconds) {
                (Half::Day, _) => ("ui.calendar.feed.dusk", 0),
                (Half::Night, None) => ("ui.calendar.feed.dawn", 0),
                (Half::Night, Some(seconds)) => ("ui.calendar.feed.lock", Millis::from(seconds) * SECOND),
            };
            let summary = Message::new(key).with("number", deadline.turn.number());
            (deadline.turn.0.to_string(), say(summary), deadline.at - early)
        }));
        // Not the time at which the city last changed, which would show a hidden act.
        let digest = tokens::digest(&format!("{entries:?}"));
        let (revision, modified) = self.store.calendar_revision(id, &digest, self.time.now()).await?;
        if entries.is_empty() {
            // A calendar must hold something (RFC 5545), and apps keep their old events when they refuse one.
            entries.push(("idle".to_owned(), say(Message::new("ui.calendar.feed.idle")), modified));
        }
        let link = self.links.to_city(id);
        let mut feed = Calendar::new();
        feed.name(&settings.name).append_property(("X-PUBLISHED-TTL", REFRESH));
        feed.append_property(Property::new("REFRESH-INTERVAL", REFRESH).add_parameter("VALUE", "DURATION").done());
        feed.extend(entries.into_iter().map(|(name, summary, at)| {
            let mut event = Event::new();
            // An app knows an event by its id, so a deadline that moves is moved and not doubled.
            event.uid(&format!("{name}-{id}@alibi")).url(&link).description(&link).summary(&summary);
            event
                .add_property("SEQUENCE", revision.to_string())
                .add_property("DTSTAMP", stamp(modified))
                .add_property("LAST-MODIFIED", stamp(modified))
                .add_property("DTSTART", stamp(at))
                .add_property("TRANSP", "TRANSPARENT");
            event
        }));
        Ok(feed.to_string())
    }
}

/// What a link's signature is for, so that it opens no other city.
fn purpose(city: &CityId) -> String {
    format!("calendar {city}")
}

fn stamp(at: Millis) -> String {
    written(at, "UTC", "%Y%m%dT%H%M%SZ")
}
