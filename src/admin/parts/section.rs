//! A group of admin pages.

use axum::routing::MethodRouter;

use crate::context::Site;

/// One entry of the navigation, which leads to its first route.
pub struct Section {
    pub label: &'static str,
    pub icon: &'static str,
    pub routes: fn() -> Vec<(&'static str, MethodRouter<Site>)>,
}

impl Section {
    pub fn home(&self) -> &'static str {
        (self.routes)().first().map_or("/admin", |(path, _)| *path)
    }
}
