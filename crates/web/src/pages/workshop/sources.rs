//! Ways to replace the whole draft: a built-in role, a file, or a blank.

use alibi_protocol::{CustomRole, Faction, Message, limits};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::{draft::RoleDraft, powers::option_button};
use crate::{
    api::{ApiError, read_role_file},
    components::{Call, Dialog, Icon, ProblemLine, no_autocorrect},
    text::{Narrator, say, t},
};

#[component]
pub fn Sources(draft: RoleDraft) -> impl IntoView {
    let (choosing, call) = (RwSignal::new(false), Call::new());
    let (in_file, choosing_in_file) = (RwSignal::new(Vec::<CustomRole>::new()), RwSignal::new(false));
    let upload = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Or the same file, once mended, could not be chosen again.
        input.set_value("");
        call.run(roles_in(file), move |mut roles| match roles.len() {
            1 => draft.replace(roles.remove(0)),
            _ => {
                in_file.set(roles);
                choosing_in_file.set(true);
            }
        });
    };
    let from_file = move |role: CustomRole| {
        let about = Narrator::plain().speak(|translator| translator.describe(&role));
        option_button(format!("role-{}", role.picture), role.name.clone(), about, move || {
            draft.replace(role.clone());
            choosing_in_file.set(false);
        })
    };
    let undo = move |_| _ = draft.replaced.get_untracked().map(|old| draft.edit(|role| *role = old));
    let is_blank = move || draft.role.with(|role| *role == CustomRole { id: role.id, ..CustomRole::default() });
    view! {
        <div class="row workshop-sources">
            <button type="button" class="button" aria-haspopup="dialog" on:click=move |_| choosing.set(true)>
                <Icon name="copy" /> {t("ui.workshop.start_from")}
            </button>
            <label class="button" aria-busy=move || call.busy()>
                <input class="sr-only" type="file" accept=".yml,.yaml,.txt" on:change=upload />
                {t("ui.workshop.upload")}
            </label>
            <button
                type="button"
                class="button quiet"
                hidden=move || is_blank() || draft.replaced.read().is_some()
                on:click=move |_| draft.replace(CustomRole::default())
            >
                {t("ui.workshop.start_over")}
            </button>
            <button type="button" class="button quiet" hidden=move || draft.replaced.read().is_none() on:click=undo>
                <Icon name="repeat" /> {t("ui.workshop.undo")}
            </button>
        </div>
        <ProblemLine call />
        <Dialog open=choosing title=t("ui.workshop.start_from")><Templates draft choosing /></Dialog>
        <Dialog open=choosing_in_file title=t("ui.workshop.which_in_file")>
            <ul class="workshop-options">{in_file.get_untracked().into_iter().map(from_file).collect_view()}</ul>
        </Dialog>
    }
}

async fn roles_in(file: File) -> Result<Vec<CustomRole>, ApiError> {
    if file.size() > limits::ROLE_FILE_BYTES as f64 {
        return Err(Message::new("problem.role_file_too_large").with("most", limits::ROLE_FILE_BYTES / 1024).into());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Message::new("ui.workshop.unreadable"))?;
    read_role_file(file.name(), js_sys::Uint8Array::new(&buffer).to_vec()).await
}

#[component]
fn Templates(draft: RoleDraft, choosing: RwSignal<bool>) -> impl IntoView {
    let (narrator, sought) = (Narrator::plain(), RwSignal::new(String::new()));
    let option = move |template: &CustomRole| {
        let (name, about) = (narrator.role(template.id), narrator.about(template.id));
        let is_found = format!("{name} {about}").to_lowercase().contains(sought.read().trim());
        let own_name = say(&Message::new("ui.workshop.variant").with("role", name.as_str()));
        let role = CustomRole { name: own_name, ..template.clone() };
        is_found.then(|| {
            option_button(format!("role-{}", role.picture), name, about, move || {
                draft.replace(role.clone());
                choosing.set(false);
            })
        })
    };
    let group = move |faction: Faction| {
        let start = draft.start.read_value();
        let options: Vec<_> = start.templates.iter().filter(|it| it.faction == faction).filter_map(option).collect();
        (!options.is_empty()).then(
            || view! { <h3 class="eyebrow">{narrator.team(faction)}</h3> <ul class="workshop-options">{options}</ul> },
        )
    };
    let groups = move || match Faction::ALL.into_iter().filter_map(group).collect::<Vec<_>>() {
        groups if groups.is_empty() => view! { <p class="empty">{t("ui.workshop.none_found")}</p> }.into_any(),
        groups => groups.into_any(),
    };
    view! {
        <input
            type="search"
            {..no_autocorrect()}
            aria-label=t("ui.workshop.search")
            placeholder=t("ui.workshop.search")
            on:input=move |event| sought.set(event_target_value(&event).to_lowercase())
        />
        {groups}
    }
}
