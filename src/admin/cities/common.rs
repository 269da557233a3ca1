//! What the pages about cities share.

use alibi_i18n::Translator;
use alibi_protocol::{CityCard, CityId, CityStatus, Half, JoinPolicy, Turn};
use alibi_server::CityDetails;

use crate::admin::parts::*;

pub const HOME: &str = "/admin/cities";

pub fn stage_name(stage: &str) -> String {
    t(&format!("ui.admin.cities.stage.{stage}"))
}

pub fn join_policy_name(door: JoinPolicy) -> String {
    t(&format!("ui.admin.cities.doors.{}", door.as_str()))
}

pub fn stage(card: &CityCard) -> Cell {
    match card.standing {
        CityStatus::Lobby => Cell::chip(stage_name("lobby")),
        CityStatus::Running { clock, .. } if clock.paused.is_some() => Cell::chip(stage_name("paused")),
        CityStatus::Running { .. } => Cell::chip(stage_name("running")).accent(),
        CityStatus::Over { .. } => Cell::chip(stage_name("over")),
        CityStatus::Stopped => Cell::chip(stage_name("stopped")),
        CityStatus::SetAside => Cell::chip(stage_name("damaged")),
    }
}

pub fn city_id(admin: &AdminRequest) -> CityId {
    CityId(admin.id().to_owned())
}

/// Draws one of a city's pages, in the words of that city's theme.
pub async fn city_page(
    admin: &AdminRequest,
    draw: impl FnOnce(Page, &CityDetails, Translator) -> Page + Send,
) -> Reply {
    let file = admin.services.admin_cities.city_details(&admin.caller, &city_id(admin)).await?;
    admin.page(|| {
        let names: Vec<_> = file.residents.iter().map(|resident| resident.name.clone()).collect();
        let interface = admin.interface();
        let narration = admin.site.library.narration(&file.settings.pack, &interface.name);
        let home = format!("{HOME}/{}", file.card.id);
        let all = [
            (home.clone(), "ui.admin.cities.overview"),
            (format!("{home}/actions"), "ui.admin.cities.actions"),
            (format!("{home}/results"), "ui.admin.cities.results"),
        ];
        let page = Page::new(&file.card.name).back(HOME, t("ui.admin.cities.title")).mark(stage(&file.card));
        let page = page.part(file.game.is_some().then(|| tabs(all)));
        let custom = &file.settings.setup.custom;
        draw(page, &file, Translator { interface: &interface, narration: &narration, names: &names, custom })
    })
}

pub fn turn_name(file: &CityDetails, turn: Turn) -> String {
    let first = file.game.as_ref().map_or(Half::Day, |game| game.rulebook.options.first_phase);
    alibi_web::components::turn_name(turn, turn.half(first))
}
