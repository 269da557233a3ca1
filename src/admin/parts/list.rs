//! A table of rows. Its search, filters, order and page are all in the address.

use alibi_protocol::Message;
use alibi_store::Paged;
use alibi_web::{
    components::Icon,
    text::{say, t},
};
use leptos::prelude::*;

use super::{AdminRequest, Cell, form};

type Draw<T, Drawn> = Box<dyn Fn(&T) -> Drawn>;

struct ListColumn<T> {
    label: &'static str,
    sort: Option<&'static str>,
    cell: Draw<T, Cell>,
}

struct Filter {
    name: &'static str,
    label: &'static str,
    options: Vec<(String, String)>,
}

pub struct List<T> {
    paged: Paged<T>,
    columns: Vec<ListColumn<T>>,
    actions: Option<Draw<T, AnyView>>,
    search: Option<&'static str>,
    filters: Vec<Filter>,
    empty: &'static str,
    scope: &'static str,
}

impl<T> List<T> {
    pub fn new(paged: Paged<T>) -> Self {
        let empty = "ui.admin.list.empty";
        Self { paged, columns: Vec::new(), actions: None, search: None, filters: Vec::new(), empty, scope: "" }
    }

    /// `label` says what can be searched for.
    pub fn search(self, label: &'static str) -> Self {
        Self { search: Some(label), ..self }
    }

    pub fn filter<Value: Into<String>>(
        mut self,
        name: &'static str,
        label: &'static str,
        options: impl IntoIterator<Item = (Value, String)>,
    ) -> Self {
        let options = options.into_iter().map(|(value, text)| (value.into(), text)).collect();
        self.filters.push(Filter { name, label, options });
        self
    }

    /// A parameter that says which list this is, and so does not narrow it.
    pub fn scope(self, scope: &'static str) -> Self {
        Self { scope, ..self }
    }

    pub fn empty(self, empty: &'static str) -> Self {
        Self { empty, ..self }
    }

    pub fn column(mut self, label: &'static str, cell: impl Fn(&T) -> Cell + 'static) -> Self {
        self.columns.push(ListColumn { label, sort: None, cell: Box::new(cell) });
        self
    }

    pub fn sorted(mut self, sort: &'static str, label: &'static str, cell: impl Fn(&T) -> Cell + 'static) -> Self {
        self.columns.push(ListColumn { label, sort: Some(sort), cell: Box::new(cell) });
        self
    }

    pub fn actions<Drawn: IntoAny>(self, actions: impl Fn(&T) -> Drawn + 'static) -> Self {
        Self { actions: Some(Box::new(move |row| actions(row).into_any())), ..self }
    }

    /// `None` if there are too many rows, since a partial export could be taken for a complete one.
    pub(super) fn spreadsheet(&self) -> Option<Vec<u8>> {
        let head = self.columns.iter().map(|column| t(column.label)).collect();
        let row = |row| self.columns.iter().map(|column| (column.cell)(row).exported()).collect();
        let rows = [head].into_iter().chain(self.paged.rows.iter().map(row));
        (self.paged.pages == 1).then(|| alibi_server::admin::spreadsheet(rows))
    }

    /// The rows alone, for a short list inside a card.
    pub fn table(&self) -> AnyView {
        self.rows(false)
    }

    fn rows(&self, sortable: bool) -> AnyView {
        if self.paged.rows.is_empty() {
            return empty("inbox", self.empty);
        }
        let heads = self.columns.iter().map(|column| head(column.label, column.sort.filter(|_| sortable))).collect();
        let rendered = |row| {
            let cells = self.columns.iter().map(|column| cell(column.label, (column.cell)(row))).collect();
            line(cells, self.actions.as_ref().map(|actions| actions(row)))
        };
        table(heads, self.actions.is_some(), self.paged.rows.iter().map(rendered).collect())
    }

    pub(super) fn with_controls(self) -> AnyView {
        let admin = AdminRequest::current();
        let narrowed = admin.params().any(|(name, _)| !["sort", "order", "page", self.scope].contains(&name));
        let table = match self.paged.rows.is_empty() && narrowed {
            true => empty("search", "ui.admin.list.no_match"),
            false => self.rows(true),
        };
        let controls = controls(&admin, self.search, self.filters, narrowed);
        let foot = (self.paged.total > 0).then(|| foot(&admin, &self.paged.map(drop)));
        view! { {controls} <div class="card list">{table}</div> {foot} }.into_any()
    }
}

fn table(heads: Vec<AnyView>, has_actions: bool, rows: Vec<AnyView>) -> AnyView {
    let actions =
        has_actions.then(|| view! { <th scope="col"><span class="sr-only">{t("ui.admin.list.actions")}</span></th> });
    view! { <table class="rows"><thead><tr>{heads} {actions}</tr></thead> <tbody>{rows}</tbody></table> }.into_any()
}

fn line(cells: Vec<AnyView>, actions: Option<AnyView>) -> AnyView {
    view! { <tr>{cells} {actions.map(|actions| view! { <td class="actions">{actions}</td> })}</tr> }.into_any()
}

/// On a phone a row is a card, in which each cell shows its own label.
fn cell(label: &str, cell: Cell) -> AnyView {
    let class = cell.is_empty().then_some("void");
    view! { <td class=class data-label=t(label)><div>{cell.view()}</div></td> }.into_any()
}

fn head(label: &str, sort: Option<&str>) -> AnyView {
    let Some(sort) = sort else { return view! { <th scope="col">{t(label)}</th> }.into_any() };
    let admin = AdminRequest::current();
    let (order, next) = match (admin.param("sort") == sort, admin.param("order") == "desc") {
        (false, _) => (None, ""),
        (true, false) => (Some("ascending"), "desc"),
        (true, true) => (Some("descending"), ""),
    };
    let link = admin.link(&[("sort", sort), ("order", next), ("page", "")]);
    view! { <th scope="col" aria-sort=order><a href=link>{t(label)} <Icon name="chevron-down" /></a></th> }.into_any()
}

fn controls(
    admin: &AdminRequest,
    search: Option<&'static str>,
    filters: Vec<Filter>,
    narrowed: bool,
) -> Option<AnyView> {
    if search.is_none() && filters.is_empty() {
        return None;
    }
    let has_control = |name: &str| name == "q" || name == "page" || filters.iter().any(|filter| filter.name == name);
    let kept = admin.params().filter(|(name, _)| !has_control(name));
    let kept: Vec<_> = kept.map(|(name, value)| form::hidden(name, value)).collect();
    let search = search.map(|label| {
        view! {
            <div class="field search">
                <label for="list-q">{t(label)}</label>
                <input id="list-q" type="search" name="q" dir="auto" {..alibi_web::components::no_autocorrect()} value=admin.param("q").to_owned() />
            </div>
        }
    });
    let filter = |Filter { name, label, mut options }| {
        options.insert(0, (String::new(), t("ui.admin.list.any")));
        view! {
            <div class="field">
                <label for=format!("list-{name}")>{t(label)}</label>
                <select id=format!("list-{name}") name=name>{form::options(options, admin.param(name))}</select>
            </div>
        }
    };
    let filters: Vec<_> = filters.into_iter().map(filter).collect();
    let all = admin.path().to_owned();
    let clear = narrowed.then(|| view! { <a class="button quiet" href=all>{t("ui.admin.list.clear")}</a> });
    let form = view! {
        <form class="list-controls" role="search">
            {kept} {search} {filters}
            <div class="row"><button class="button"><Icon name="search" /> {t("ui.admin.list.find")}</button> {clear}</div>
        </form>
    };
    Some(form.into_any())
}

fn foot(admin: &AdminRequest, paged: &Paged<()>) -> AnyView {
    let step = |page: usize, label: &str, icon: &'static str| {
        let possible = page != paged.page && (1..=paged.pages).contains(&page);
        let link = possible.then(|| admin.link(&[("page", &page.to_string())]));
        view! {
            <a class="button icon-only" role="link" href=link aria-label=t(label) aria-disabled=(!possible).then_some("true")>
                <Icon name=icon />
            </a>
        }
    };
    let steps = (paged.pages > 1).then(|| {
        view! {
            <nav class="row" aria-label=t("ui.admin.list.pages")>
                {step(1, "ui.admin.list.first", "first")}
                {step(paged.page - 1, "ui.admin.list.previous", "arrow-left")}
                {step(paged.page + 1, "ui.admin.list.next", "arrow-right")}
                {step(paged.pages, "ui.admin.list.last", "last")}
            </nav>
        }
    });
    let range = Message::new("ui.admin.list.range").with("first", paged.skipped() + 1);
    let range = range.with("last", paged.skipped() + paged.rows.len()).with("total", paged.total);
    view! {
        <div class="row list-foot">
            <p class="note numerals grow">{say(&range)}</p>
            {steps}
            <a class="button quiet" href=admin.link(&[("format", "csv"), ("page", "")])>
                <Icon name="download" /> {t("ui.admin.list.export")}
            </a>
        </div>
    }
    .into_any()
}

pub fn empty(icon: &'static str, text: &str) -> AnyView {
    view! { <p class="empty"><Icon name=icon /> {t(text)}</p> }.into_any()
}
