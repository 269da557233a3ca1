//! A person's data, as a file.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};

use super::{Asker, refuse, status_of};

pub async fn download(asker: Asker) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"alibi.json\""),
    ];
    match asker.hall.export(&asker.caller).await {
        Ok(export) => (headers, export).into_response(),
        Err(problem) => refuse(status_of(&problem), problem),
    }
}
