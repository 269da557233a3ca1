//! The client comes in bundles, and a page loads only its own. Which it needs follows from the address, from whether the
//! game has begun or ended, and from opening the calendar or the host's tools, so no request for one tells anything.

use std::{pin::Pin, sync::OnceLock};

use alibi_protocol::{CityId, Message, PublicPreview, Visit};
use leptos::{prelude::*, task::spawn_local};
use leptos_router::ChooseView;

use super::{
    account::{RegisterPage, SignInPage},
    doorstep::DoorstepScreen,
    guide::GuidePage,
    home::{DirectoryPage, HomePage},
    join::{JoinPage, ShortLinkPage},
    lobby::{LobbyScreen, LobbyTable, Offer},
    mailed::{ConfirmPage, ForgotPage, InvitationPage, ResetPage, UnsubscribePage},
    moves::SeatOptionsPage,
    new_city::NewCityPage,
    parts::{DeadEnd, Waiting},
    profile::{PreferencesPage, ProfilePage},
    records::RecordsPage,
    replay::{ReplayPage, SharedReplayPage},
    roles::RolesPage,
    seat::SeatPage,
};
use crate::{
    game::{EndingStory, Folded, GameScreen, Scene, TableEnding, TableScreen},
    text::t,
};

/// Declares a bundle by the enum of its screens and the function that draws them. Whatever only that function reaches
/// is cut out of the main wasm by `build/bundles.rs`.
macro_rules! bundle {
    ($name:ident, $screens:ty, $draw:ident) => {
        impl Bundled for $screens {
            const NAME: &'static str = stringify!($name);

            fn held() -> &'static OnceLock<Draw<Self>> {
                static HELD: OnceLock<Draw<$screens>> = OnceLock::new();
                #[cfg(not(feature = "hydrate"))]
                HELD.get_or_init(|| $draw);
                &HELD
            }

            #[cfg(feature = "hydrate")]
            fn fetch() -> Fetch<Self> {
                use leptos::wasm_split::{SplitLoaderError, wasm_split};

                #[wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
                fn $name() -> Result<Draw<$screens>, SplitLoaderError> {
                    Ok($draw)
                }
                Box::pin(async { $name().await.ok() })
            }
        }
    };
}

#[derive(Clone, Copy)]
pub enum Site {
    Home,
    SignIn,
    Register,
    Forgot,
    Reset,
    Confirm,
    Unsubscribe,
    Invitation,
    NewCity,
    Directory,
    Join,
    ShortLink,
    Roles,
    Guide,
    Seat,
    SeatOptions,
    Doorstep { outside: StoredValue<(Visit, CityId, PublicPreview)>, table: bool, reload: Callback<()> },
}

bundle!(site, Site, draw_site);

fn draw_site(screen: Site) -> AnyView {
    match screen {
        Site::Home => HomePage().into_any(),
        Site::SignIn => SignInPage().into_any(),
        Site::Register => RegisterPage().into_any(),
        Site::Forgot => ForgotPage().into_any(),
        Site::Reset => ResetPage().into_any(),
        Site::Confirm => ConfirmPage().into_any(),
        Site::Unsubscribe => UnsubscribePage().into_any(),
        Site::Invitation => InvitationPage().into_any(),
        Site::NewCity => NewCityPage().into_any(),
        Site::Directory => DirectoryPage().into_any(),
        Site::Join => JoinPage().into_any(),
        Site::ShortLink => ShortLinkPage().into_any(),
        Site::Roles => RolesPage().into_any(),
        Site::Guide => GuidePage().into_any(),
        Site::Seat => SeatPage().into_any(),
        Site::SeatOptions => SeatOptionsPage().into_any(),
        Site::Doorstep { outside, table, reload } => {
            let (visit, id, doorstep) = outside.get_value();
            view! { <DoorstepScreen visit id doorstep table reload /> }.into_any()
        }
    }
}

/// A player's own pages, and games that are over.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "one is made for a screen, and never kept in a list")]
pub enum Archive {
    Profile,
    Preferences,
    Records,
    Replay,
    SharedReplay,
    Ending(Scene),
    TableEnding(Scene),
}

bundle!(archive, Archive, draw_archive);

fn draw_archive(screen: Archive) -> AnyView {
    match screen {
        Archive::Profile => ProfilePage().into_any(),
        Archive::Preferences => PreferencesPage().into_any(),
        Archive::Records => RecordsPage().into_any(),
        Archive::Replay => ReplayPage().into_any(),
        Archive::SharedReplay => SharedReplayPage().into_any(),
        Archive::Ending(scene) => view! { <EndingStory scene /> }.into_any(),
        Archive::TableEnding(scene) => view! { <TableEnding scene /> }.into_any(),
    }
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "one is made for a screen, and never kept in a list")]
pub enum Lobby {
    Own { visit: StoredValue<Visit>, offer: StoredValue<Offer>, reload: Callback<()> },
    Table,
    Folded(Folded),
}

bundle!(lobby, Lobby, draw_lobby);

fn draw_lobby(screen: Lobby) -> AnyView {
    match screen {
        Lobby::Own { visit, offer, reload } => {
            view! { <LobbyScreen visit=visit.get_value() offer=offer.get_value() reload /> }.into_any()
        }
        Lobby::Table => LobbyTable().into_any(),
        Lobby::Folded(folded) => folded.draw(),
    }
}

#[derive(Clone, Copy)]
pub enum Game {
    Own,
    Table,
}

bundle!(game, Game, draw_game);

fn draw_game(screen: Game) -> AnyView {
    match screen {
        Game::Own => GameScreen().into_any(),
        Game::Table => TableScreen().into_any(),
    }
}

type Draw<S> = fn(S) -> AnyView;
/// Drawn in place of a screen whose bundle did not come, with a way to try again.
type Failed = fn(Callback<()>) -> AnyView;
type Fetch<S> = Pin<Box<dyn Future<Output = Option<Draw<S>>>>>;

pub trait Bundled: Clone + Send + Sync + 'static {
    const NAME: &'static str;

    fn held() -> &'static OnceLock<Draw<Self>>;

    fn fetch() -> Fetch<Self> {
        Box::pin(async { None })
    }

    /// Whether the bundle is there, after one try to fetch it.
    fn load() -> impl Future<Output = bool> {
        async {
            if Self::held().get().is_none()
                && let Some(draw) = Self::fetch().await
            {
                _ = Self::held().set(draw);
            }
            Self::held().get().is_some()
        }
    }

    /// Draws a whole page, as soon as its bundle is there.
    fn show(self) -> AnyView {
        self.show_or(|retry| view! { <DeadEnd visit=None message=Message::new(UNREACHABLE) retry /> }.into_any())
    }

    /// Draws a part of a page.
    fn show_within(self) -> AnyView {
        self.show_or(failed_within)
    }

    /// The mark tells `load_marked` and the page's script which bundle it takes.
    fn show_or(self, failed: Failed) -> AnyView {
        let screen = match Self::held().get() {
            Some(draw) => draw(self),
            None => awaited(|| Box::pin(Self::load()), Box::new(move || self.clone().show_or(failed)), failed),
        };
        marked(screen, Self::NAME)
    }
}

const UNREACHABLE: &str = "problem.unreachable";

fn failed_within(retry: Callback<()>) -> AnyView {
    view! {
        <div class="notice" role="alert">
            <p class="grow">{t(UNREACHABLE)}</p>
            <button type="button" class="button" on:click=move |_| retry.run(())>{t("ui.site.retry")}</button>
        </div>
    }
    .into_any()
}

fn marked(screen: AnyView, bundle: &'static str) -> AnyView {
    view! { {screen} <span hidden data-bundle=bundle></span> }.into_any()
}

fn awaited(
    load: fn() -> Pin<Box<dyn Future<Output = bool>>>,
    show: Box<dyn Fn() -> AnyView + Send>,
    failed: Failed,
) -> AnyView {
    let loaded = RwSignal::new(None);
    let retry = Callback::new(move |()| spawn_local(async move { _ = loaded.try_set(Some(load().await)) }));
    retry.run(());
    let screen = move || match loaded.get() {
        None => Waiting().into_any(),
        Some(true) => untrack(&show),
        Some(false) => untrack(|| failed(retry)),
    };
    screen.into_any()
}

/// A route's screen. The page before stays until the bundle has come.
#[derive(Clone)]
pub struct Page<S>(pub S);

impl<S: Bundled> ChooseView for Page<S> {
    async fn choose(self) -> AnyView {
        S::load().await;
        self.0.show()
    }

    async fn preload(&self) {}
}

/// Fetches the bundles that the server drew this page from. Hydration must wait for it.
#[cfg(feature = "hydrate")]
pub async fn load_marked() {
    const RETRY_MILLIS: u32 = 3000;

    async fn load<S: Bundled>() -> bool {
        !matches!(document().query_selector(&format!("[data-bundle={}]", S::NAME)), Ok(Some(_))) || S::load().await
    }
    while !(load::<Site>().await && load::<Archive>().await && load::<Lobby>().await && load::<Game>().await) {
        gloo_timers::future::TimeoutFuture::new(RETRY_MILLIS).await;
    }
}
