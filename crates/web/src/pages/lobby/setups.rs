//! The lobby's set-up as a whole: picking a named one, reading one from a file, and sharing it.

use std::pin::Pin;

use alibi_protocol::{Deal, Message, NamedSetup, Preset, Settings, SetupExport, limits};
use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{deal::MixChips, draft::SettingsDraft, fold::fold, model::LobbyModel};
use crate::{
    api::{ApiError, export_setup, named_setups, use_setup, use_setup_file},
    components::{BrowserState, Call, Dialog, Icon, LinkField, ProblemLine, city_path},
    pages::parts::{PresetLook, setup_download, setup_face},
    text::{say, t, use_narrator},
};

type Reply = Pin<Box<dyn Future<Output = Result<(), ApiError>>>>;

/// Has the server replace the set-up, and keeps what the host had.
#[derive(Clone, Copy)]
struct SetupSwitcher {
    model: LobbyModel,
    draft: SettingsDraft,
    before: RwSignal<Option<Settings>>,
    /// The id of the named set-up that the lobby has.
    current: Memo<Option<String>>,
}

impl SetupSwitcher {
    fn switch(self, call: Call, reply: Reply, done: Callback<()>) {
        let before = self.draft.settings.get_untracked();
        // After a look at several named ones, the way back still leads to the host's own.
        let is_browsing = self.before.read_untracked().is_some() && matches!(before.setup.deal, Deal::Named(_));
        let reply = async move {
            self.draft.settled().await;
            reply.await
        };
        call.run_once(reply, move |()| {
            if !is_browsing {
                self.before.set(Some(before));
            }
            if untrack(|| self.draft.refused()) {
                self.draft.discard();
            }
            done.run(());
        });
    }

    fn pick(self, call: Call, code: String) {
        let reply = use_setup(self.model.header.read_untracked().id.clone(), code);
        self.switch(call, Box::pin(reply), Callback::new(|()| ()));
    }

    fn undo_button(self) -> AnyView {
        let undo = move |_| {
            let Some(Settings { mut setup, pack, .. }) = self.before.write().take() else { return };
            self.draft.edit(|settings| {
                setup.schedule = settings.setup.schedule.take();
                (settings.setup, settings.pack) = (setup, pack);
            });
        };
        view! {
            <button class="button quiet" hidden=move || self.before.read().is_none() on:click=undo>
                <Icon name="step-back" /> {t("ui.named.undo")}
            </button>
        }
        .into_any()
    }
}

/// Those who do not host have it only while it has a name to tell them.
pub fn setup_fold(model: LobbyModel, draft: SettingsDraft) -> AnyView {
    let (narrator, browser) = (use_narrator(), BrowserState::get());
    let current = Memo::new(move |_| match &model.lobby.read().settings.setup.deal {
        Deal::Named(id) => Some(id.clone()),
        _ => None,
    });
    let switcher = SetupSwitcher { model, draft, before: RwSignal::new(None), current };
    let glance = move || match current.get() {
        Some(id) => {
            let (name, about) = (narrator.t(&format!("setup.{id}.name")), narrator.t(&format!("setup.{id}.about")));
            view! { <strong>{name}</strong> " · " {about} }.into_any()
        }
        None => t("ui.named.glance").into_any(),
    };
    let body = move || match model.hosting.get() {
        true => view! {
            <fieldset class="stack" disabled=move || browser.before_hydration()>
                {untrack(|| (passing_on(switcher), named_list(switcher)))}
            </fieldset>
        }
        .into_any(),
        false => {
            let path = move || format!("/setup/{}", current.get().unwrap_or_default());
            view! { <p><a class="button" href=path>{t("ui.named.read")}</a></p> }.into_any()
        }
    };
    let is_shown = Memo::new(move |_| model.hosting.get() || current.read().is_some());
    (move || is_shown.get().then(|| fold("scroll", "ui.named.fold", glance.into_any(), body.into_any()))).into_any()
}

fn named_list(switcher: SetupSwitcher) -> AnyView {
    let (call, setups) = (Call::new(), RwSignal::new(Vec::<NamedSetup>::new()));
    // Fetched from here, so that the main module does not carry the call.
    let fetch = move || call.run(named_setups(), move |named| setups.set(named));
    Effect::new(move || untrack(fetch));
    let failed = move || setups.read().is_empty() && call.problem.read().is_some();
    let plain = move |preset: Preset, code: &'static str| {
        let look = PresetLook::from(preset);
        view! {
            <button class="button quiet" on:click=move |_| switcher.pick(call, code.to_owned())>
                <Icon name=look.icon /> {say(&Message::new("ui.named.plain").with("game", t(look.name)))}
            </button>
        }
    };
    view! {
        <p class="note">{t("ui.named.about")}</p>
        <ul class="named-setups">{move || setups.get().into_iter().map(|named| named_row(switcher, named)).collect_view()}</ul>
        <div class="row invite-ways">{plain(Preset::Mafia, "mafia")} {plain(Preset::Werewolf, "werewolf")}</div>
        <ProblemLine call />
        <button class="button" hidden=move || !failed() on:click=move |_| fetch()>{t("ui.site.retry")}</button>
    }
    .into_any()
}

fn named_row(switcher: SetupSwitcher, named: NamedSetup) -> AnyView {
    let (call, model, face, most) = (Call::new(), switcher.model, setup_face(&named), named.most_players);
    let id = StoredValue::new(named.id);
    let is_picked = Memo::new(move |_| switcher.current.get() == Some(id.get_value()));
    let outgrown = move || {
        let note = || say(&Message::new("ui.named.outgrown").with("most", most));
        (model.residents.read().len() > most).then(|| view! { <p class="note">{note()}</p> })
    };
    let dealt = move || {
        is_picked
            .get()
            .then(|| view! { <div class="dealt-now"><MixChips model /> {outgrown} {switcher.undo_button()}</div> })
    };
    view! {
        <li>
            <button
                class="named-setup"
                aria-pressed=move || is_picked.get().to_string()
                aria-busy=move || call.busy()
                on:click=move |_| switcher.pick(call, id.get_value())
            >
                {face}
            </button>
            {dealt}
            <ProblemLine call />
        </li>
    }
    .into_any()
}

fn passing_on(switcher: SetupSwitcher) -> AnyView {
    let (call, sharing, loaded) = (Call::new(), RwSignal::new(false), RwSignal::new(false));
    let done = Callback::new(move |()| loaded.set(true));
    let upload = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let id = switcher.model.header.read_untracked().id.clone();
        loaded.set(false);
        let reply = async move {
            let text = read(&file).await;
            // So that the same file can be chosen again once it is mended.
            input.set_value("");
            use_setup_file(id, text.map_err(|message| ApiError(message.into()))?).await
        };
        switcher.switch(call, Box::pin(reply), done);
    };
    let can_undo = move || switcher.before.read().is_some() && switcher.current.read().is_none();
    view! {
        <div class="deal-tools">
            <button class="button" aria-haspopup="dialog" on:click=move |_| sharing.set(true)>
                <Icon name="share" /> {t("ui.sharing.share")}
            </button>
            <label class="button file-button" aria-busy=move || call.busy()>
                <Icon name="upload" /> {t("ui.sharing.upload")}
                <input type="file" on:change=upload />
            </label>
        </div>
        <ProblemLine call />
        <p class="note outcome" role="status">{move || (loaded.get() && switcher.before.read().is_some()).then(|| t("ui.sharing.loaded"))}</p>
        {move || can_undo().then(|| switcher.undo_button())}
        <Dialog open=sharing title=t("ui.sharing.share")>{untrack(|| share(switcher.model, switcher.draft))}</Dialog>
    }
    .into_any()
}

async fn read(file: &web_sys::File) -> Result<String, Message> {
    if file.size() > limits::SETUP_FILE_BYTES as f64 {
        return Err(Message::new("problem.setup_file_too_large").with("most", limits::SETUP_FILE_BYTES / 1024));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    text.ok_or_else(|| Message::new("ui.sharing.unreadable"))
}

/// The body of a dialog.
fn share(model: LobbyModel, draft: SettingsDraft) -> AnyView {
    let (call, export, header) = (Call::new(), RwSignal::new(None::<SetupExport>), model.header.get_untracked());
    let site = header.invite_url.strip_suffix(&city_path(&header.id)).unwrap_or_default().to_owned();
    let reply = async move {
        // What is shared is what the server has, so a change made a moment before must get there first.
        draft.settled().await;
        match draft.call.problem.try_with_untracked(Option::is_some) {
            Some(false) => export_setup(header.id).await,
            _ => Err(ApiError(Message::new("ui.lobby.unsaved_blocks").into())),
        }
    };
    call.run(reply, move |found| export.set(Some(found)));
    let ways = move || {
        let SetupExport { code, file } = export.get()?;
        let download = setup_download(&file);
        Some(match code {
            Some(code) => {
                let url = format!("{site}/setup/{code}");
                view! { <LinkField url label=t("ui.sharing.link")>{download}</LinkField> }.into_any()
            }
            None => {
                let why = say(&Message::new("problem.setup_link_too_long").with("most", limits::LINK_CHARS));
                view! { <p>{why}</p> {download} }.into_any()
            }
        })
    };
    view! { <p class="note">{t("ui.sharing.about")}</p> {ways} <ProblemLine call /> }.into_any()
}
