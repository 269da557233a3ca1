//! A notification in one reader's language and time zone.

use std::sync::Arc;

use alibi_i18n::{DEFAULT, PackLibrary, StringTable, Translator};
use alibi_protocol::{HOUR, Message, Millis, Preferences};
use alibi_store::Notification;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::push::PushMessage;

/// A time further ahead is given with its date, since the name of a weekday could mean two days.
const WEEKDAY_HORIZON: Millis = 6 * 24 * HOUR;

pub(super) struct LocalisedText {
    pub table: Arc<StringTable>,
    pub zone: TimeZone,
    pub text: Message,
}

impl LocalisedText {
    pub fn new(library: &PackLibrary, notification: &Notification, reader: &Preferences, now: Millis) -> Self {
        let table = match (notification.pack.as_deref(), reader.language.as_deref()) {
            (Some(city), Some(language)) => library.in_language_of(city, language),
            (city, language) => library.table_or_default(language.or(city).unwrap_or(DEFAULT)),
        };
        let zone = [&reader.zone, &notification.zone].into_iter().flatten().find_map(|name| TimeZone::get(name).ok());
        let mut localised = Self { table, zone: zone.unwrap_or(TimeZone::UTC), text: notification.text.clone() };
        if let Some(time) = notification.time.and_then(|time| localised.moment(time, now)) {
            localised.text = localised.text.with("time", time);
        }
        localised
    }

    pub fn push(&self, notification: &Notification) -> PushMessage {
        PushMessage {
            title: self.say(&notification.title),
            body: self.say(&self.text),
            path: notification.path.clone(),
            lang: self.table.language.clone(),
        }
    }

    fn moment(&self, time: Millis, now: Millis) -> Option<String> {
        let wall = Timestamp::from_millisecond(time).ok()?.to_zoned_datetime(self.zone.clone());
        let day = match time - now < WEEKDAY_HORIZON {
            true => self.say(&Message::new(&format!("ui.tidings.weekday.{}", wall.strftime("%a")).to_lowercase())),
            false => wall.date().to_string(),
        };
        let clock = wall.strftime("%H:%M %Z").to_string();
        Some(self.say(&Message::new("ui.tidings.moment").with("day", day).with("clock", clock)))
    }

    fn say(&self, message: &Message) -> String {
        Translator::plain(&self.table).say(message).to_string()
    }
}
