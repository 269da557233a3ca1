//! What each person prefers.

use alibi_protocol::{CityId, Medium, Millis, Occasion, Preference, Preferences, QuietHours, RemindedCity};
use sqlx::{query, query_as};

use crate::db::{StoreError, Write, sql_count};
use crate::handle::Store;
use crate::limits::CITIES_HUSHABLE;
use crate::person::PersonId;

type Text = Option<String>;

type Row = (Text, Text, Text, Text, i64, i64, Option<i64>, Option<i64>);

/// The bits are spelt out, since they are stored and must not move when an occasion is added.
fn bit(occasion: Occasion, medium: Medium) -> i64 {
    let pair = match occasion {
        Occasion::Start => 0,
        Occasion::Dawn => 1,
        Occasion::Dusk => 2,
        Occasion::LastHour => 3,
        Occasion::Over => 4,
        Occasion::Forming => 5,
        Occasion::Seat => 6,
        Occasion::Hosting => 7,
    };
    1 << (2 * pair + u32::from(medium == Medium::Push))
}

impl Store {
    pub async fn preferences(&self, person: &PersonId) -> Result<Preferences, StoreError> {
        let row = query_as(
            "SELECT language, browser_language, zone, browser_zone, auto_join, unwanted, quiet_from, quiet_until
             FROM preferences WHERE person = $1",
        );
        let row: Option<Row> = row.bind(&person.0).fetch_optional(&self.readers).await?;
        let (language, browser_language, zone, browser_zone, auto_join, unwanted, from, until) =
            row.unwrap_or_default();
        let pairs = Occasion::ALL.into_iter().flat_map(|occasion| [(occasion, Medium::Mail), (occasion, Medium::Push)]);
        let minute = |minute: Option<i64>| u16::try_from(minute?).ok();
        Ok(Preferences {
            language_chosen: language.is_some(),
            language: language.or(browser_language),
            zone_chosen: zone.is_some(),
            zone: zone.or(browser_zone),
            auto_join: auto_join != 0,
            unwanted: pairs.filter(|&(occasion, medium)| unwanted & bit(occasion, medium) != 0).collect(),
            quiet: minute(from).zip(minute(until)).map(|(from, until)| QuietHours { from, until }),
        })
    }

    /// Lists the unfinished cities that the person plays in or hosts, newest first.
    pub async fn reminded_cities(&self, person: &PersonId) -> Result<Vec<RemindedCity>, StoreError> {
        let rows = query_as(
            "SELECT id, name, (SELECT COUNT(*) FROM hushed WHERE person = $1 AND city = cities.id) FROM cities
             WHERE stage <> 'over' AND (host = $1 OR id IN (SELECT city FROM residents WHERE person = $1))
             ORDER BY created DESC, id LIMIT $2",
        );
        let rows: Vec<(String, String, i64)> =
            rows.bind(&person.0).bind(sql_count(CITIES_HUSHABLE)).fetch_all(&self.readers).await?;
        let cities =
            rows.into_iter().map(|(id, name, hushed)| RemindedCity { id: CityId(id), name, hushed: hushed > 0 });
        Ok(cities.collect())
    }
}

impl Write {
    pub fn prefer(&mut self, person: &PersonId, preference: &Preference) {
        self.make_preferences(person);
        let own = |sql: &'static str| query(sql).bind(&person.0);
        let change = match preference {
            Preference::Language(pack) => own("UPDATE preferences SET language = $2 WHERE person = $1").bind(pack),
            Preference::Zone(zone) => own("UPDATE preferences SET zone = $2 WHERE person = $1").bind(zone.clone()),
            Preference::AutoJoin(on) => {
                own("UPDATE preferences SET auto_join = $2 WHERE person = $1").bind(i64::from(*on))
            }
            Preference::Tell { occasion, medium, wanted: true } => {
                own("UPDATE preferences SET unwanted = unwanted & $2 WHERE person = $1").bind(!bit(*occasion, *medium))
            }
            Preference::Tell { occasion, medium, wanted: false } => {
                own("UPDATE preferences SET unwanted = unwanted | $2 WHERE person = $1").bind(bit(*occasion, *medium))
            }
            Preference::Quiet(hours) => {
                own("UPDATE preferences SET quiet_from = $2, quiet_until = $3 WHERE person = $1")
                    .bind(hours.map(|hours| i64::from(hours.from)))
                    .bind(hours.map(|hours| i64::from(hours.until)))
            }
            Preference::Hush { city, hushed: true } => {
                let waiting = own("UPDATE deliveries SET due = NULL
                     WHERE person = $1 AND tiding IN (SELECT id FROM tidings WHERE city = $2)");
                self.0.push(waiting.bind(&city.0));
                own("INSERT INTO hushed (person, city) VALUES ($1, $2) ON CONFLICT DO NOTHING").bind(&city.0)
            }
            Preference::Hush { city, hushed: false } => {
                own("DELETE FROM hushed WHERE person = $1 AND city = $2").bind(&city.0)
            }
        };
        self.0.push(change);
    }

    /// Makes the deliveries that wait for the end of the person's quiet hours due now, so that they are checked again.
    pub fn wake_deliveries(&mut self, person: &PersonId, now: Millis) {
        let update = query("UPDATE deliveries SET due = $2 WHERE person = $1 AND due > $2 AND tries = 0");
        self.0.push(update.bind(&person.0).bind(now));
    }

    pub fn note_browser(&mut self, person: &PersonId, language: &str, zone: Option<&str>) {
        self.make_preferences(person);
        let update = query(
            "UPDATE preferences SET browser_language = $2, browser_zone = COALESCE($3, browser_zone) WHERE person = $1",
        );
        self.0.push(update.bind(&person.0).bind(language).bind(zone.map(str::to_owned)));
    }

    fn make_preferences(&mut self, person: &PersonId) {
        self.0.push(query("INSERT INTO preferences (person) VALUES ($1) ON CONFLICT DO NOTHING").bind(&person.0));
    }
}
