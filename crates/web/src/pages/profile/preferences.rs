//! What a person wants to be told, how and when.

use alibi_protocol::{
    Mailbox, Mailing, Medium, Message, Occasion, Preference, Preferences, QuietHours, RemindedCity, Reminders,
    clock_time,
};
use leptos::prelude::*;

use super::{
    parts::{Card, flip, preference_switch},
    push,
};
use crate::{
    api::{prefer, subscribe, unfollow},
    components::{Call, Icon, ProblemLine, city_path, read_clock},
    pages::parts::Switch,
    text::{say, t},
};

const USUAL_QUIET: QuietHours = QuietHours { from: 22 * 60, until: 7 * 60 };

pub fn cards(reminders: Reminders) -> AnyView {
    let Reminders { preferences, mailbox, cities, following, push_key, push_endpoint, .. } = reminders;
    let mailbox = mailbox.unwrap_or_default();
    view! {
        <div class="stack">
            {push::this_device(push_key, push_endpoint)}
            {occasions(preferences.clone(), &mailbox)}
        </div>
        <div class="stack">
            {quiet_hours(preferences.quiet, preferences.zone)}
            {invitations(preferences.auto_join, &mailbox)}
            {own_cities(cities)}
            {hosts(following)}
        </div>
    }
    .into_any()
}

fn occasions(preferences: Preferences, mailbox: &Mailbox) -> AnyView {
    let call = Call::new();
    let row = move |occasion: Occasion| {
        let name = t(&format!("ui.preferences.occasion.{}", occasion.as_str()));
        let cell = |(medium, label)| {
            let tell = move |wanted| Preference::Tell { occasion, medium, wanted };
            let (on, set) = preference_switch(call, preferences.wants(occasion, medium), tell);
            let label = say(&Message::new(label).with("occasion", name.as_str()));
            view! { <td><label>{checkbox(label, on, set, None)}</label></td> }
        };
        let cells = [(Medium::Mail, "ui.preferences.by_mail"), (Medium::Push, "ui.preferences.by_push")].map(cell);
        view! { <tr><th scope="row">{name}</th> {cells}</tr> }
    };
    let no_mail = match (mailbox.sends_mail, &mailbox.address) {
        (false, _) => Some(view! { <p class="note">{t("ui.preferences.no_mail_server")}</p> }.into_any()),
        (true, None) => Some(
            view! {
                <p class="notice">
                    <Icon name="mail" />
                    <span>{t("ui.preferences.no_address")} " " <a href="/profile">{t("ui.profile.address.add")}</a></span>
                </p>
            }
            .into_any(),
        ),
        (true, Some(_)) => None,
    };
    let stopped = mailbox.stopped.iter().filter(|&&mailing| mailing != Mailing::Invitations);
    let stopped: Vec<_> = stopped.map(|&mailing| unsubscribed(call, mailing)).collect();
    view! {
        <Card icon="bell" title="ui.preferences.reminders">
            <p class="note">{t("ui.preferences.same_for_all")}</p>
            {no_mail}
            {stopped}
            <table class="occasions">
                <thead>
                    <tr>
                        <th scope="col">{t("ui.preferences.tell_me")}</th>
                        <th scope="col">{t("ui.preferences.mail")}</th>
                        <th scope="col">{t("ui.preferences.push.column")}</th>
                    </tr>
                </thead>
                <tbody>{Occasion::ALL.map(row)}</tbody>
            </table>
            <ProblemLine call />
            <p class="note">{t("ui.preferences.brisk")}</p>
        </Card>
    }
    .into_any()
}

fn checkbox(label: String, on: Signal<bool>, set: Callback<bool>, role: Option<&'static str>) -> AnyView {
    view! {
        <input
            type="checkbox"
            role=role
            aria-label=label
            autocomplete="off"
            checked=on.get_untracked()
            prop:checked=on
            on:change=move |event| set.run(event_target_checked(&event))
        />
    }
    .into_any()
}

/// A link in a mail stops a whole kind of mail, whatever is ticked here.
fn unsubscribed(call: Call, mailing: Mailing) -> AnyView {
    let again = RwSignal::new(false);
    view! {
        <div class="notice nudge" hidden=again>
            <Icon name="bell-off" />
            <p class="grow">{t(&format!("ui.preferences.stopped.{}", mailing.as_str()))}</p>
            <button type="button" class="button quiet" on:click=move |_| flip(call, again, true, subscribe(mailing, true))>
                {t("ui.preferences.resubscribe")}
            </button>
        </div>
    }
    .into_any()
}

fn quiet_hours(saved: Option<QuietHours>, zone: Option<String>) -> AnyView {
    let (call, on, hours) = (Call::new(), RwSignal::new(saved.is_some()), RwSignal::new(saved.unwrap_or(USUAL_QUIET)));
    let save = move |wanted: bool| prefer(Preference::Quiet(wanted.then(|| hours.get_untracked())));
    let end = move |label: &'static str, part: fn(&mut QuietHours) -> &mut u16| {
        let minutes = *part(&mut hours.get_untracked());
        let change = move |event| {
            if let Some(minutes) = read_clock(&event_target_value(&event)) {
                hours.update(|hours| *part(hours) = minutes);
                call.send(save(true));
            }
        };
        view! {
            <label class="field grow">
                <span class="label">{t(label)}</span>
                <input type="time" required value=clock_time(minutes) on:change=change />
            </label>
        }
    };
    let zone =
        Message::new("ui.preferences.quiet.zone").with("zone", zone.as_deref().unwrap_or("UTC").replace('_', " "));
    view! {
        <Card icon="moon" title="ui.preferences.quiet.title">
            <Switch
                id="quiet"
                name=t("ui.preferences.quiet.name")
                about=t("ui.preferences.quiet.about")
                on=on.into()
                set=Callback::new(move |wanted| flip(call, on, wanted, save(wanted)))
            />
            <div class="stack" hidden=move || !on.get()>
                <div class="row">
                    {end("ui.preferences.quiet.from", |hours| &mut hours.from)}
                    {end("ui.preferences.quiet.until", |hours| &mut hours.until)}
                </div>
                <p class="note">{say(&zone)} " " <a href="/profile">{t("ui.preferences.quiet.change_zone")}</a></p>
            </div>
            <ProblemLine call />
        </Card>
    }
    .into_any()
}

fn invitations(auto_join: bool, mailbox: &Mailbox) -> AnyView {
    let (call, mailed) = (Call::new(), RwSignal::new(!mailbox.stopped.contains(&Mailing::Invitations)));
    let ((on, set), has_address) =
        (preference_switch(call, auto_join, Preference::AutoJoin), mailbox.address.is_some());
    let by_mail = move || {
        view! {
            <Switch
                id="invitation-mail"
                name=t("ui.preferences.invitations.mail")
                about=t("ui.preferences.invitations.mail_about")
                on=mailed.into()
                set=Callback::new(move |wanted| flip(call, mailed, wanted, subscribe(Mailing::Invitations, wanted)))
            />
        }
    };
    view! {
        <Card icon="mail-open" title="ui.preferences.invitations.title">
            <Switch
                id="auto-join"
                name=t("ui.preferences.invitations.auto_join")
                about=t("ui.preferences.invitations.auto_join_about")
                on
                set
            />
            {has_address.then(by_mail)}
            <ProblemLine call />
        </Card>
    }
    .into_any()
}

fn own_cities(cities: Vec<RemindedCity>) -> AnyView {
    let call = Call::new();
    let about = if cities.is_empty() { "ui.preferences.cities.empty" } else { "ui.preferences.cities.about" };
    let row = move |RemindedCity { id, name, hushed }| {
        let (path, label) = (city_path(&id), Message::new("ui.preferences.cities.remind").with("city", name.as_str()));
        let (on, set) = preference_switch(call, !hushed, move |on| Preference::Hush { city: id.clone(), hushed: !on });
        view! { <li><a class="grow serif" href=path><bdi>{name}</bdi></a> {checkbox(say(&label), on, set, Some("switch"))}</li> }
    };
    view! {
        <Card icon="building" title="ui.preferences.cities.title">
            <p class="note">{t(about)}</p>
            <ul class="entries">{cities.into_iter().map(row).collect_view()}</ul>
            <ProblemLine call />
        </Card>
    }
    .into_any()
}

fn hosts(names: Vec<String>) -> AnyView {
    let (call, names) = (Call::new(), RwSignal::new(names));
    let row = move |name: String| {
        let label = say(&Message::new("ui.preferences.hosts.unfollow_named").with("host", name.as_str()));
        let shown = name.clone();
        let stop = move |_| {
            let name = name.clone();
            call.run(unfollow(name.clone()), move |()| names.update(|names| names.retain(|other| *other != name)));
        };
        view! {
            <li>
                <Icon name="crown" />
                <bdi class="grow">{shown}</bdi>
                <button type="button" class="button" aria-label=label on:click=stop>{t("ui.preferences.hosts.unfollow")}</button>
            </li>
        }
    };
    let about =
        move || t(if names.read().is_empty() { "ui.preferences.hosts.empty" } else { "ui.preferences.hosts.about" });
    view! {
        <Card icon="users" title="ui.preferences.hosts.title">
            <p class="note">{about}</p>
            <ul class="entries">{move || names.get().into_iter().map(row).collect_view()}</ul>
            <ProblemLine call />
        </Card>
    }
    .into_any()
}
