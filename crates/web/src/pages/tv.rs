//! Pairing a TV: the code on the TV, and the page that its QR code opens on the host's phone.

use std::time::Duration;

use alibi_protocol::{CityId, Message, TvStatus, Visit};
use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_params_map},
};

use super::parts::{Frame, Waiting, load, loaded};
use crate::{
    api::{cities_for_tv, pair_tv, tv_status},
    components::{Call, Icon, Logo, Navigator, PageTitle, ProblemLine, city_path, sign_in_path},
    text::{LanguagePicker, say, t},
};

const ASK_EVERY: Duration = Duration::from_secs(2);

/// Only the browser asks for a code, so that merely fetching the page stores nothing.
#[component]
pub fn TvPage() -> impl IntoView {
    let (call, status, navigate) = (Call::new(), RwSignal::new(None), use_navigate());
    Effect::new(move || {
        let ask = move || call.run_once(tv_status(), move |answer| status.set(Some(answer)));
        ask();
        let timer = set_interval_with_handle(ask, ASK_EVERY).ok();
        on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));
    });
    let status = Memo::new(move |_| status.get());
    Effect::new(move || {
        if let Some(TvStatus::Paired(id)) = status.get() {
            navigate(&format!("{}/table", city_path(&id)), NavigateOptions { replace: true, ..Default::default() });
        }
    });
    let code = move || match status.get() {
        Some(TvStatus::Waiting { code }) => view! {
            <img class="qr" src=format!("/tv/{code}/qr.svg") alt=t("ui.pairing.qr_alt") />
            <p class="code" translate="no">{code}</p>
        }
        .into_any(),
        _ => Waiting().into_any(),
    };
    view! {
        <PageTitle page=t("ui.pairing.title") />
        <main id="main" class="tv-code" data-theme="night">
            <div class="stack">
                <Logo />
                <h1>{t("ui.pairing.title")}</h1>
                <ol>
                    <li>{t("ui.pairing.step_city")}</li>
                    <li>{t("ui.pairing.step_code")}</li>
                </ol>
                <p class="muted">{t("ui.pairing.public_only")}</p>
                <span class="language"><Icon name="languages" /> <LanguagePicker /></span>
            </div>
            <div class="card stack">{code} <ProblemLine call /></div>
        </main>
    }
}

/// Opening it pairs nothing. Only a button does.
#[component]
pub fn PairTvPage() -> impl IntoView {
    let params = use_params_map();
    let cities = load(String::new, |_| cities_for_tv());
    loaded(cities, move |visit, cities| {
        choose_city(visit, params.read_untracked().get("code").unwrap_or_default(), cities)
    })
}

fn choose_city(visit: Visit, code: String, cities: Vec<(CityId, String)>) -> AnyView {
    let (call, navigator) = (Call::new(), Navigator::new());
    let lede = t(if cities.is_empty() { "ui.pairing.host_only" } else { "ui.pairing.choose" });
    let way_on = cities.is_empty().then(|| {
        let sign_in = visit.account.is_none().then(|| sign_in_path(&format!("/tv/{code}")));
        view! {
            <a class="button primary large" href="/">{t("ui.site.go_home")}</a>
            {sign_in.map(|path| view! { <a class="button large" href=path>{t("ui.auth.sign_in")}</a> })}
        }
    });
    let button = |(id, name): (CityId, String)| {
        let code = code.clone();
        let pair = move |_| {
            let id = id.clone();
            call.run_once(pair_tv(id.clone(), code.clone()), move |()| navigator.to_city(&id));
        };
        view! {
            <button type="button" class="button primary large" aria-busy=move || call.busy() on:click=pair>
                <Icon name="tv" /> {say(&Message::new("ui.pairing.show").with("name", name))}
            </button>
        }
    };
    let buttons = cities.into_iter().map(button).collect_view();
    view! {
        <Frame visit title=t("ui.pairing.pair") class="narrow">
            <h1>{t("ui.pairing.pair")}</h1>
            <p class="lede">{lede}</p>
            <div class="card stack">{buttons} {way_on} <ProblemLine call /></div>
        </Frame>
    }
    .into_any()
}
