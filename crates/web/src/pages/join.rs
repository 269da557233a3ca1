//! Finding a city by its short code.

use alibi_protocol::{Message, Problem, Visit, limits};
use leptos::prelude::*;
use leptos_router::{NavigateOptions, components::Redirect, hooks::use_params_map};

use super::parts::{Frame, load, loaded, set_not_found, with_visit};
use crate::{
    api::{ApiError, find_city},
    components::{Call, FieldValue, Form, Navigator, ProblemLine, Submit, TextField, city_path},
    text::{say, t},
};

#[component]
pub fn JoinPage() -> impl IntoView {
    with_visit(|visit| join_page(visit, String::new(), None))
}

/// A code in an address leads to its city, or to the form, with the code filled in for correction.
#[component]
pub fn ShortLinkPage() -> impl IntoView {
    let params = use_params_map();
    let code = move || params.read().get("code").unwrap_or_default();
    let found = load(code, |code| async { Ok(find_city(code).await) });
    loaded(found, move |visit, found| match found {
        Ok(id) => {
            let options = NavigateOptions { replace: true, ..Default::default() };
            view! { <Redirect path=city_path(&id) options /> }.into_any()
        }
        Err(ApiError(problem)) => {
            set_not_found();
            join_page(visit, untrack(code), Some(problem))
        }
    })
}

fn join_page(visit: Visit, code: String, problem: Option<Problem>) -> AnyView {
    let lede = Message::new("ui.join.lede").with("length", limits::CODE_CHARS);
    view! {
        <Frame visit title=t("ui.join.title") class="narrow">
            <h1>{t("ui.join.title")}</h1>
            <p class="lede">{say(&lede)}</p>
            <div class="card"><CodeForm code nostrip:problem=problem /></div>
        </Frame>
    }
    .into_any()
}

#[component]
pub fn CodeForm(#[prop(optional)] code: String, #[prop(optional)] problem: Option<Problem>) -> impl IntoView {
    let (call, navigator, typed) = (Call::new(), Navigator::new(), FieldValue::default());
    call.problem.set(problem);
    view! {
        <Form submit=move || call.run_once(find_city(typed.get()), move |id| navigator.to_city(&id))>
            <TextField call typed field="code" label="ui.join.code" autocomplete="off" initial=code placeholder="·".repeat(limits::CODE_CHARS) />
            <Submit label="ui.join.submit" busy=navigator.busy(call) />
            <ProblemLine call except=&["code"] />
        </Form>
    }
}
