//! A private city from outside.

use alibi_protocol::{AccessStatus, CityId, JoinPolicy, Message, ProblemKind, PublicPreview, Rank, Visit};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::parts::{Frame, PresetLook, account_first};
use crate::{
    api::{self, enter_as_guest, knock, withdraw_knock},
    components::{Call, FieldValue, Form, Icon, ProblemLine, Submit, TextField, city_path, sign_in_path},
    hosting::{join_policy_icon, seat_link},
    text::{say, t},
};

/// Somebody outside has no socket, so the page polls for the host's answer at this interval.
const POLL_MILLIS: u32 = 3000;

/// With `table` it asks only to watch. `reload` fetches the city again.
#[component]
pub fn PrivateCityScreen(
    visit: Visit,
    id: CityId,
    preview: PublicPreview,
    table: bool,
    reload: Callback<()>,
) -> impl IntoView {
    let PublicPreview { name, description, host, preset, residents, started, door, welcome, seat_notice } = preview;
    let lost = seat_notice.map(|notice| seat_link(&id, &notice));
    let claim = (lost.is_none() && !table).then(|| seat_link(&id, &Message::new("ui.moves.have_a_seat")));
    let look = PresetLook::from(preset);
    let people = Message::new("ui.home.people").with("count", residents).with("host", host.as_str());
    let way_in = match welcome {
        AccessStatus::Waiting => waiting(id, &host, reload),
        _ if visit.account.is_none() && !visit.guests_allowed => {
            account_first("ui.lobby.needs_account", &city_path(&id))
        }
        _ => knocker(&visit, id, door, !table && !started, reload),
    };
    let remark = match welcome {
        AccessStatus::Waiting => None,
        AccessStatus::TurnedAway => Some("ui.doorstep.turned_away"),
        _ if started => Some("ui.doorstep.started"),
        _ if table => Some("ui.doorstep.table"),
        _ => None,
    };
    let title = name.clone();
    view! {
        <Frame visit title class="narrow private-city">
            <header class="lobby-head">
                <p class="eyebrow"><Icon name=join_policy_icon(door) /> " " {t("ui.doorstep.eyebrow")}</p>
                <h1><bdi>{name}</bdi></h1>
                <ul class="row note facts">
                    <li><Icon name=look.icon /> {t(look.name)}</li>
                    <li><Icon name="users" /> {say(&people)}</li>
                </ul>
                {crate::components::description(&description)}
            </header>
            <section class="card stack entrance">
                {lost}
                {remark.map(|remark| view! { <p class="notice" role="status"><Icon name="info" /> <span>{t(remark)}</span></p> })}
                {way_in}
                {claim}
            </section>
        </Frame>
    }
}

/// One form gives a name, where the visitor has no account, and knocks.
fn knocker(visit: &Visit, id: CityId, door: JoinPolicy, wants_seat: bool, reload: Callback<()>) -> AnyView {
    let (call, name, password) = (Call::new(), FieldValue::default(), FieldValue::default());
    let named = visit.account.as_ref().is_none_or(|account| account.rank == Rank::Guest);
    let known = visit.account.as_ref().map(|account| account.name.clone());
    let (entered, here) = (StoredValue::new(known.clone()), city_path(&id));
    let submit = move || {
        let (id, name, password) = (id.clone(), name.get(), password.get());
        let reply = async move {
            if named && entered.try_get_value().flatten().as_ref() != Some(&name) {
                enter_as_guest(name.clone()).await?;
                entered.try_set_value(Some(name));
            }
            knock(id, password, wants_seat).await
        };
        call.run_once(reply, move |_| reload.run(()));
    };
    let (about, label) = match (door, wants_seat) {
        (JoinPolicy::Password, true) => ("ui.doorstep.needs_password", "ui.lobby.join"),
        (JoinPolicy::Password, false) => ("ui.doorstep.needs_password", "ui.doorstep.watch"),
        (_, true) => ("ui.doorstep.needs_request", "ui.doorstep.ask_to_join"),
        (_, false) => ("ui.doorstep.needs_request", "ui.doorstep.ask_to_watch"),
    };
    let name_field = named.then(|| {
        let initial = known.unwrap_or_default();
        view! { <TextField call typed=name field="name" label="ui.auth.your_name" autocomplete="nickname" initial hint=t("ui.auth.guest_hint") /> }
    });
    let password_field = (door == JoinPolicy::Password).then(|| {
        view! { <TextField call typed=password field="password" label="ui.doorstep.password" autocomplete="off" secret=true /> }
    });
    let sign_in =
        named.then(|| view! { <a class="button quiet" href=sign_in_path(&here)>{t("ui.auth.sign_in_instead")}</a> });
    view! {
        <Form submit>
            <p class="muted">{t(about)}</p>
            {name_field}
            {password_field}
            <Submit label busy=call />
            <ProblemLine call except=&["name", "password"] />
            {sign_in}
        </Form>
    }
    .into_any()
}

fn waiting(id: CityId, host: &str, reload: Callback<()>) -> AnyView {
    let (call, id) = (Call::new(), StoredValue::new(id));
    Effect::new(move || {
        let asking = Call::new();
        StoredValue::new_local(Interval::new(POLL_MILLIS, move || {
            let Some(id) = id.try_get_value() else { return };
            // Reload when the city is gone too, but not when the connection is lost.
            let reply = async move {
                Ok(match api::doorstep(id).await {
                    Ok(preview) => preview.welcome != AccessStatus::Waiting,
                    Err(error) => error.0.kind == ProblemKind::NoSuchCity,
                })
            };
            asking.run_once(reply, move |answered| _ = answered.then(|| reload.run(())));
        }));
    });
    let withdraw = move || call.run_once(withdraw_knock(id.get_value()), move |()| reload.run(()));
    view! {
        <div class="empty" role="status">
            <span class="medallion"><Icon name="hourglass" /></span>
            <h2>{say(&Message::new("ui.doorstep.waiting").with("host", host))}</h2>
            <p>{t("ui.doorstep.waiting_about")}</p>
        </div>
        <Form submit=withdraw>
            <Submit label="ui.doorstep.withdraw" class="button quiet" busy=call />
            <ProblemLine call />
        </Form>
    }
    .into_any()
}
