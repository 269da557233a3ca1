//! Wishing for a role. The wish is never shown again, so the lobby looks the same before and after.

use alibi_protocol::{Request, RoleId};
use leptos::prelude::*;

use super::model::LobbyModel;
use crate::{
    components::{Call, Dialog, Icon, ProblemLine},
    pages::parts::distinct,
    text::{t, use_narrator},
};

#[component]
pub fn Wish(model: LobbyModel) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button
            class="button wish"
            aria-haspopup="dialog"
            hidden=move || !(model.seated.get() && model.lobby.read().settings.wishes)
            on:click=move |_| open.set(true)
        >
            <Icon name="shooting-star" /> {t("ui.wish.title")}
        </button>
        <Dialog open title=t("ui.wish.title")>{wish_form(model, open)}</Dialog>
    }
}

fn wish_form(model: LobbyModel, open: RwSignal<bool>) -> AnyView {
    let (call, narrator, sealed) = (Call::new(), use_narrator(), RwSignal::new(false));
    let mix = model.lobby.read_untracked().mix.clone();
    let roles = distinct(mix.roles().chain([RoleId::CITIZEN]));
    let wish = move |role| call.run_once(model.ask(Request::Wish { role }), move |()| sealed.set(true));
    let button = move |role: RoleId| {
        view! {
            <button class="button" on:click=move |_| wish(Some(role))>
                <Icon name=narrator.role_icon(role) /> {narrator.role(role)}
            </button>
        }
    };
    let stage = move || match sealed.get() {
        false => view! {
            <p class="muted">{t("ui.wish.about")}</p>
            <div class="wishes">{roles.iter().copied().map(button).collect_view()}</div>
            <button class="button quiet" on:click=move |_| wish(None)>{t("ui.wish.none")}</button>
            <ProblemLine call />
        }
        .into_any(),
        true => view! {
            <p class="empty" role="status"><Icon name="mail" /> {t("ui.wish.sealed")}</p>
            <button class="button primary" autofocus on:click=move |_| open.set(false)>{t("ui.wish.done")}</button>
        }
        .into_any(),
    };
    stage.into_any()
}
