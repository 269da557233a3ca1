//! The admin pages. The server draws them whole and they run no script, so they add nothing to what players load.

mod gate;
pub mod parts;

mod audit;
mod cities;
mod dashboard;
mod grants;
mod mail;
mod packs;
mod reports;
mod sign_up;
mod site;
mod users;

use axum::{Router, middleware, routing::MethodRouter};

use crate::http::Site;

/// One entry of the navigation, which leads to its first route.
pub struct Section {
    pub label: &'static str,
    pub icon: &'static str,
    pub routes: fn() -> Vec<(&'static str, MethodRouter<Site>)>,
}

impl Section {
    fn home(&self) -> &'static str {
        (self.routes)().first().map_or("/admin", |(path, _)| *path)
    }
}

const SECTIONS: &[Section] = &[
    // In the order of the navigation.
    dashboard::SECTION,
    users::SECTION,
    cities::SECTION,
    reports::SECTION,
    sign_up::SECTION,
    grants::SECTION,
    packs::SECTION,
    mail::SECTION,
    site::SECTION,
    audit::SECTION,
];

fn section_at(path: &str) -> Option<&'static Section> {
    SECTIONS.iter().filter(|section| path.starts_with(section.home())).max_by_key(|section| section.home().len())
}

pub fn routes(site: &Site) -> Router<Site> {
    let routes = SECTIONS.iter().flat_map(|section| (section.routes)());
    let router = routes.fold(Router::new(), |router, (path, methods)| router.route(path, methods));
    router.route_layer(middleware::from_fn_with_state(site.clone(), gate::admit))
}
