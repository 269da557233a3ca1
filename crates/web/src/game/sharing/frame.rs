//! Decides whose screen the page is now, and shuts an open seat.

use alibi_protocol::{CityView, Message, Seat};
use leptos::prelude::*;

use super::{
    parts::{face, own_seats},
    phone::neutral_screen,
    storyteller::storyteller_screen,
};
use crate::{
    api,
    components::Icon,
    game::{
        atmosphere::theme,
        curtain::curtain,
        device::{focus_soon, use_page_visible},
        draw::keyed,
        effects::{effect, on_change},
        model::GameModel,
    },
    hosting::use_sharing,
    text::{say, t},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Showing {
    /// The ordinary screen, for somebody who shares nothing.
    Own,
    Neutral,
    Seat(Seat),
    Story,
    /// The ordinary screen of a spectator, with the way back.
    City,
}

/// `screen` draws the ordinary game screen. It is drawn afresh for each seat, so it keeps nothing of the one before.
pub fn shared_screen(model: GameModel, screen: fn() -> AnyView) -> AnyView {
    let (live, sharing) = (model.live, use_sharing(model.live));
    let (looking, had) = (RwSignal::new(false), RwSignal::new(Vec::<Seat>::new()));
    let showing = Memo::new(move |_| {
        let (is_shared, tells) = sharing.with(|it| (!own_seats(it).is_empty(), !it.secrets.is_empty()));
        Some(match model.me.get().filter(|_| live.seat_key().is_some()) {
            _ if model.over.get() || !(is_shared || tells) => Showing::Own,
            Some(seat) => Showing::Seat(seat),
            None if looking.get() => Showing::City,
            None if is_shared => Showing::Neutral,
            None => Showing::Story,
        })
    });
    let seatless = StoredValue::new(live.view.get_untracked());
    effect(move || {
        live.view.with(|view| _ = view.header.your_seat.is_none().then(|| seatless.set_value(view.clone())))
    });
    let shut = move || {
        if untrack(|| live.seat_key()).is_some() {
            live.set_seat_key(None);
            live.view.update(|view| forget_seat(view, seatless.get_value()));
        }
    };
    let visible = use_page_visible();
    effect(move || _ = (!visible.get() && live.seat_key().is_some()).then(shut));
    let phase = Memo::new(move |_| (model.clock.get().turn, model.clock.get().phase));
    on_change(move || _ = phase.get(), move || (shut(), looking.set(false)).0);
    on_cleanup(|| api::set_seat_key(None));

    // The phone goes round once for the roles, and then once in each phase and each stage of a day.
    let round = Memo::new(move |_| (model.moment(), model.clock.get().is_reading_time(live.now.get())));
    on_change(move || _ = round.get(), move || had.set(Vec::new()));
    on_change(move || _ = showing.get(), || window().scroll_to_with_x_and_y(0.0, 0.0));

    // The ending is drawn afresh on a phone that went round, so its own curtain has not seen the game end.
    let ending_curtain = sharing
        .with_untracked(|it| !own_seats(it).is_empty())
        .then(|| view! { <div hidden=move || !model.over.get()>{curtain(model)}</div> });
    let screens = keyed(showing, move |showing| match showing {
        Showing::Own => screen(),
        Showing::Neutral => neutral_screen(model, sharing, had, looking),
        Showing::Story => storyteller_screen(model, sharing, looking),
        Showing::Seat(seat) => {
            let done = move |_| {
                had.update(|had| had.push(seat));
                shut();
                focus_soon(".shared-page h1");
            };
            let label = say(&Message::new("ui.sharing.seat_of").with("name", model.name(seat)));
            let bar = view! {
                {face(model, seat)}
                <strong class="grow" dir="auto">{model.name(seat)}</strong>
                <button type="button" class="button" on:click=done><Icon name="lock" /> {t("ui.sharing.done")}</button>
            };
            under_bar(model, label, bar.into_any(), screen)
        }
        Showing::City => {
            let back =
                if sharing.read_untracked().secrets.is_empty() { "ui.sharing.to_seats" } else { "ui.storyteller.back" };
            let bar = view! {
                <button type="button" class="button grow" on:click=move |_| looking.set(false)>
                    <Icon name="arrow-left" /> {t(back)}
                </button>
            };
            under_bar(model, t("ui.sharing.show_city"), bar.into_any(), screen)
        }
    });
    view! { {screens} {ending_curtain} }.into_any()
}

fn under_bar(model: GameModel, label: String, bar: AnyView, screen: fn() -> AnyView) -> AnyView {
    view! {
        <aside class="shared-bar" aria-label=label data-theme=move || theme(model)>{bar}</aside>
        {screen()}
    }
    .into_any()
}

/// Puts back what the page held before the seat was opened, since even the seat's news may be forged. It does not wait
/// for the server's next view, which may never come.
fn forget_seat(view: &mut CityView, before: CityView) {
    let is_open = view.header.your_seat.is_some();
    let game = view.game.as_mut().filter(|game| is_open && game.ending.is_none());
    let Some((game, public)) = game.zip(before.game) else { return };
    (game.hand, game.feed, game.alive) = (None, public.feed, public.alive);
    (view.header, view.word, view.chat) = (before.header, None, before.chat);
}
