//! A page's heading and parts.

use alibi_protocol::Message;
use alibi_web::{
    components::{Icon, notice},
    text::{say, t},
};
use leptos::prelude::*;

use super::{AdminRequest, Cell, List};

#[derive(Default)]
pub struct Page {
    pub(super) title: String,
    /// The page's list as a spreadsheet, when that is what was asked for.
    pub(super) export: Option<Vec<u8>>,
    back: Option<(String, String)>,
    lede: Option<String>,
    marks: Vec<Cell>,
    parts: Vec<AnyView>,
}

impl Page {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub(super) fn error_page(why: &Message) -> Self {
        let (home, label) = match AdminRequest::current().admin_user {
            Some(_) => ("/admin", "ui.admin.to_dashboard"),
            None => ("/", "ui.site.go_home"),
        };
        let way_out = view! { <p><a class="button" href=home>{t(label)}</a></p> };
        Self::new(t("ui.admin.dead_end")).lede(say(why)).part(way_out)
    }

    pub fn lede(self, lede: String) -> Self {
        Self { lede: Some(lede), ..self }
    }

    pub fn back(self, path: impl Into<String>, label: impl Into<String>) -> Self {
        Self { back: Some((path.into(), label.into())), ..self }
    }

    /// Stands beside the title.
    pub fn mark(mut self, mark: impl Into<Option<Cell>>) -> Self {
        self.marks.extend(mark.into());
        self
    }

    pub fn part(mut self, part: impl IntoAny) -> Self {
        self.parts.push(part.into_any());
        self
    }

    /// The list that this page's address searches, sorts and exports.
    pub fn list<T>(mut self, list: List<T>) -> Self {
        if AdminRequest::current().browse().whole {
            self.export = list.spreadsheet();
            let too_long = Message::new("ui.admin.list.too_long").with("most", alibi_server::limits::ROWS_EXPORTED);
            return self.part(notice("alert", say(&too_long)));
        }
        self.part(list.with_controls())
    }

    pub(super) fn view(self) -> AnyView {
        let back = self.back.map(|(path, label)| {
            view! { <a class="back" href=path><Icon name="arrow-left" /> <bdi>{label}</bdi></a> }
        });
        view! {
            <header class="admin-title">
                {back}
                <div class="row">
                    <h1><bdi>{self.title}</bdi></h1>
                    {self.marks.into_iter().map(Cell::view).collect_view()}
                </div>
                {self.lede.map(|lede| view! { <p class="lede">{lede}</p> })}
            </header>
            {self.parts}
        }
        .into_any()
    }
}

pub fn card(title: &str, content: impl IntoAny) -> AnyView {
    let content = content.into_any();
    view! { <section class="card stack" aria-label=t(title)><h2>{t(title)}</h2> {content}</section> }.into_any()
}

/// Side by side where there is room.
pub fn columns(left: impl IntoAny, right: impl IntoAny) -> AnyView {
    let (left, right) = (left.into_any(), right.into_any());
    view! { <div class="columns"><div class="stack">{left}</div> <div class="stack">{right}</div></div> }.into_any()
}

pub fn facts<'a>(facts: impl IntoIterator<Item = (&'a str, Cell)>) -> AnyView {
    let fact = |(label, cell): (&str, Cell)| view! { <div><dt>{t(label)}</dt> <dd>{cell.view()}</dd></div> }.into_any();
    let facts: Vec<_> = facts.into_iter().map(fact).collect();
    view! { <dl class="admin-facts">{facts}</dl> }.into_any()
}

pub fn heading(title: &str, about: &str) -> AnyView {
    view! { <header class="admin-heading"><h2>{t(title)}</h2> <p class="muted">{t(about)}</p></header> }.into_any()
}

/// Links between pages that belong together, each with its label.
pub fn tabs(pages: impl IntoIterator<Item = (String, &'static str)>) -> AnyView {
    let admin = AdminRequest::current();
    let tab = |(path, label): (String, &str)| {
        let current = (path == admin.path()).then_some("page");
        view! { <a class="tab" href=path aria-current=current>{t(label)}</a> }
    };
    let tabs: Vec<_> = pages.into_iter().map(tab).collect();
    view! { <nav class="tabs" aria-label=t("ui.admin.parts")>{tabs}</nav> }.into_any()
}
