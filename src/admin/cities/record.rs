//! What a city's residents did, and what they were told or made up.

use alibi_i18n::Translator;
use alibi_protocol::{Arg, Choice, Class, Entry, Forgery, RoleId, Seat, Tampering, TamperingKind, Turn};
use alibi_server::{CityDetails, CitySecrets};
use alibi_store::ListQuery;
use alibi_web::game::forgery_line;

use super::{
    common::{city_page, turn_name},
    secrets,
};
use crate::admin::parts::*;

/// An action or a result, in words.
struct RecordRow {
    turn: Turn,
    when: String,
    who: String,
    role: String,
    what: String,
    /// Its class or its origin.
    kind: &'static str,
}

const CLASSES: [&str; 3] = ["valid", "void", "malformed"];
const ORIGINS: [&str; 4] = ["genuine", "made_up", "forged", "erased"];

pub async fn actions(admin: AdminRequest) -> Reply {
    record(admin, "ui.admin.record.action", "ui.admin.record.class", &CLASSES, action_rows).await
}

pub async fn results(admin: AdminRequest) -> Reply {
    record(admin, "ui.admin.record.result", "ui.admin.record.origin", &ORIGINS, result_rows).await
}

async fn record(
    admin: AdminRequest,
    what: &'static str,
    kind: &'static str,
    kinds: &'static [&'static str],
    rows: fn(RowBuilder, &CitySecrets) -> Vec<RecordRow>,
) -> Reply {
    let browse = admin.browse();
    city_page(&admin, |page, file, translator| {
        let page = page.part(secrets::unlock_form(file.clearance));
        let Some(secrets) = &file.secrets else { return page };
        let name = |kind: &str| t(&format!("ui.admin.record.kinds.{kind}"));
        let list = List::new(filter_and_sort(rows(RowBuilder { file, translator }, secrets), &browse))
            .search("ui.admin.record.search")
            .filter("kind", kind, kinds.iter().map(|&kind| (kind, name(kind))))
            .column(what, |row| Cell::text(&row.what))
            .sorted("turn", "ui.admin.cities.phase", |row| Cell::text(&row.when).unbroken())
            .sorted("who", "ui.admin.record.resident", |row| Cell::text(&row.who))
            .column("ui.admin.record.as_role", |row| Cell::text(&row.role))
            .column(kind, move |row| match row.kind {
                "valid" | "genuine" => Cell::chip(name(row.kind)),
                "void" | "made_up" => Cell::chip(name(row.kind)).accent(),
                _ => Cell::chip(name(row.kind)).alarm(),
            });
        page.list(list)
    })
    .await
}

fn filter_and_sort(mut rows: Vec<RecordRow>, browse: &ListQuery) -> Paged<RecordRow> {
    let found = |row: &RecordRow| browse.finds(&format!("{} {} {} {}", row.when, row.who, row.role, row.what));
    rows.retain(|row| ["", row.kind].contains(&browse.filter("kind")) && found(row));
    rows.sort_by_cached_key(|row| ((browse.sort == "who").then(|| row.who.to_lowercase()), row.turn));
    if browse.descending {
        rows.reverse();
    }
    browse.cut(rows)
}

#[derive(Clone, Copy)]
struct RowBuilder<'a> {
    file: &'a CityDetails,
    translator: Translator<'a>,
}

impl RowBuilder<'_> {
    /// With no `seat` it is everybody's.
    fn row(self, turn: Turn, seat: Option<Seat>, role: Option<RoleId>, what: String, kind: &'static str) -> RecordRow {
        let who = seat.map_or_else(|| t("ui.admin.record.everybody"), |seat| self.translator.list(&[seat]).to_string());
        let role = role.map(|role| self.translator.role(role).to_string()).unwrap_or_default();
        RecordRow { turn, when: turn_name(self.file, turn), who, role, what, kind }
    }

    fn entry(self, entry: &Entry) -> String {
        self.translator.entry(entry).to_string()
    }
}

fn action_rows(builder: RowBuilder, secrets: &CitySecrets) -> Vec<RecordRow> {
    let row = |action: &alibi_protocol::ResolvedAction| {
        let what = match &action.choice {
            Choice::Abstain => Message::new("ui.admin.record.abstained"),
            Choice::Targets(targets) if targets.is_empty() => Message::new("ui.admin.record.plain"),
            Choice::Targets(targets) => {
                Message::new("ui.admin.record.aimed").with("targets", Arg::Seats(targets.clone()))
            }
        };
        let class = match action.class {
            Class::Valid => "valid",
            Class::Void => "void",
            Class::Malformed => "malformed",
        };
        let what = builder.translator.say(&what.with("ability", action.ability)).to_string();
        builder.row(action.turn, Some(action.seat), Some(action.role), what, class)
    };
    secrets.truth.deeds.iter().map(row).collect()
}

fn result_rows(builder: RowBuilder, secrets: &CitySecrets) -> Vec<RecordRow> {
    let turn = |entry: &Entry| builder.file.game.as_ref().map_or(entry.turn, |game| game.told_in(entry));
    let news = secrets
        .truth
        .chronicle
        .iter()
        .map(|entry| builder.row(turn(entry), None, None, builder.entry(entry), "genuine"));
    let private_results = secrets.whispers.iter().map(|private| {
        let origin = if private.made_up { "made_up" } else { "genuine" };
        builder.row(turn(&private.entry), Some(private.seat), private.role, builder.entry(&private.entry), origin)
    });
    let forgeries = secrets.truth.forgeries.iter().filter_map(|&Tampering { turn, seat, role, ref trick }| {
        let (TamperingKind::ByHand(forgery) | TamperingKind::ByAlibi(forgery)) = trick else { return None };
        let line = forgery_line(forgery, |entry| builder.entry(entry)).with("name", seat).with("role", role);
        let origin = if matches!(forgery, Forgery::Delete(_)) { "erased" } else { "forged" };
        Some(builder.row(turn, Some(seat), Some(role), builder.translator.say(&line).to_string(), origin))
    });
    news.chain(private_results).chain(forgeries).collect()
}
