//! The list of cities, and one city's pages.

mod overview;
mod record;
pub mod secrets;

use alibi_i18n::Voice;
use alibi_protocol::{CityCard, CityId, CityStatus, Half, JoinPolicy, Turn};
use alibi_server::admin::CityFile;

use super::parts::*;

const HOME: &str = "/admin/cities";

pub const SECTION: Section = Section {
    label: "ui.admin.cities.title",
    icon: "building",
    routes: || {
        vec![
            (HOME, get(list)),
            ("/admin/cities/{id}", get(overview::show).post(overview::change)),
            ("/admin/cities/{id}/actions", get(record::actions).post(|admin| secrets::ask(admin, record::actions))),
            ("/admin/cities/{id}/results", get(record::results).post(|admin| secrets::ask(admin, record::results))),
        ]
    },
};

async fn list(admin: Admin) -> Reply {
    let cities = admin.hall.all_cities(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let stages = ["lobby", "running", "overdue", "damaged", "over"].map(|stage| (stage, stage_name(stage)));
        let list = List::new(cities)
            .search("ui.admin.cities.search")
            .filter("stage", "ui.admin.state", stages)
            .filter("door", "ui.admin.cities.door", JoinPolicy::ALL.map(|door| (door.as_str(), door_name(door))))
            .empty("ui.admin.cities.empty")
            .sorted("name", "ui.admin.name", |city| {
                Cell::text(&city.card.name).link(format!("{HOME}/{}", city.card.id))
            })
            .sorted("host", "ui.admin.cities.host", |city| Cell::user(&city.host))
            .column("ui.admin.state", |city| match city.overdue {
                _ if city.damaged => Cell::chip(stage_name("damaged")).alarm(),
                true => Cell::chip(stage_name("overdue")).alarm(),
                false => stage(&city.card),
            })
            .column("ui.admin.cities.residents", |city| Cell::number(city.card.residents))
            .sorted("created", "ui.admin.cities.created", |city| Cell::time(city.created))
            .sorted("started", "ui.admin.cities.started", |city| Cell::time(city.started));
        Page::new(t("ui.admin.cities.title")).list(list)
    })
}

fn stage_name(stage: &str) -> String {
    t(&format!("ui.admin.cities.stage.{stage}"))
}

fn door_name(door: JoinPolicy) -> String {
    t(&format!("ui.admin.cities.doors.{}", door.as_str()))
}

fn stage(card: &CityCard) -> Cell {
    match card.standing {
        CityStatus::Lobby => Cell::chip(stage_name("lobby")),
        CityStatus::Running { clock, .. } if clock.paused.is_some() => Cell::chip(stage_name("paused")),
        CityStatus::Running { .. } => Cell::chip(stage_name("running")).accent(),
        CityStatus::Over { .. } => Cell::chip(stage_name("over")),
        CityStatus::Stopped => Cell::chip(stage_name("stopped")),
        CityStatus::SetAside => Cell::chip(stage_name("damaged")),
    }
}

fn city_id(admin: &Admin) -> CityId {
    CityId(admin.id().to_owned())
}

/// Draws one of a city's pages, in the words of that city's pack.
async fn city_page(admin: &Admin, draw: impl FnOnce(Page, &CityFile, Voice) -> Page + Send) -> Reply {
    let file = admin.hall.city_file(&admin.caller, &city_id(admin)).await?;
    admin.page(|| {
        let names: Vec<_> = file.residents.iter().map(|resident| resident.name.clone()).collect();
        let (interface, narration) = (admin.interface(), admin.site.library.table_or_default(&file.settings.pack));
        let home = format!("{HOME}/{}", file.card.id);
        let all = [
            (home.clone(), "ui.admin.cities.overview"),
            (format!("{home}/actions"), "ui.admin.cities.actions"),
            (format!("{home}/results"), "ui.admin.cities.results"),
        ];
        let page = Page::new(&file.card.name).back(HOME, t("ui.admin.cities.title")).mark(stage(&file.card));
        let page = page.part(file.game.is_some().then(|| tabs(all)));
        draw(page, &file, Voice { interface: &interface, narration: &narration, names: &names })
    })
}

fn turn_name(file: &CityFile, turn: Turn) -> String {
    let first = file.game.as_ref().map_or(Half::Day, |game| game.rulebook.options.first_phase);
    alibi_web::components::turn_name(turn, turn.half(first))
}
