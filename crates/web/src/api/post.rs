//! How a server function travels: as JSON in a POST. In the browser all go one way, which is compiled once.

use std::{cell::RefCell, pin::Pin};

use alibi_protocol::{Message, ProblemKind, SEAT_KEY_HEADER};
use http::Method;
use leptos::server_fn::{Http, Protocol, client::Client, codec::Json, server::Server};
use send_wrapper::SendWrapper;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Headers, RequestInit, Response};

use super::{ApiError, reader};
use crate::script;

thread_local! {
    static SEAT_KEY: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// On a shared phone, makes every call from now on that of the seat which `key` opens.
pub fn set_seat_key(key: Option<String>) {
    SEAT_KEY.set(key);
}

pub struct Post;

impl<Input, Output, C, S> Protocol<Input, Output, C, S, ApiError> for Post
where
    Input: Serialize + Send,
    Output: DeserializeOwned,
    C: Client<ApiError>,
    S: Server<ApiError>,
    Http<Json, Json>: Protocol<Input, Output, C, S, ApiError>,
{
    const METHOD: Method = Method::POST;

    fn run_server<F, Reply>(
        request: S::Request,
        answer: F,
    ) -> impl Future<Output = Result<S::Response, ApiError>> + Send
    where
        F: Fn(Input) -> Reply + Send,
        Reply: Future<Output = Result<Output, ApiError>> + Send,
    {
        <Http<Json, Json> as Protocol<Input, Output, C, S, ApiError>>::run_server(request, answer)
    }

    fn run_client(path: &str, input: Input) -> impl Future<Output = Result<Output, ApiError>> + Send {
        let reply = post(path, serde_json::to_string(&input).unwrap_or_default());
        async { reader::read(&reply.await?).ok_or_else(unreadable) }
    }
}

type Reply = Result<Value, ApiError>;

fn post(path: &str, body: String) -> Pin<Box<dyn Future<Output = Reply> + Send>> {
    let path = path.to_owned();
    Box::pin(SendWrapper::new(async move {
        let (ok, text) = exchange(&path, &body).await.ok_or_else(|| Message::new("problem.unreachable"))?;
        let tree = reader::tree(&text).ok_or_else(unreadable)?;
        if ok { Ok(tree) } else { Err(reader::read(&tree).unwrap_or_else(unreadable)) }
    }))
}

async fn exchange(path: &str, body: &str) -> Option<(bool, String)> {
    let (request, headers) = (RequestInit::new(), Headers::new().ok()?);
    headers.set("content-type", "application/json").ok()?;
    if let Some(key) = SEAT_KEY.with_borrow(Clone::clone) {
        headers.set(SEAT_KEY_HEADER, &key).ok()?;
    }
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&body.into());
    let sent = script::request(path, Some(&request));
    let response: Response = JsFuture::from(sent).await.ok()?.unchecked_into();
    Some((response.ok(), JsFuture::from(response.text().ok()?).await.ok()?.as_string()?))
}

/// Most often a page from before an upgrade, or a proxy's own error page.
pub fn unreadable() -> ApiError {
    ProblemKind::Unreadable.into()
}
