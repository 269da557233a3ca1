//! A tiding in one reader's language and zone.

use std::sync::Arc;

use alibi_i18n::{DEFAULT, PackLibrary, StringTable, Translator};
use alibi_protocol::{Message, Millis, Preferences};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Tiding;
use crate::push::Notification;
use crate::time::HOUR;

/// Further ahead, the name of a weekday could mean two days.
const WEEKDAYS_SERVE: Millis = 6 * 24 * HOUR;

pub(super) struct Wording {
    pub table: Arc<StringTable>,
    pub zone: TimeZone,
    pub text: Message,
}

impl Wording {
    pub fn new(library: &PackLibrary, tiding: &Tiding, reader: &Preferences, now: Millis) -> Self {
        let table = library.table_or_default(reader.language.as_deref().or(tiding.pack.as_deref()).unwrap_or(DEFAULT));
        let zone = [&reader.zone, &tiding.zone].into_iter().flatten().find_map(|name| TimeZone::get(name).ok());
        let mut wording = Self { table, zone: zone.unwrap_or(TimeZone::UTC), text: tiding.text.clone() };
        if let Some(time) = tiding.time.and_then(|time| wording.moment(time, now)) {
            wording.text = wording.text.with("time", time);
        }
        wording
    }

    pub fn push(&self, tiding: &Tiding) -> Notification {
        Notification {
            title: self.say(&tiding.title),
            body: self.say(&self.text),
            path: tiding.path.clone(),
            lang: self.table.language.clone(),
        }
    }

    fn moment(&self, time: Millis, now: Millis) -> Option<String> {
        let wall = Timestamp::from_millisecond(time).ok()?.to_zoned_datetime(self.zone.clone());
        let day = match time - now < WEEKDAYS_SERVE {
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
