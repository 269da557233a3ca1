//! Files that are made on request: replays, a person's data, calendars and QR codes.

use alibi_protocol::{CityId, Problem, ReplayAccess};
use axum::{
    Router,
    body::{Body, Bytes},
    extract::{Path, RawQuery, State},
    http::header,
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::StreamExt;
use qrcode::{QrCode, render::svg};

use crate::context::{Reply, Requester, Site, refuse, server_fault};

pub fn routes() -> Router<Site> {
    let replay_by = |ticket: fn(String) -> ReplayAccess| {
        get(move |requester: Requester, Path((key, file)): Path<(String, String)>| replay(requester, ticket(key), file))
    };
    Router::new()
        .route("/c/{id}/replay/{file}", replay_by(|id| ReplayAccess::City(CityId(id))))
        .route("/r/{token}/{file}", replay_by(ReplayAccess::Link))
        .route("/profile/export", get(own_data))
        .route("/c/{id}/calendar.ics", get(calendar))
        .route("/c/{id}/qr.svg", get(invite_qr))
        .route("/tv/{code}/qr.svg", get(tv_qr))
}

fn download(kind: &str, name: &str, body: impl IntoResponse) -> Response {
    let saved_as = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &saved_as)], body).into_response()
}

async fn replay(Requester { services, caller }: Requester, ticket: ReplayAccess, file: String) -> Reply {
    let (kind, body) = match file.as_str() {
        "game.json" => {
            let pieces = services.replays.replay_file(&caller, &ticket).await?;
            let pieces = pieces.map(|piece| piece.map(Bytes::from_owner).map_err(|problem| problem.message.key));
            ("application/json", Body::from_stream(pieces))
        }
        "game.yml" => ("application/yaml", services.replays.replay_scenario(&caller, &ticket).await?.into()),
        _ => return Ok(refuse(Problem::not_found("ui.site.no_such_page"))),
    };
    Ok(download(kind, &format!("alibi-{file}"), body))
}

async fn own_data(Requester { services, caller }: Requester) -> Reply {
    Ok(download("application/json", "alibi.json", services.profiles.export(&caller).await?))
}

async fn calendar(State(site): State<Site>, Path(id): Path<CityId>, RawQuery(query): RawQuery) -> Reply {
    let mut pairs = url::form_urlencoded::parse(query.as_deref().unwrap_or_default().as_bytes());
    let key = pairs.find(|(name, _)| name == "key").map(|(_, key)| key.into_owned()).unwrap_or_default();
    let feed = site.services.calendars.calendar_feed(&id, key).await?;
    Ok(([(header::CONTENT_TYPE, "text/calendar; charset=utf-8")], feed).into_response())
}

async fn invite_qr(Requester { services, caller }: Requester, Path(id): Path<CityId>) -> Reply {
    qr_code(&services.games.city_view(&caller, &id, true).await?.header.invite_url)
}

async fn tv_qr(Requester { services, .. }: Requester, Path(code): Path<String>) -> Reply {
    qr_code(&services.games.tv_link(&code).ok_or_else(|| Problem::not_found("ui.site.no_such_page"))?)
}

fn qr_code(link: &str) -> Reply {
    let code = QrCode::new(link).map_err(|_| server_fault())?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
}
