//! Every role, from the engine's own cards, and the named set-ups.

use alibi_protocol::{Faction, NamedSetup, RoleCard};
use leptos::prelude::*;

use super::parts::{FannedCard, Frame, RoleFilter, load, loaded, masthead, setup_face};
use crate::{
    api::{named_setups, role_cards},
    components::{Icon, RoleFace, factions},
    text::{Narrator, t},
};

const CARDS: [FannedCard; 3] =
    [Some(("witch", Faction::TOWN)), Some(("jester", Faction::LONER)), Some(("ninja", Faction::MAFIA))];

#[component]
pub fn RolesPage() -> impl IntoView {
    let data = load(String::new, |_| async { Ok((role_cards().await?, named_setups().await?)) });
    loaded(data, |visit, (cards, setups): (Vec<RoleCard>, Vec<NamedSetup>)| {
        let filter = RoleFilter::new(&cards);
        view! {
            <Frame visit title=t("ui.roles.title")>
                {masthead("ui.roles.title", "ui.roles.lede", &CARDS)}
                <p class="row">
                    <a class="button" href="#setups"><Icon name="scroll" /> {t("ui.named.title")}</a>
                    <a class="button" href="/workshop"><Icon name="wand" /> {t("ui.deal.make_role")}</a>
                </p>
                <div class="role-index team-colours">
                    {filter.controls("find")}
                    {names(&cards, filter)}
                    {factions(&cards).into_iter().map(|faction| team(faction, &cards, filter)).collect_view()}
                    <div class="to-search">
                        <a class="button" href="#find"><Icon name="search" /> {t("ui.filter.back")}</a>
                    </div>
                </div>
                {named(&setups)}
            </Frame>
        }
        .into_any()
    })
}

/// The cards take many screens of a phone, and their names take two.
fn names(cards: &[RoleCard], filter: RoleFilter) -> AnyView {
    let link = |&RoleCard { id, .. }: &RoleCard| {
        view! {
            <li hidden=move || !filter.passes(id)>
                <a href=format!("#{id}-card")><Icon name=format!("role-{id}") /> {Narrator::plain().role(id)}</a>
            </li>
        }
    };
    view! {
        <details class="role-names">
            <summary>{t("ui.filter.names")}</summary>
            <ul>{cards.iter().map(link).collect_view()}</ul>
        </details>
    }
    .into_any()
}

fn team(team: Faction, cards: &[RoleCard], filter: RoleFilter) -> AnyView {
    let narrator = Narrator::plain();
    let face = |card: &RoleCard| {
        let (id, card) = (card.id, card.clone());
        view! { <li class="card" id=format!("{id}-card") hidden=move || !filter.passes(id)><RoleFace card /></li> }
    };
    let faces: Vec<_> = cards.iter().filter(|card| card.team == team).map(face).collect();
    view! {
        <section class="section" hidden=move || !filter.passes_any(team)>
            <h2>{move || narrator.team(team)}</h2>
            <p class="muted">{t(&format!("ui.roles.team.{team}"))}</p>
            <ul class="tiles">{faces}</ul>
        </section>
    }
    .into_any()
}

fn named(setups: &[NamedSetup]) -> AnyView {
    let link = |named: &NamedSetup| {
        view! { <li><a class="named-setup" href=format!("/setup/{}", named.id)>{setup_face(named)}</a></li> }
    };
    view! {
        <section class="section" id="setups" aria-labelledby="setups-title">
            <h2 id="setups-title">{t("ui.named.title")}</h2>
            <p class="muted">{t("ui.named.lede")}</p>
            <ul class="named-setups">{setups.iter().map(link).collect_view()}</ul>
        </section>
    }
    .into_any()
}
