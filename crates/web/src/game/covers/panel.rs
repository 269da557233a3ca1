//! The displayed role, with its uses, its team and the tools for covers.

use alibi_protocol::{Command, Message, ParamSpec, RoleId};
use leptos::prelude::*;

use super::role_picker::RolePicker;
use crate::{
    components::{Icon, param_value},
    game::{
        device::StoredFlag,
        draw::{aria, when},
        effects::effect,
        forge::DetailsDialog,
        group::{group_heading, known_residents},
        model::GameModel,
        sealed::SealedAnswer,
        word::{WordPurpose, WordState},
    },
    text::t,
};

fn params(model: GameModel) -> Vec<Message> {
    let (Some(hand), rulebook) = (model.hand.get(), model.rulebook()) else { return Vec::new() };
    let chip = |spec: &ParamSpec| {
        let value = hand.params.get(&spec.id).copied().unwrap_or(spec.default);
        Message::new("ui.roles.param").with("param", spec.id).with("value", param_value(spec, value))
    };
    rulebook.role(hand.role).into_iter().flat_map(|card| &card.params).map(chip).collect()
}

/// It goes by this browser's memory alone, so it says nothing about the role.
fn first_time_hint(model: GameModel) -> AnyView {
    let seen = StoredFlag::new("alibi.covers-hint");
    let hint = move || {
        view! {
            <aside class="notice hint" aria-label=t("ui.game.hint.title")>
                <Icon name="mask" />
                <div class="grow">
                    <p><strong>{t("ui.game.hint.title")}</strong></p>
                    <p>{t("ui.game.switch.only_real")}</p>
                    <div class="row spread">
                        <a href="/how-to-play" target="_blank">{t("ui.game.hint.more")}</a>
                        <button type="button" class="button quiet" on:click=move |_| seen.set(true)>{t("ui.game.hint.dismiss")}</button>
                    </div>
                </div>
            </aside>
        }
        .into_any()
    };
    when(move || seen.is(false) && model.envelope.get().is_none(), hint)
}

fn tools(model: GameModel, switching: RwSignal<bool>, more: RwSignal<bool>) -> AnyView {
    let (word, sealing, forging) = (expect_context::<WordState>(), RwSignal::new(false), RwSignal::new(false));
    let tool = |class: &'static str, icon: &'static str, key: &'static str, press: Callback<()>| {
        view! { <button type="button" class=class on:click=move |_| press.run(())><Icon name=icon /> {t(key)}</button> }
    };
    let opens = |dialog: RwSignal<bool>| Callback::new(move |()| dialog.set(true));
    view! {
        <div class="cover-tools" class:more=more>
            // The focus comes back here from the picker, and so a screen reader names the new role.
            <button type="button" class="button" aria-describedby="role-name" on:click=move |_| switching.set(true)>
                <Icon name="mask" />
                {t("ui.game.switch.button")}
            </button>
            {tool("button", "key", "ui.word.title", Callback::new(move |()| word.begin(WordPurpose::Open, None)))}
            {tool("button quiet", "mail", "ui.game.seal.button", opens(sealing))}
            {tool("button quiet", "pencil", "ui.forge.details.button", opens(forging))}
        </div>
        {first_time_hint(model)}
        <RolePicker
            model
            open=switching
            title="ui.game.switch.button"
            note="ui.game.switch.only_real"
            command=|role| Command::Assume { role }
            current=model.role
        />
        <RolePicker model open=sealing title="ui.game.seal.title" note="ui.game.seal.note" command=|role| Command::Seal { role } />
        <DetailsDialog model open=forging />
    }
    .into_any()
}

#[component]
pub fn RolePanel(model: GameModel, switching: RwSignal<bool>) -> impl IntoView {
    let narrator = model.narrator;
    let role = move || model.role.get().unwrap_or(RoleId::CITIZEN);
    let side = move || model.rulebook().role(role()).map(|card| narrator.team(card.team));
    let params = Memo::new(move |_| params(model));
    let chips = move || {
        params.get().iter().map(|chip| view! { " " <span class="chip">{narrator.say(chip)}</span> }).collect_view()
    };
    let covers = model.options.covers;
    // Few need the other tools, so they are folded away, and again when the screen is left.
    let (more, sealed) = (RwSignal::new(false), expect_context::<SealedAnswer>());
    effect(move || _ = (sealed.departures(), more.set(false)));
    let team = Memo::new(move |_| model.hand.read().as_ref()?.team.clone());
    let team = move || Some(known_residents(model, group_heading(model, role()), &team.get()?));
    let about = move || {
        let modifiers = model.hand.read().as_ref().map(|hand| narrator.modifiers(hand.role, &hand.params));
        [vec![narrator.about(role())], modifiers.unwrap_or_default()].concat().join(" ")
    };
    let more_button = move || {
        view! {
            <button
                type="button"
                class="button icon-only"
                aria-label=t("ui.game.more_tools")
                aria-expanded=move || aria(more.get())
                on:click=move |_| more.set(!more.get())
            >
                <Icon name="more" />
            </button>
        }
    };
    let panel = move || {
        view! {
            <section class="card role-panel" aria-label=t("ui.game.role_panel")>
                <header>
                    <span class="medallion"><Icon name=move || narrator.role_icon(role()) /></span>
                    <div class="grow">
                        <p class="note">{t(if covers { "ui.game.acting_as" } else { "ui.game.you_are" })}</p>
                        <h2 id="role-name">{move || narrator.role(role())}</h2>
                    </div>
                    {covers.then(more_button)}
                </header>
                <p class="about">
                    <span class="chip">{side}</span>
                    " "
                    {about}
                    {chips}
                </p>
                {team}
                {covers.then(|| tools(model, switching, more))}
            </section>
        }
        .into_any()
    };
    when(move || model.role.get().is_some(), panel)
}
