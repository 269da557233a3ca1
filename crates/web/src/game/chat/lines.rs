//! A channel's history.

use alibi_protocol::Line;
use leptos::prelude::*;

use super::{
    channel::{ChannelModel, name},
    mentions::mentions,
};
use crate::{
    components::{BrowserState, Icon, each, hue, in_own_time},
    game::live_region::is_announced,
    text::t,
};

/// Lines with keys that this page assigns, so that a screen reader hears only the new ones.
#[derive(Default, PartialEq)]
struct NumberedLines {
    first: usize,
    lines: Vec<Line>,
}

impl NumberedLines {
    fn followed_by(&self, lines: Vec<Line>) -> Self {
        let count = self.lines.len();
        let gone = (0..count).find(|&gone| lines.starts_with(&self.lines[gone..])).unwrap_or(count);
        Self { first: self.first + gone, lines }
    }
}

pub fn said(speaker: String, text: &str, me: &str, bot: bool) -> AnyView {
    let found = if speaker == me { Vec::new() } else { mentions(text, me) };
    let (mut parts, mut done) = (Vec::new(), 0);
    for range in &found {
        parts.push(text[done..range.start].to_owned().into_any());
        parts.push(view! { <mark>{text[range.clone()].to_owned()}</mark> }.into_any());
        done = range.end;
    }
    parts.push(text[done..].to_owned().into_any());
    view! {
        <p class="said" class:mention=!found.is_empty()>
            <bdi class="speaker" style=format!("--hue:{}", hue(&speaker))>{speaker.clone()}</bdi>
            {bot.then(|| view! { <span class="bot-mark" role="img" aria-label=t("ui.lobby.bot")><Icon name="bot" /></span> })}
            " "
            <bdi>{parts}</bdi>
        </p>
    }
    .into_any()
}

fn line(model: ChannelModel, line: Line) -> AnyView {
    match line {
        Line::Said { name, text } => {
            let view = model.live.view.read_untracked();
            let me = view.header.your_seat.and_then(|seat| view.residents.get(seat.index()));
            let bot = view.residents.iter().any(|resident| resident.bot && resident.name == name);
            said(name, &text, me.map_or("", |me| &me.name), bot)
        }
        Line::Narrated(message) => {
            let (announced, browser) = (is_announced(&message), BrowserState::get());
            let has_moment = message.args.iter().any(|(name, _)| name == "at");
            let shown = move || {
                if has_moment && !browser.before_hydration() { in_own_time(message.clone()) } else { message.clone() }
            };
            view! {
                <p class="narrated" aria-live=announced.then_some("off")>
                    <span role="img" aria-label=t("ui.chat.narrator")><Icon name="book" /></span>
                    <span>{move || model.narrator.prose(&shown())}</span>
                </p>
            }
            .into_any()
        }
    }
}

#[component]
pub(super) fn Lines(model: ChannelModel) -> impl IntoView {
    let history = Memo::new(move |before: Option<&NumberedLines>| {
        before.unwrap_or(&NumberedLines::default()).followed_by(model.read(|view| view.lines.clone()))
    });
    // A notebook gets no new lines from others, so a group's chat must not be read aloud either.
    let live = model.secret.then_some("off");
    let numbered = move || history.with(|history| (history.first..).zip(history.lines.clone()).collect::<Vec<_>>());
    view! {
        <div class="lines" role="log" aria-live=live tabindex="0" aria-label=t(name(model.channel))>
            <div>{each(numbered, |line| line.0, move |(_, this)| line(model, this))}</div>
            <p class="empty" hidden=move || !history.read().lines.is_empty()><Icon name="chat" /> {t("ui.chat.empty")}</p>
        </div>
    }
}
