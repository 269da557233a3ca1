//! From an invitation's link to a seat.

use alibi_protocol::{InvitationStep, Invite, Message, PublicPreview, Rank, Visit};
use leptos::prelude::*;

use super::link::{dead_link, link_result, token};
use crate::{
    api::{accept_invitation, decline_invitation, invitation, register_invited, sign_out},
    components::{
        Call, FieldValue, Form, Icon, LocalTime, Navigator, ProblemLine, Submit, TextField, city_path, notice,
        password_hint, sign_in_path,
    },
    pages::parts::{Frame, GuestForm, PresetLook, load, loaded},
    text::{say, t},
};

#[component]
pub fn InvitationPage() -> impl IntoView {
    let found = load(token(), |token| async move { link_result(token.clone(), invitation(token).await) });
    loaded(found, |visit, (token, found)| match found {
        Ok(invite) => view! { <Invitation visit token invite /> }.into_any(),
        Err(why) => dead_link(visit, &why, None),
    })
}

#[component]
fn Invitation(visit: Visit, token: String, invite: Invite) -> impl IntoView {
    let PublicPreview { name, description, host, preset, residents, .. } = invite.doorstep.clone();
    let (declining, declined) = (Call::new(), RwSignal::new(invite.declined));
    let answerable = matches!(
        invite.step,
        InvitationStep::Accept
            | InvitationStep::Register
            | InvitationStep::SignIn
            | InvitationStep::Guest
            | InvitationStep::Barred(_)
    );
    let (look, was_read) = (PresetLook::from(preset), invite.opened);
    let hours = invite.schedule.clone().map(|schedule| move || crate::calendar::summary(&schedule));
    let start = invite.start.map(|at| view! { <li>{t("ui.invitation.starts")} " " <LocalTime at /></li> });
    let warning = whose(&visit, &invite);
    let token = StoredValue::new(token);
    let form = way_in(&visit, token, invite);
    let decline = move |_| declining.run_once(decline_invitation(token.get_value()), move |()| declined.set(true));
    let heading = say(&Message::new("ui.invitation.from").with("host", host));
    let people = say(&Message::new("ui.lobby.residents").with("count", residents));
    let has_declined = move || answerable && declined.get();
    view! {
        <Frame visit title=name.clone() class="narrow invitation">
            <header class="stack">
                <span class="medallion"><Icon name="mail-open" /></span>
                <p class="eyebrow">{heading}</p>
                <h1><bdi>{name}</bdi></h1>
                <ul class="row centred note">
                    <li><Icon name=look.icon /> " " {t(look.name)}</li>
                    <li><Icon name="users" /> " " {people}</li>
                    {hours.map(|hours| view! { <li><Icon name="calendar" /> " " {hours}</li> })}
                    {start}
                </ul>
                {crate::components::description(&description)}
            </header>
            <div class="answer" role="status">{move || has_declined().then(|| notice("check", t("ui.invitation.declined")))}</div>
            {warning}
            <div class="card stack">{form}</div>
            <button class="button quiet" hidden=move || !answerable || declined.get() aria-busy=move || declining.busy() on:click=decline>
                {t("ui.invitation.decline")}
            </button>
            <ProblemLine call=declining />
            {was_read.then(|| notice("eye", t("ui.invitation.opened")))}
        </Frame>
    }
}

/// On a shared device, the person who is signed in may not be the one who was invited.
fn whose(visit: &Visit, invite: &Invite) -> Option<AnyView> {
    let is_open = !matches!(invite.step, InvitationStep::Used | InvitationStep::TooLate);
    let account = visit.account.as_ref().filter(|_| invite.may_be_anothers && is_open)?;
    let line =
        |key| say(&Message::new(key).with("invitee", invite.invitee.as_str()).with("name", account.name.as_str()));
    let (warning, label, guest) =
        (line("ui.invitation.whose"), line("ui.invitation.not_me"), account.rank == Rank::Guest);
    let call = Call::new();
    let leave = move |_| call.run_once(sign_out(), |()| _ = window().location().reload());
    let view = view! {
        <div class="stack">
            {notice("info", warning)}
            <button class="button" aria-busy=move || call.busy() on:click=leave>{label}</button>
            {guest.then(|| view! { <p class="note">{t("ui.auth.guest_sign_out")}</p> })}
            <ProblemLine call />
        </div>
    };
    Some(view.into_any())
}

fn way_in(visit: &Visit, token: StoredValue<String>, invite: Invite) -> AnyView {
    let Invite { city, invitee, name, step, .. } = invite;
    let (call, navigator, path) = (Call::new(), Navigator::new(), StoredValue::new(city_path(&city)));
    let accept = move || call.run_once(accept_invitation(token.get_value()), move |()| navigator.to(path.get_value()));
    let busy = navigator.busy(call);
    let here = format!("/invitation/{}", token.get_value());
    let own_name = visit.account.as_ref().map(|account| account.name.clone());
    let line = |key| {
        say(&Message::new(key).with("invitee", invitee.as_str()).with("name", own_name.clone().unwrap_or_default()))
    };
    let onward = |key, target: String, label| {
        view! { <p>{line(key)}</p> <a class="button primary large" href=target>{t(label)}</a> }.into_any()
    };
    match step {
        InvitationStep::Enter => onward("ui.invitation.inside", path.get_value(), "ui.invitation.enter"),
        InvitationStep::TooLate => onward("ui.invitation.too_late", path.get_value(), "ui.invitation.enter"),
        InvitationStep::SignIn => onward("ui.invitation.sign_in", sign_in_path(&here), "ui.auth.sign_in"),
        InvitationStep::Used => onward("ui.invitation.used", sign_in_path(&path.get_value()), "ui.auth.sign_in"),
        InvitationStep::Barred(why) => view! {
            {notice("key", say(&why))}
            <a class="button" href=sign_in_path(&here)>{t("ui.auth.sign_in_instead")}</a>
        }
        .into_any(),
        InvitationStep::Guest if own_name.is_none() => {
            view! { <GuestForm call label="ui.invitation.accept" next=here entered=accept /> }.into_any()
        }
        InvitationStep::Accept | InvitationStep::Guest => {
            let who = line("ui.invitation.as");
            view! {
                <Form submit=accept>
                    <p>{who}</p>
                    <Submit label="ui.invitation.accept" busy />
                    <ProblemLine call />
                </Form>
            }
            .into_any()
        }
        InvitationStep::Register => {
            let (chosen, password, registered) =
                (FieldValue::default(), FieldValue::default(), StoredValue::new(false));
            let submit = move || {
                if registered.get_value() {
                    return accept();
                }
                call.run_once(register_invited(token.get_value(), chosen.get(), password.get()), move |()| {
                    registered.set_value(true);
                    accept();
                });
            };
            let hint = password_hint();
            let (about, initial) = (line("ui.invitation.account"), own_name.clone().unwrap_or(name));
            view! {
                <Form submit>
                    <TextField call typed=chosen field="name" label="ui.auth.your_name" autocomplete="username" initial />
                    <TextField call typed=password field="password" label="ui.invitation.password" autocomplete="new-password" hint secret=true />
                    <Submit label="ui.invitation.accept" busy />
                    <ProblemLine call except=&["name", "password"] />
                    <p class="note">{about}</p>
                    <a class="button quiet" href=sign_in_path(&here)>{t("ui.auth.sign_in_instead")}</a>
                </Form>
            }
            .into_any()
        }
    }
}
