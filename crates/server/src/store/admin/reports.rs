//! Reports of abusive chat.

use alibi_protocol::{Channel, CityId, Millis};
use sqlx::{query, query_as, query_scalar};

use crate::accounts::PersonId;
use crate::admin::{Filing, Named, Report, ReportState, Testimony};
use crate::city::{Event, Mind};
use crate::store::{Failure, Select, Store, Write, json};
use crate::{Browse, Paged, secrets};

/// The reports as the admin `$1` may list them. What is secret is NULL before any search or filter sees it, and an admin
/// who plays in that city does not learn that the report exists.
macro_rules! listed_reports {
    () => {
        "(SELECT report.id, report.created, report.city, report.city_name, report.state, told.reporter,
                 people.name AS reporter_name, told.speaker, told.speaker_name, told.line, told.evidence
          FROM reports AS report
          LEFT JOIN cities AS running ON report.hidden = 1 AND running.id = report.city AND running.stage = 'running'
          LEFT JOIN reports AS told ON told.id = report.id AND running.id IS NULL
          LEFT JOIN people ON people.id = told.reporter
          WHERE running.id IS NULL
             OR (running.host <> $1 AND running.id NOT IN (SELECT city FROM residents WHERE person = $1))) AS listed"
    };
}

/// Reporter, their name, speaker, their name, the line and the evidence.
type TestimonyRow = (String, String, String, String, String, String);

fn testimony((reporter, reporter_name, speaker, name, line, evidence): TestimonyRow) -> Result<Testimony, Failure> {
    let (reporter, speaker) = (Named { id: reporter, name: reporter_name }, Named { id: speaker, name });
    Ok(Testimony { reporter, speaker, line, evidence: serde_json::from_str(&evidence)? })
}

impl Store {
    pub async fn reports(&self, admin: &PersonId, browse: &Browse) -> Result<Paged<Report>, Failure> {
        type Row = (String, Millis, String, String, String, String, String, String, String, String, String);
        let columns = "id, created, city, city_name, state, COALESCE(reporter, ''), COALESCE(reporter_name, ''),
                       COALESCE(speaker, ''), COALESCE(speaker_name, ''), COALESCE(line, ''), COALESCE(evidence, '')";
        let select = Select::new(columns, listed_reports!())
            .given(admin.0.as_str())
            .search(&["city_name", "reporter_name", "speaker_name", "line"], browse)
            .filter(browse, "id", "id = ?")
            .filter(browse, "state", "state = ?")
            .filter(browse, "city", "city = ?")
            .filter(browse, "person", "speaker = ?");
        let sorts = [("created", "created"), ("city", "LOWER(city_name)")];
        let open_first = "CASE state WHEN 'open' THEN 0 ELSE 1 END, created DESC, id";
        let rows = select.page::<Row>(self, browse, &sorts, open_first).await?;
        rows.try_map(
            |(id, created, city, name, state, reporter, reporter_name, speaker, speaker_name, line, evidence)| {
                let told =
                    (!evidence.is_empty()).then_some((reporter, reporter_name, speaker, speaker_name, line, evidence));
                let state = ReportState::parse(&state).unwrap_or(ReportState::Open);
                Ok(Report {
                    id,
                    created,
                    city: Named { id: city, name },
                    state,
                    testimony: told.map(testimony).transpose()?,
                })
            },
        )
    }

    pub async fn open_reports(&self, admin: &PersonId) -> Result<i64, Failure> {
        let count = query_scalar(concat!("SELECT COUNT(*) FROM ", listed_reports!(), " WHERE state = 'open'"));
        Ok(count.bind(&admin.0).fetch_one(&self.readers).await?)
    }

    /// Secret or not.
    pub async fn testimony(&self, id: &str) -> Result<Testimony, Failure> {
        let row = query_as(
            "SELECT reporter, COALESCE(people.name, ''), speaker, speaker_name, line, evidence
             FROM reports LEFT JOIN people ON people.id = reporter WHERE reports.id = $1",
        );
        testimony(row.bind(id).fetch_one(&self.readers).await?)
    }

    /// Everybody who ever took a seat in this city, with the name under which they did.
    pub async fn ever_seated(&self, city: &CityId) -> Result<Vec<(String, PersonId)>, Failure> {
        let rows = query_scalar(r#"SELECT event FROM journal WHERE city = $1 AND event LIKE '{"seated"%'"#);
        let rows: Vec<String> = rows.bind(&city.0).fetch_all(&self.readers).await?;
        let bearer = |row: &String| match serde_json::from_str(row) {
            Ok(Event::Seated { name, mind: Mind::Person(person) }) => Some((name, person)),
            _ => None,
        };
        Ok(rows.iter().filter_map(bearer).collect())
    }
}

impl Write {
    /// The same line from the same reporter is kept once.
    pub fn file_report(&mut self, Filing { city, testimony }: &Filing, now: Millis) {
        let Testimony { reporter, speaker, line, evidence } = testimony;
        let matter = secrets::digest(&json(&(&city.id, &reporter.id, &speaker.name, line, evidence.channel)));
        let insert = query(
            "INSERT INTO reports (id, matter, created, city, city_name, hidden, reporter, speaker, speaker_name, line, evidence)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(secrets::id()).bind(matter).bind(now).bind(&city.id).bind(&city.name);
        let insert = insert.bind(i64::from(evidence.channel != Channel::City)).bind(&reporter.id);
        self.0.push(insert.bind(&speaker.id).bind(&speaker.name).bind(line).bind(json(evidence)));
    }

    pub fn settle_report(&mut self, id: &str, state: ReportState) {
        self.0.push(query("UPDATE reports SET state = $2 WHERE id = $1").bind(id).bind(state.as_str()));
    }
}
