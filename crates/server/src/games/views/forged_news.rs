//! The city's chat on a phone with forged news. It must match the feed line for line, or it would reveal the forgery.

use std::sync::Arc;

use alibi_engine::results::{ResultKind, feed_order};
use alibi_protocol::{Arg, Entry, Line, Message, Moment};

pub(crate) fn news_line(entry: Entry) -> Message {
    Message::new("notice.news").with("news", entry)
}

/// Rewrites `lines`, which report `true_news`, so that they report the news that is `shown`.
pub(super) fn with_forged_news(lines: &[Arc<Line>], true_news: &[Entry], shown: &[&Entry]) -> Vec<Arc<Line>> {
    let mut lines = lines.to_vec();
    for &forged in shown.iter().filter(|entry| !true_news.contains(entry)) {
        // It goes after the last news that is no later. For an edit, that is the line which it replaces.
        let is_earlier = |line: &Arc<Line>| news_in(line).is_some_and(|entry| feed_order(entry) <= feed_order(forged));
        let is_start = |line: &Arc<Line>| message(line).is_some_and(|message| message.key == "notice.started");
        let Some(at) = lines.iter().rposition(|line| is_earlier(line) || is_start(line)) else { continue };
        let is_sudden = ResultKind::of(forged).moment == Moment::Meanwhile;
        let at = at + 1 + usize::from(is_sudden && lines.get(at + 1).is_some_and(|line| opens_turn(line)));
        lines.insert(at, Arc::new(Line::Narrated(news_line(forged.clone()))));
    }
    lines.retain(|line| news_in(line).is_none_or(|entry| shown.contains(&entry)));
    lines
}

fn message(line: &Line) -> Option<&Message> {
    if let Line::Narrated(message) = line { Some(message) } else { None }
}

fn news_in(line: &Line) -> Option<&Entry> {
    message(line)?.args.iter().find_map(|(_, arg)| if let Arg::Result(entry) = arg { Some(entry) } else { None })
}

fn opens_turn(line: &Line) -> bool {
    message(line).is_some_and(|message| ["notice.day_opens", "notice.night_opens"].contains(&message.key.as_str()))
}
