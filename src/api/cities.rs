//! Finding, founding and playing in cities.

use alibi_view::{
    CityId, CityView, Command, Forgery, Founding, Home, Message, Millis, PackCard, Request, RoleCard, RoleId, Utterance,
};
use leptos::prelude::*;

use super::{ApiError, Post};
#[cfg(feature = "ssr")]
use crate::server::Asker;

/// The lists of cities, and the server's time.
#[server(name = HomeCall, endpoint = "home", protocol = Post)]
pub async fn home() -> Result<(Home, Millis), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok((hall.home(caller).await?, hall.now()))
}

#[server(name = PacksCall, endpoint = "packs", protocol = Post)]
pub async fn packs() -> Result<Vec<PackCard>, ApiError> {
    Ok(Asker::current().await?.hall.packs())
}

#[server(name = RoleCardsCall, endpoint = "role_cards", protocol = Post)]
pub async fn role_cards() -> Result<Vec<RoleCard>, ApiError> {
    Ok(alibi_rules::cards())
}

#[server(name = FoundCityCall, endpoint = "found_city", protocol = Post)]
pub async fn found_city(founding: Founding) -> Result<CityId, ApiError> {
    let pack = crate::text::interface_pack();
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.found_city(caller, founding, Some(&pack)).await?)
}

#[server(name = FindCityCall, endpoint = "find_city", protocol = Post)]
pub async fn find_city(code: String) -> Result<CityId, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.find_city(caller, &code).await?)
}

/// The city as the asker may see it, and the server's time.
#[server(name = CityViewCall, endpoint = "city_view", protocol = Post)]
pub async fn city_view(id: CityId) -> Result<(CityView, Millis), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok((hall.city_view(caller, &id, false).await?, hall.now()))
}

/// Public facts only, even for a resident, since it goes on a screen that everybody sees.
#[server(name = TableViewCall, endpoint = "table_view", protocol = Post)]
pub async fn table_view(id: CityId) -> Result<(CityView, Millis), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok((hall.city_view(caller, &id, true).await?, hall.now()))
}

#[server(name = RequestCall, endpoint = "request", protocol = Post)]
pub async fn request(id: CityId, request: Request) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.request(caller, &id, request).await?)
}

#[server(name = CommandCall, endpoint = "command", protocol = Post)]
pub async fn command(id: CityId, command: Command) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.command(caller, &id, command).await?)
}

/// Returns the private reply to a chat command, and nothing for a line.
#[server(name = SpeakCall, endpoint = "speak", protocol = Post)]
pub async fn speak(id: CityId, utterance: Utterance) -> Result<Vec<Message>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.speak(caller, &id, utterance).await?)
}

#[server(name = ReportLineCall, endpoint = "report_line", protocol = Post)]
pub async fn report_line(id: CityId, complaint: alibi_view::Complaint) -> Result<(), ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.report_line(caller, &id, complaint).await?)
}

/// What a forgery would contradict.
#[server(name = HintsCall, endpoint = "hints", protocol = Post)]
pub async fn hints(id: CityId, role: RoleId, forgery: Forgery) -> Result<Vec<Message>, ApiError> {
    let Asker { hall, caller, .. } = &Asker::current().await?;
    Ok(hall.hints(caller, &id, role, forgery).await?)
}
