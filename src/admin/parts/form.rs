//! A form that posts to its own page. Refused, it comes back as it was sent, with the problem beside its field.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use alibi_protocol::Problem;
use alibi_web::{
    components::{Icon, escape},
    text::{say, t},
};
use leptos::prelude::*;

use super::AdminRequest;

enum Control {
    /// With its `type`.
    Input(&'static str),
    Area,
    Select(Vec<(String, String)>),
    Switch,
}

struct FormField {
    name: &'static str,
    label: &'static str,
    control: Control,
    value: String,
    hint: Option<&'static str>,
}

#[derive(Default)]
pub struct Form {
    action: &'static str,
    button: &'static str,
    hidden: Vec<(&'static str, String)>,
    fields: Vec<FormField>,
    about: Option<String>,
    fold: Option<&'static str>,
    danger: bool,
    for_readers: bool,
}

impl Form {
    pub fn new(action: &'static str, button: &'static str) -> Self {
        Self { action, button, ..Self::default() }
    }

    pub fn hidden(mut self, name: &'static str, value: impl ToString) -> Self {
        self.hidden.push((name, value.to_string()));
        self
    }

    pub fn text(self, name: &'static str, label: &'static str, initial: impl ToString) -> Self {
        self.field(name, label, Control::Input("text"), initial.to_string())
    }

    pub fn area(self, name: &'static str, label: &'static str, initial: impl ToString) -> Self {
        self.field(name, label, Control::Area, initial.to_string())
    }

    pub fn number(self, name: &'static str, label: &'static str, initial: impl ToString) -> Self {
        self.field(name, label, Control::Input("number"), initial.to_string())
    }

    /// Its value is written as 2027-03-28.
    pub fn date(self, name: &'static str, label: &'static str, initial: impl ToString) -> Self {
        self.field(name, label, Control::Input("date"), initial.to_string())
    }

    pub fn file(self, name: &'static str, label: &'static str) -> Self {
        self.field(name, label, Control::Input("file"), String::new())
    }

    pub fn switch(self, name: &'static str, label: &'static str, on: bool) -> Self {
        self.field(name, label, Control::Switch, if on { "on" } else { "" }.to_owned())
    }

    pub fn select<Value: Into<String>>(
        self,
        name: &'static str,
        label: &'static str,
        options: impl IntoIterator<Item = (Value, String)>,
        initial: impl ToString,
    ) -> Self {
        let options = options.into_iter().map(|(value, text)| (value.into(), text)).collect();
        self.field(name, label, Control::Select(options), initial.to_string())
    }

    fn field(mut self, name: &'static str, label: &'static str, control: Control, value: String) -> Self {
        self.fields.push(FormField { name, label, control, value, hint: None });
        self
    }

    /// For the field that was added last.
    pub fn hint(mut self, hint: &'static str) -> Self {
        if let Some(field) = self.fields.last_mut() {
            field.hint = Some(hint);
        }
        self
    }

    /// What sending it will do.
    pub fn about(self, about: String) -> Self {
        Self { about: Some(about), ..self }
    }

    /// Collapses the form, so that one stray tap cannot send it.
    pub fn folded(self, title: &'static str) -> Self {
        Self { fold: Some(title), ..self }
    }

    pub fn danger(self) -> Self {
        Self { danger: true, ..self }
    }

    /// An Admin who may only read can send it too.
    pub fn for_readers(self) -> Self {
        Self { for_readers: true, ..self }
    }

    pub fn view(self) -> AnyView {
        let admin = AdminRequest::current();
        let sent = admin.action() == self.action && self.hidden.iter().all(|(name, value)| admin.field(name) == value);
        let mut problem = if sent { admin.take_problem() } else { None };
        let refused = problem.is_some();
        let id = BuildHasherDefault::<DefaultHasher>::default().hash_one((self.action, &self.hidden));
        let upload = self.fields.iter().any(|field| matches!(field.control, Control::Input("file")));
        let class = match (self.danger, self.fields.is_empty() && self.fold.is_none()) {
            (true, _) => "button danger",
            (false, true) => "button",
            (false, false) => "button primary",
        };
        let mut fields: Vec<_> = self.hidden.iter().map(|(name, value)| hidden(name, value)).collect();
        for mut field in self.fields {
            if refused {
                field.value = admin.field(field.name).to_owned();
            }
            let own = problem.take_if(|problem| problem.field.as_deref() == Some(field.name));
            fields.push(field.view(&format!("form-{id:x}"), own));
        }
        let barred = !self.for_readers && !admin.may_write();
        let form = view! {
            <form method="post" novalidate enctype=upload.then_some("multipart/form-data")>
                <fieldset class="stack" disabled=barred>
                    {self.about.map(|about| view! { <p class="muted">{about}</p> })}
                    {hidden("do", self.action)}
                    {fields}
                    {problem.map(|problem| problem_line(&problem, true))}
                    <div class="row">
                        <button class=class>{t(self.button)}</button>
                        {barred.then(|| view! { <span class="note">{t("ui.admin.read_only")}</span> })}
                    </div>
                </fieldset>
            </form>
        }
        .into_any();
        let Some(title) = self.fold else { return form };
        view! {
            <details class="admin-action" open=refused>
                <summary><span class="grow">{t(title)}</span> <Icon name="chevron-down" /></summary>
                {form}
            </details>
        }
        .into_any()
    }
}

impl FormField {
    fn view(self, form: &str, problem: Option<Problem>) -> AnyView {
        let Self { name, label, control, value, hint } = self;
        let (id, notes) = (format!("{form}-{name}"), format!("{form}-{name}-notes"));
        let (focus, invalid) = (problem.is_some(), problem.is_some().then_some("true"));
        let label = view! { <label for=id.clone()>{t(label)}</label> };
        let described = view! {
            <div id=notes.clone()>
                {problem.map(|problem| problem_line(&problem, false))}
                {hint.map(|hint| view! { <p class="note">{t(hint)}</p> })}
            </div>
        };
        let class = if matches!(control, Control::Switch) { "field toggle" } else { "field" };
        let control = match control {
            Control::Input(kind) => view! {
                <input type=kind id=id name=name value=value dir="auto" {..alibi_web::components::no_autocorrect()} autocomplete="off" autofocus=focus aria-invalid=invalid aria-describedby=notes />
            }
            .into_any(),
            Control::Area => view! {
                <textarea id=id name=name rows="3" dir="auto" autofocus=focus aria-invalid=invalid aria-describedby=notes inner_html=escape(&value)></textarea>
            }
            .into_any(),
            Control::Select(choices) => view! {
                <select id=id name=name autofocus=focus aria-invalid=invalid aria-describedby=notes>{options(choices, &value)}</select>
            }
            .into_any(),
            Control::Switch => view! {
                <input type="checkbox" role="switch" id=id name=name checked=!value.is_empty() autofocus=focus aria-describedby=notes />
            }
            .into_any(),
        };
        view! { <div class=class>{label} {control} {described}</div> }.into_any()
    }
}

pub(super) fn hidden(name: &str, value: &str) -> AnyView {
    view! { <input type="hidden" name=name.to_owned() value=value.to_owned() /> }.into_any()
}

pub(super) fn options(options: Vec<(String, String)>, chosen: &str) -> Vec<AnyView> {
    let option = |(value, text): (String, String)| {
        let selected = value == chosen;
        view! { <option value=value selected=selected>{text}</option> }.into_any()
    };
    options.into_iter().map(option).collect()
}

/// With `focus` the browser scrolls to it.
pub(super) fn problem_line(problem: &Problem, focus: bool) -> AnyView {
    view! {
        <p class="problem" role="alert" tabindex="-1" autofocus=focus>
            <Icon name="alert" /> <span>{say(&problem.message)}</span>
        </p>
    }
    .into_any()
}
