//! Founding a city.

use alibi_protocol::{Account, CityId, Founding, Message, Permission, Preset, Rank};
use leptos::prelude::*;

use super::parts::{Frame, PresetPicker, Switch, account_first, with_visit};
use crate::{
    api::{found_city, use_setup},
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
                <div class="card stack">{account.map_or_else(|| account_first("ui.new.needs_account", "/new"), |it| founding(it, None))}</div>
            </Frame>
        }
        .into_any()
    })
}

/// With `setup`, the code of a set-up, the city gets that one and no game is asked for.
pub fn founding(account: Account, setup: Option<String>) -> AnyView {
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
    let picker = setup.is_none().then(|| view! { <PresetPicker value=preset pick=move |picked| preset.set(picked) /> });
    // If the set-up does not get through, trying again must not found a second city.
    let founded = StoredValue::new(None::<CityId>);
    let submit = move || {
        let unlisted = !listed.get_untracked();
        let founding = Founding::City { name: name.get(), preset: preset.get_untracked(), unlisted };
        let (setup, earlier) = (setup.clone(), founded.get_value());
        let reply = async move {
            let id = match earlier {
                Some(id) => id,
                None => found_city(founding).await?,
            };
            founded.try_set_value(Some(id.clone()));
            if let Some(code) = setup {
                use_setup(id.clone(), code).await?;
            }
            Ok(id)
        };
        call.run_once(reply, move |id| navigator.to_city(&id));
    };
    view! {
        <Form submit>
            <TextField call typed=name field="name" label="ui.new.name" autocomplete="off" />
            {picker}
            <Switch id="listed" name=t("option.listed.name") about=t("option.listed.about") on=listed.into() set=move |on| listed.set(on) />
            {price}
            <Submit label="ui.new.submit" busy=navigator.busy(call) />
            <ProblemLine call except=&["name"] />
        </Form>
    }
    .into_any()
}
