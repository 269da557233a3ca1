//! One value, on a page or in a spreadsheet.

use alibi_view::Millis;

use super::*;

#[derive(Default)]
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

    pub fn chip(text: impl Into<String>) -> Self {
        Self { class: "chip", ..Self::text(text) }
    }

    /// A chip for what is going on.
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
        let text = self.moment.map_or(self.text, alibi_town_hall::admin::timestamp);
        match self.note {
            Some(note) => format!("{text} ({note})"),
            None => text,
        }
    }

    pub fn view(self) -> AnyView {
        if self.is_empty() {
            return view! { <span class="muted">"–"</span> }.into_any();
        }
        let local = |moment| Some(Admin::drawing().officer?.local_time(moment));
        let text = self.moment.and_then(local).unwrap_or(self.text);
        let value = view! { <bdi class=self.class>{text}</bdi> }.into_any();
        let value = match self.link {
            Some(path) => view! { <a href=path>{value}</a> }.into_any(),
            None => value,
        };
        view! { {value} {self.note.map(|note| view! { <bdi class="note">{note}</bdi> })} }.into_any()
    }
}
