//! What the channel is told. All of it follows from the narrator's lines and a spectator's view.

use alibi_engine::results::{LYNCH, ROLE, TEAM, VICTIM};
use alibi_protocol::{Arg, Entry, Faction, GameView, Message, Millis, Phase, SECOND, Seat};

use super::words::{Words, styled};
use crate::games::irc::IrcView;

pub(super) enum Part {
    Line(String),
    DramaticPause,
}

/// One of the narrator's lines as the channel gets it, with what a page would show beside it.
pub(super) fn narration(words: &Words, view: &IrcView, message: &Message) -> Vec<Part> {
    let result = message.args.iter().find_map(|(_, arg)| if let Arg::Result(entry) = arg { Some(entry) } else { None });
    if let Some((entry, game)) = result.zip(view.game.as_ref()) {
        return news(words, game, entry);
    }
    let with_key = |key: &str| Message { key: key.to_owned(), args: message.args.clone() };
    // One of TWGbot's packs says this in its own line.
    let with_hint = |twg, hint: Message| match words.has_twg(twg) {
        true => vec![words.say(message)],
        false => vec![format!("{} {}", words.say(message), words.say(&hint))],
    };
    let lines = match message.key.as_str() {
        // The bot closes a lobby whose time has run out, and says so itself.
        "notice.lapsed" | "notice.lapsed_set_up" | "notice.irc.away" => Vec::new(),
        "notice.irc.opened" => opening(words, view, message),
        "notice.irc.renamed" => vec![words.twg_or("general.rename", &renamed(message, "name", "oldnick"))],
        "notice.joined" | "notice.left" => with_hint("start.joined", with_key("ui.irc.head_count")),
        "notice.started" => {
            let dealing = words.twg_or("start.rolesoon", &Message::new("ui.irc.dealing"));
            [words.say(message), dealing].into_iter().chain(reading_time(words, view)).collect()
        }
        "notice.day_opens" | "notice.day_mourns" => {
            with_hint("day.enter.solicit.nokill", with_key("ui.irc.day_hint").with("vote", words.command("vote")))
        }
        "notice.night_opens" => with_hint("night.enter", with_key("ui.irc.night_hint")),
        "notice.verdict_opens" => {
            let hint = words.with_commands("ui.irc.verdict_hint", &["guilty", "innocent"]);
            vec![format!("{} {}", words.say(message), words.say(&hint))]
        }
        _ => vec![words.say(message)],
    };
    lines.into_iter().map(Part::Line).collect()
}

/// Whether people can bring this line about as often as they like.
pub(super) fn is_routine(message: &Message) -> bool {
    let routine = ["vote", "abstained", "name_withdrawn", "joined", "left", "irc.renamed", "renamed", "pack_changed"];
    let more = ["more_time", "muted", "unmuted", "moves."];
    message.key.strip_prefix("notice.").is_some_and(|name| routine.iter().chain(&more).any(|it| name.starts_with(it)))
}

/// `message` with one of its values under a second name.
fn renamed(message: &Message, ours: &str, theirs: &str) -> Message {
    let value = message.args.iter().find(|(name, _)| name == ours).map(|(_, value)| value.clone());
    value.map_or_else(|| message.clone(), |value| message.clone().with(theirs, value))
}

fn opening(words: &Words, view: &IrcView, message: &Message) -> Vec<String> {
    let seconds = view.closes.map_or(0, |closes| seconds(closes - view.now));
    let terms =
        words.with_commands("ui.irc.registration", &["join"]).with("limit", seconds).with("players", view.fewest);
    vec![
        words.twg_or("start.start", &renamed(message, "name", "nick")),
        words.twg_or("start.registration", &terms),
        words.twg_or("start.skipmessage", &words.with_commands("ui.irc.skip", &["start", "bots"])),
        words.say(&Message::new("ui.irc.in_browser").with("link", view.link.as_str())),
    ]
}

fn news(words: &Words, game: &GameView, entry: &Entry) -> Vec<Part> {
    let translator = words.translator();
    let line = match game.unmasked_mafia().filter(|mafia| !mafia.is_empty()) {
        Some(mafia) => styled(&translator.final_entry(entry, &mafia)),
        None => styled(&translator.entry(entry)),
    };
    let Some(victim) = entry.seat(VICTIM).filter(|_| entry.kind == LYNCH.id) else { return vec![Part::Line(line)] };
    let lynch = Message::new("ui.irc.votes_counted").with("killed", victim);
    let verdict = match entry.team(TEAM).filter(|_| entry.role(ROLE).is_none()) {
        Some(Faction::MAFIA) => words.twg("day.exit.result.wolf", &lynch),
        Some(Faction::TOWN) => words.twg("day.exit.result.normal", &lynch),
        _ => None,
    };
    match (words.twg("day.exit.lynch", &lynch), words.twg("day.exit.suspense", &lynch), verdict) {
        (Some(named), Some(suspense), Some(verdict)) => {
            vec![Part::Line(named), Part::Line(suspense), Part::DramaticPause, Part::Line(verdict)]
        }
        _ => vec![Part::Line(words.say(&lynch)), Part::DramaticPause, Part::Line(line)],
    }
}

/// Rounded up.
pub(super) fn seconds(span: Millis) -> i64 {
    (span.max(0) + SECOND - 1) / SECOND
}

/// The time until registration closes or the phase ends, unless the clock stands still.
pub(super) fn time_left(view: &IrcView) -> Option<Millis> {
    match &view.game {
        Some(game) if game.clock.paused.is_some() || game.ending.is_some() || view.is_resting => None,
        Some(game) => Some(game.clock.deadline - view.now),
        None => view.closes.map(|closes| closes - view.now),
    }
}

/// That registration or the day's vote is about to close.
pub(super) fn warning(words: &Words, view: &IrcView, left: Millis) -> Option<String> {
    let Some(game) = &view.game else {
        let message = words.with_commands("ui.irc.closing", &["join"]).with("secs", seconds(left));
        let message = message.with("number", view.names.len()).with("min", view.fewest);
        return Some(words.twg_or("start.almostready", &message));
    };
    let has_voted = |seat: &Seat| game.ballots.iter().any(|ballot| ballot.voters.contains(seat));
    let absentees: Vec<_> = living(game).filter(|seat| !has_voted(seat)).collect();
    let (twg, key) = match game.clock.stage {
        _ if game.clock.phase != Phase::Day => return None,
        stage if !stage.is_vote() => return None,
        _ if absentees.is_empty() => ("day.almostready.everybody", "ui.irc.all_have_voted"),
        _ => ("day.almostready.yet", "ui.irc.yet_to_vote"),
    };
    Some(words.twg_or(twg, &Message::new(key).with("secs", seconds(left)).with("absentees", &absentees[..])))
}

fn living(game: &GameView) -> impl Iterator<Item = Seat> {
    Seat::all(game.alive.len()).filter(|seat| game.alive[seat.index()])
}

/// The answer to `!time`.
pub(super) fn time(words: &Words, view: &IrcView) -> String {
    let phase = match &view.game {
        Some(game) => turn_name(words, game),
        None => words.line("ui.irc.registration_name"),
    };
    words.say(&match time_left(view) {
        Some(left) => Message::new("ui.irc.time_left").with("phase", phase).with("count", seconds(left)),
        None => Message::new("ui.irc.time_stopped").with("phase", phase),
    })
}

/// That the first phase waits for those who read their roles in a browser, if it does.
pub(super) fn reading_time(words: &Words, view: &IrcView) -> Option<String> {
    let clock = view.game.as_ref()?.clock;
    let line = Message::new("ui.irc.reading_time").with("secs", seconds(clock.began - clock.reading(view.now)));
    (view.has_browser_seat && clock.is_reading_time(view.now)).then(|| words.say(&line))
}

pub(super) fn turn_name(words: &Words, game: &GameView) -> String {
    let key = match game.clock.turn.half(game.rulebook.options.first_phase) {
        alibi_protocol::Half::Day => "ui.game.day",
        alibi_protocol::Half::Night => "ui.game.night",
    };
    words.say(&Message::new(key).with("number", game.clock.turn.number()))
}

/// The answer to `!players`.
pub(super) fn players(words: &Words, view: &IrcView) -> String {
    let all: Vec<_> = Seat::all(view.names.len()).collect();
    let Some(game) = &view.game else {
        let message = Message::new("ui.irc.joined").with("players", &all[..]).with("number", all.len());
        return words.say(&message.with("min", view.fewest));
    };
    let (alive, dead): (Vec<_>, Vec<_>) = all.into_iter().partition(|seat| game.alive[seat.index()]);
    words.say(&Message::new("ui.irc.alive_and_dead").with("alive", &alive[..]).with("dead", &dead[..]))
}

/// Who had which role, once the game is over.
pub(super) fn cast(words: &Words, game: &GameView) -> Option<String> {
    let fates = &game.ending.as_ref()?.fates;
    let part = |(seat, fate): (Seat, &alibi_protocol::Fate)| {
        words.translator().say(&Message::new("list.role").with("seat", seat).with("role", fate.dealt)).to_string()
    };
    let parts: Vec<_> = Seat::all(fates.len()).zip(fates).map(part).collect();
    Some(words.say(&Message::new("ui.irc.cast").with("cast", parts.join(", "))))
}
