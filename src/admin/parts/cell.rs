//! One value, on a page or in a spreadsheet.

use alibi_protocol::{Millis, Rank};
use alibi_store::Named;
use alibi_web::text::t;
use leptos::prelude::*;

use super::AdminRequest;

#[derive(Clone, Default)]
pub struct Cell {
    text: String,
    moment: Option<Millis>,
    class: &'static str,
    link: Option<String>,
    note: Option<String>,
}

impl Cell {
    pub fn none() -> Self {
        Self::default()
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn number(number: impl ToString) -> Self {
        Self { class: "numerals", ..Self::text(number.to_string()) }
    }

    pub fn time(moment: impl Into<Option<Millis>>) -> Self {
        Self { moment: moment.into(), class: "numerals moment", ..Self::default() }
    }

    pub fn user(user: &Named) -> Self {
        if user.name.is_empty() && !user.id.is_empty() {
            // Enough of the id to tell one from another.
            let mark: String = user.id.chars().take(4).collect();
            return Self { class: "muted", ..Self::text(format!("{} {mark}", t("ui.admin.deleted_account"))) };
        }
        Self::named("users", user)
    }

    pub fn city(city: &Named) -> Self {
        Self::named("cities", city)
    }

    fn named(section: &str, Named { id, name }: &Named) -> Self {
        Self { link: (!id.is_empty()).then(|| format!("/admin/{section}/{id}")), ..Self::text(name) }
    }

    pub fn unbroken(self) -> Self {
        Self { class: "moment", ..self }
    }

    pub fn chip(text: impl Into<String>) -> Self {
        Self { class: "chip", ..Self::text(text) }
    }

    /// A chip for something in progress.
    pub fn accent(self) -> Self {
        Self { class: "chip accent", ..self }
    }

    /// A chip for what needs attention.
    pub fn alarm(self) -> Self {
        Self { class: "chip alarm", ..self }
    }

    pub fn link(self, path: impl Into<String>) -> Self {
        Self { link: Some(path.into()), ..self }
    }

    /// A second, quieter line.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()).filter(|note| !note.is_empty()), ..self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty() && self.moment.is_none() && self.note.is_none()
    }

    pub(super) fn exported(self) -> String {
        let text = self.moment.map_or(self.text, alibi_server::admin::timestamp);
        match self.note {
            Some(note) => format!("{text} ({note})"),
            None => text,
        }
    }

    pub fn view(self) -> AnyView {
        if self.is_empty() {
            return view! { <span class="muted">"–"</span> }.into_any();
        }
        let text = self.moment.map_or(self.text, local_time);
        let value = view! { <bdi class=self.class>{text}</bdi> }.into_any();
        let value = match self.link {
            Some(path) => view! { <a href=path>{value}</a> }.into_any(),
            None => value,
        };
        view! { {value} {self.note.map(|note| view! { <bdi class="note">{note}</bdi> })} }.into_any()
    }
}

/// In the reader's zone.
pub fn local_time(moment: Millis) -> String {
    AdminRequest::current().admin_user.map(|admin_user| admin_user.local_time(moment)).unwrap_or_default()
}

pub fn rank_name(rank: Rank) -> String {
    t(&format!("ui.auth.rank.{}", rank.as_str()))
}

pub fn rank_options(ranks: &[Rank]) -> Vec<(&'static str, String)> {
    ranks.iter().map(|&rank| (rank.as_str(), rank_name(rank))).collect()
}
