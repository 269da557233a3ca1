//! The displayed role, which shows while it is held, and the tools for covers.

use alibi_protocol::Command;
use leptos::prelude::*;

use super::{role_picker::RolePicker, secrets::secrets};
use crate::{
    components::{Dialog, Icon},
    game::{
        device::StoredFlag,
        draw::{aria, when},
        effects::effect,
        model::GameModel,
        sealed::SealedAnswer,
        tool::{Tool, tool},
        word::{WordPurpose, WordState},
    },
    text::t,
};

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

fn tools(model: GameModel, switching: RwSignal<bool>) -> AnyView {
    // Few need the other tools, so they are folded away, and again when the screen is left.
    let (more, sealed) = (RwSignal::new(false), expect_context::<SealedAnswer>());
    effect(move || _ = (sealed.departures(), more.set(false)));
    let (word, sealing, forging) = (expect_context::<WordState>(), RwSignal::new(false), RwSignal::new(false));
    let button = |class: &'static str, icon: &'static str, key: &'static str, press: Callback<()>| {
        view! { <button type="button" class=class on:click=move |_| press.run(())><Icon name=icon /> {t(key)}</button> }
    };
    let opens = |dialog: RwSignal<bool>| Callback::new(move |()| dialog.set(true));
    view! {
        <div class="cover-tools" class:more=more>
            {button("button", "mask", "ui.game.switch.button", opens(switching))}
            {button("button", "key", "ui.word.title", Callback::new(move |()| word.begin(WordPurpose::Open, None)))}
            <button
                type="button"
                class="button icon-only"
                aria-label=t("ui.game.more_tools")
                aria-expanded=move || aria(more.get())
                on:click=move |_| more.set(!more.get())
            >
                <Icon name="more" />
            </button>
            {button("button quiet", "mail", "ui.game.seal.button", opens(sealing))}
            {button("button quiet", "pencil", "ui.forge.details.button", opens(forging))}
        </div>
        <RolePicker
            model
            open=switching
            title="ui.game.switch.button"
            note="ui.game.switch.only_real"
            command=|role| Command::Assume { role }
            current=model.role
        />
        <RolePicker model open=sealing title="ui.game.seal.title" note="ui.game.seal.note" command=|role| Command::Seal { role } />
        <Dialog open=forging title=t("ui.forge.details.button")>{tool(model, Tool::ForgeDetails(forging))}</Dialog>
    }
    .into_any()
}

#[component]
pub fn RolePanel(model: GameModel, switching: RwSignal<bool>) -> impl IntoView {
    let covers = model.options.covers;
    let panel = move || {
        view! {
            <section class="card role-panel" aria-label=t("ui.game.role_panel")>
                {secrets(model)}
                {covers.then(|| tools(model, switching))}
            </section>
            {covers.then(|| first_time_hint(model))}
        }
        .into_any()
    };
    when(move || model.role.get().is_some(), panel)
}
