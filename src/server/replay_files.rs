//! A replay as a file to keep.

use alibi_view::{CityId, Message, Problem, Ticket};
use axum::{
    Router,
    extract::Path,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};

use super::{Asker, Site, refuse, server_fault, status_of};

pub fn routes() -> Router<Site> {
    let by = |ticket: fn(String) -> Ticket| {
        get(move |asker: Asker, Path((key, file)): Path<(String, String)>| export(asker, ticket(key), file))
    };
    Router::new()
        .route("/c/{id}/replay/{file}", by(|id| Ticket::City(CityId(id))))
        .route("/r/{token}/{file}", by(Ticket::Link))
}

async fn export(asker: Asker, ticket: Ticket, file: String) -> Response {
    let (kind, text) = match file.as_str() {
        "game.json" => ("application/json", json(&asker, &ticket).await),
        "game.yml" => ("application/yaml", asker.hall.replay_scenario(&asker.caller, &ticket).await),
        _ => return refuse(StatusCode::NOT_FOUND, Message::new("ui.site.no_such_page")),
    };
    let saved_as = format!("attachment; filename=\"alibi-{file}\"");
    match text {
        Ok(text) => ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &saved_as)], text).into_response(),
        Err(problem) => refuse(status_of(&problem), problem),
    }
}

async fn json(asker: &Asker, ticket: &Ticket) -> Result<String, Problem> {
    let (replay, _) = asker.hall.replay(&asker.caller, ticket).await?;
    serde_json::to_string(&replay).map_err(|_| server_fault().into())
}
