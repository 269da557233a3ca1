//! Lists every endpoint, so that a test can check that each has its permissions written down.

use std::collections::BTreeSet;

use leptos::server_fn::axum::server_fn_paths;

use super::{router, server_fns};
use crate::context::Site;

const METHODS: [&str; 5] = ["get", "post", "put", "patch", "delete"];

/// Each as a method and a path, such as `POST /api/visit`. They are read from the routers themselves.
pub fn endpoints(site: &Site) -> BTreeSet<String> {
    let mut endpoints = axum_routes(&format!("{:?}", router(site.clone())));
    endpoints.retain(|endpoint| !endpoint.ends_with(server_fns::ROUTE));
    endpoints.extend(server_fn_paths().map(|(path, method)| format!("{method} {path}")));
    let pages = leptos_axum::generate_route_list(alibi_web::app::App);
    endpoints.extend(pages.iter().map(|page| format!("GET {}", page.path())));
    endpoints
}

/// axum shows its routes only through `Debug`: first the methods of each, then the path of each, both by number.
fn axum_routes(printed: &str) -> BTreeSet<String> {
    let printed = printed.split("fallback_router").next().unwrap_or_default();
    let (methods, paths) = printed.split_once("paths: ").unwrap_or_default();
    let mut routes = BTreeSet::new();
    for (number, rest) in paths.split("RouteId(").filter_map(|entry| entry.split_once("): \"")) {
        let path = rest.split('"').next().unwrap_or_default();
        let own = methods.split("RouteId(").find(|entry| entry.starts_with(&format!("{number})"))).unwrap_or_default();
        let answered = METHODS.iter().filter(|method| !own.contains(&format!(" {method}: None")));
        let answered: Vec<_> = answered.map(|method| method.to_uppercase()).collect();
        let answered = if answered.is_empty() { vec!["ANY".to_owned()] } else { answered };
        routes.extend(answered.iter().map(|method| format!("{method} {path}")));
    }
    routes
}
