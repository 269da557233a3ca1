//! The form with which an admin unlocks a running city's secrets.

use alibi_protocol::CityId;
use alibi_server::Clearance;
use alibi_server::limits::SECRETS_OPEN_MINUTES;

use super::common::city_id;
use crate::admin::parts::*;

pub fn unlock_form(clearance: Clearance) -> Option<AnyView> {
    let content = match clearance {
        Clearance::Unneeded => return None,
        Clearance::Until(until) => {
            let open = Message::new("ui.admin.secrets.open_until").with("time", local_time(until));
            return Some(notice("eye", say(&open)));
        }
        Clearance::Barred => notice("lock", t("problem.admin.plays_here")),
        Clearance::NeedsReason => Form::new("secrets", "ui.admin.secrets.open")
            .about(say(&Message::new("ui.admin.secrets.about").with("minutes", SECRETS_OPEN_MINUTES)))
            .text("reason", "ui.admin.secrets.reason", "")
            .hint("ui.admin.secrets.reason_hint")
            .danger()
            .for_readers()
            .view(),
    };
    Some(card("ui.admin.secrets.title", content))
}

pub async fn open(admin: &AdminRequest, city: &CityId) -> Result<&'static str, Problem> {
    if admin.action() != "secrets" {
        return unknown_action();
    }
    admin
        .services
        .admin_cities
        .open_secrets(&admin.caller, city, admin.field("reason"))
        .await
        .and(Ok("ui.admin.done.secrets"))
}

/// For a city's page that has no other form.
pub(super) async fn ask<Shown: Future<Output = Reply>>(admin: AdminRequest, show: fn(AdminRequest) -> Shown) -> Reply {
    let done = open(&admin, &city_id(&admin)).await;
    admin.answer_form(done, show).await
}
