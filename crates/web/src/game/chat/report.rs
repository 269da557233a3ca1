//! Reporting a line to the site's admins. It is the same in every channel, a notebook included.

use alibi_protocol::{Line, LineReport};
use leptos::prelude::*;

use super::channel::ChannelModel;
use crate::{
    api::report_line,
    components::{Call, Dialog, Icon, ProblemLine},
    text::t,
};

/// What others have said, newest first, each with its speaker.
fn lines_of_others(model: ChannelModel) -> Vec<(String, String)> {
    let view = model.live.view.read();
    let me = view.header.your_seat.and_then(|seat| view.residents.get(seat.index())).map(|me| &me.name);
    let of_another = |line: &Line| match line {
        Line::Said { name, text } if Some(name) != me => Some((name.clone(), text.clone())),
        _ => None,
    };
    model.read(|channel| channel.lines.iter().rev().filter_map(of_another).collect())
}

pub(super) fn report(model: ChannelModel) -> AnyView {
    let open = RwSignal::new(false);
    let nothing = Memo::new(move |_| lines_of_others(model).is_empty());
    view! {
        <button
            type="button"
            class="button icon-only report"
            hidden=nothing
            aria-haspopup="dialog"
            aria-label=t("ui.report.title")
            title=t("ui.report.title")
            on:click=move |_| open.set(true)
        >
            <Icon name="alert" />
        </button>
        <Dialog open title=t("ui.report.title")>{form(model)}</Dialog>
    }
    .into_any()
}

fn form(model: ChannelModel) -> AnyView {
    let (call, sent) = (Call::new(), RwSignal::new(false));
    let (picked, note) = (StoredValue::new((String::new(), String::new())), StoredValue::new(String::new()));
    let choice = |line: (String, String)| {
        let (name, text) = line.clone();
        view! {
            <label class="said">
                <input type="radio" name="line" required on:change=move |_| picked.set_value(line.clone()) />
                <span><bdi class="speaker">{name}</bdi> " " <bdi>{text}</bdi></span>
            </label>
        }
    };
    // The list is fixed while the form is open, although the chat goes on.
    let choices = untrack(|| lines_of_others(model)).into_iter().map(choice).collect_view();
    let send = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let ((name, text), note) = (picked.get_value(), note.get_value());
        let complaint = LineReport { channel: model.channel, name, text, word: untrack(|| model.live.word()), note };
        let id = model.live.view.read_untracked().header.id.clone();
        call.run_once(report_line(id, complaint), move |()| sent.set(true));
    };
    view! {
        <form class="stack" hidden=sent on:submit=send>
            <fieldset class="field">
                <legend>{t("ui.report.which")}</legend>
                <div class="reportable">{choices}</div>
            </fieldset>
            <div class="field">
                <label for="report-note">{t("ui.report.note")}</label>
                <input id="report-note" dir="auto" autocomplete="off" on:input=move |event| note.set_value(event_target_value(&event)) />
            </div>
            <p class="note">{t("ui.report.about")}</p>
            <ProblemLine call />
            <button class="button primary" aria-busy=move || call.busy()>{t("ui.report.send")}</button>
        </form>
        <div role="status">
            {move || sent.get().then(|| view! { <p class="empty"><Icon name="check" /> {t("ui.report.sent")}</p> })}
        </div>
    }
    .into_any()
}
