//! How to play: the game in three pictures, and covers in four.

use alibi_protocol::Faction;
use leptos::prelude::*;

use super::{
    home::PractiseButton,
    parts::{Frame, SamplePhone, masthead, with_visit},
};
use crate::{
    components::{Avatar, Icon},
    text::t,
};

#[component]
pub fn GuidePage() -> impl IntoView {
    with_visit(|visit| {
        let visitor = visit.clone();
        view! {
            <Frame visit title=t("ui.guide.title") class="guide">
                {masthead("ui.guide.title", "ui.guide.lede", &[None, Some(("seer", Faction::TOWN)), None])}
                {the_game()}
                {covers()}
                {tips()}
                <div class="row centred">
                    <PractiseButton visit=visitor guided=true />
                    <a class="button large" href="/roles">{t("ui.guide.see_roles")}</a>
                </div>
            </Frame>
        }
        .into_any()
    })
}

fn step(theme: &'static str, title: &'static str, body: &'static str, picture: AnyView) -> AnyView {
    view! {
        <li class="card step">
            <div class="picture" data-theme=theme aria-hidden="true">{picture}</div>
            <h3>{t(title)}</h3>
            <p class="muted">{t(body)}</p>
        </li>
    }
    .into_any()
}

/// Five residents under a `sky`, with `mark` on the one at `marked`.
fn street(sky: &'static str, marked: usize, mark: &'static str) -> AnyView {
    let resident = |(place, name): (usize, &str)| {
        let mark = (place == marked).then(|| view! { <span class="mark"><Icon name=mark /></span> });
        view! { <span class="figure"><Avatar name=name.to_owned() /> {mark}</span> }
    };
    let residents: Vec<_> = ["Amara", "Ben", "Chen", "Dalia", "Emil"].into_iter().enumerate().map(resident).collect();
    view! { <span class="overhead"><Icon name=sky /></span> <span class="row centred">{residents}</span> }.into_any()
}

fn the_game() -> AnyView {
    view! {
        <section class="section">
            <h2>{t("ui.guide.game.title")}</h2>
            <ol class="tiles">
                {step("night", "ui.guide.game.night", "ui.guide.game.night_body", street("moon", 1, "skull"))}
                {step("day", "ui.guide.game.day", "ui.guide.game.day_body", street("sun", 3, "ability-vote"))}
                {step("night", "ui.guide.game.end", "ui.guide.game.end_body", street("trophy", 2, "mask"))}
            </ol>
        </section>
    }
    .into_any()
}

fn line(icon: &'static str, key: &'static str, class: &'static str) -> AnyView {
    view! { <span class=format!("sample-line {class}")><Icon name=icon /> {t(key)}</span> }.into_any()
}

fn covers() -> AnyView {
    let envelope = view! { <span class="sample-envelope"><span><Icon name="mask" /></span></span> }.into_any();
    let roles = vec![
        line("role-citizen", "ui.sample.citizen", ""),
        line("role-detective", "ui.sample.detective", "chosen"),
        line("role-doctor", "ui.sample.doctor", ""),
    ];
    let past = view! { <SamplePhone theme="day" results=["ui.sample.clears_dalia", "ui.sample.accuses_chen"] /> };
    let picture = |name: &'static str| view! { <span class="medallion"><Icon name /></span> };
    let word = view! { <span class="row centred">{["word-apple", "word-boat", "word-guitar"].map(picture)}</span> };
    view! {
        <section class="section">
            <h2>{t("ui.guide.covers.title")}</h2>
            <p class="lede">{t("ui.guide.covers.lede")}</p>
            <ol class="tiles pairs">
                {step("night", "ui.guide.covers.envelope", "ui.guide.covers.envelope_body", envelope)}
                {step("night", "ui.guide.covers.assume", "ui.guide.covers.assume_body", roles.into_any())}
                {step("night", "ui.guide.covers.past", "ui.guide.covers.past_body", past.into_any())}
                {step("night", "ui.guide.covers.word", "ui.guide.covers.word_body", word.into_any())}
            </ol>
        </section>
    }
    .into_any()
}

fn tips() -> AnyView {
    let tips = [
        ("target", "ui.guide.tips.true_role"),
        ("mail", "ui.guide.tips.sealed"),
        ("key", "ui.guide.tips.word"),
        ("eye", "ui.guide.tips.limits"),
        ("pencil", "ui.guide.tips.forge"),
        ("check", "ui.guide.tips.ready"),
        ("chat", "ui.guide.tips.commands"),
    ];
    let tip = |(icon, key): (&'static str, &'static str)| view! { <li><Icon name=icon /> <p>{t(key)}</p></li> };
    view! {
        <section class="section">
            <h2>{t("ui.guide.tips.title")}</h2>
            <ul class="card tips">{tips.map(tip)}</ul>
        </section>
    }
    .into_any()
}
