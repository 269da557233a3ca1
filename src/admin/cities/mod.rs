//! The list of cities, and one city's pages.

mod common;
mod overview;
mod record;
pub mod secrets;

use alibi_protocol::JoinPolicy;

use self::common::{HOME, join_policy_name, stage, stage_name};
use super::parts::*;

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

async fn list(admin: AdminRequest) -> Reply {
    let cities = admin.services.admin_cities.all_cities(&admin.caller, &admin.browse()).await?;
    admin.page(|| {
        let stages = ["lobby", "running", "overdue", "damaged", "over"].map(|stage| (stage, stage_name(stage)));
        let list = List::new(cities)
            .search("ui.admin.cities.search")
            .filter("stage", "ui.admin.state", stages)
            .filter("door", "ui.admin.cities.door", JoinPolicy::ALL.map(|door| (door.as_str(), join_policy_name(door))))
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
