//! Founding a city.

use alibi_protocol::{Account, Founding, Message, Permission, Preset, Rank};
use leptos::prelude::*;

use super::parts::{Frame, PresetPicker, Switch, account_first, with_visit};
use crate::{
    api::found_city,
    components::{Call, FieldValue, Form, Navigator, ProblemLine, Submit, TextField, notice},
    text::{say, t},
};

#[component]
pub fn NewCityPage() -> impl IntoView {
    with_visit(|visit| {
        let account = visit.account.clone().filter(|account| account.rank != Rank::Guest);
        view! {
            <Frame visit title=t("ui.new.title") class="narrow">
                <h1>{t("ui.new.title")}</h1>
                <p class="lede">{t("ui.new.lede")}</p>
                <div class="card stack">{account.map_or_else(|| account_first("ui.new.needs_account", "/new"), founding)}</div>
            </Frame>
        }
        .into_any()
    })
}

fn founding(account: Account) -> AnyView {
    if !account.may_found() {
        let why = if account.rank == Rank::Applicant { "problem.applicant" } else { "problem.cannot_found" };
        return view! {
            {notice("info", t(why))}
            <a class="button" href="/">{t("ui.credits.other_ways")}</a>
        }
        .into_any();
    }
    let price = (!account.rank.may(Permission::CreateCities)).then(|| {
        let price = Message::new("ui.credits.takes_one").with("count", account.credits);
        notice("info", say(&price))
    });
    let (call, navigator, name, preset) =
        (Call::new(), Navigator::new(), FieldValue::default(), RwSignal::new(Preset::Mafia));
    let listed = RwSignal::new(true);
    let submit = move || {
        let unlisted = !listed.get_untracked();
        let founding = Founding::City { name: name.get(), preset: preset.get_untracked(), unlisted };
        call.run_once(found_city(founding), move |id| navigator.to_city(&id));
    };
    view! {
        <Form submit>
            <TextField call typed=name field="name" label="ui.new.name" autocomplete="off" />
            <PresetPicker value=preset pick=move |picked| preset.set(picked) />
            <Switch id="listed" name=t("option.listed.name") about=t("option.listed.about") on=listed.into() set=move |on| listed.set(on) />
            {price}
            <Submit label="ui.new.submit" busy=navigator.busy(call) />
            <ProblemLine call except=&["name"] />
        </Form>
    }
    .into_any()
}
