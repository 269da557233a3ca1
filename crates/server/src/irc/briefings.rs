//! What one seat is told in private. All of it follows from that seat's own view.

use alibi_engine::Catalogue;
use alibi_protocol::{
    AbilityId, Aim, Channel, Choice, Entry, GameView, Message, Params, Phase, Pick, Prompt, RoleCard, Seat, Trigger,
    whats_new,
};

use super::announcements::turn_name;
use super::words::{Words, styled};
use crate::games::VOTE;
use crate::games::irc::SeatView;

/// How many of a seat's latest results `!role` repeats.
const RESULTS_REPEATED: usize = 8;

/// The seat's role, its group, and the commands that it has.
pub(super) fn role(words: &Words, own: &SeatView) -> Option<String> {
    let game = own.game.as_ref()?;
    let hand = game.hand.as_ref()?;
    let others: Vec<_> = hand.team.iter().flatten().copied().filter(|&seat| seat != hand.seat).collect();
    let by_hand = hand.prompts.iter().filter(|prompt| prompt.aim != Aim::Automatic);
    let abilities: Vec<_> = by_hand.map(|prompt| (prompt.ability, prompt.uses)).collect();
    let card = card_text(words, game.rulebook.role(hand.role)?, &hand.params, &others, &abilities);
    Some([card, own_chats(words, game, own)].join(" "))
}

/// The longest that [`role`] is likely to be in this city, for any seat. It follows from public facts alone.
pub(super) fn longest_role(words: &Words, game: &GameView) -> String {
    let mut seats: Vec<_> = Seat::all(game.alive.len()).collect();
    seats.sort_by_key(|seat| std::cmp::Reverse(words.translator().names[seat.index()].len()));
    let text = |card: &RoleCard| {
        let known = !card.groups.is_empty() || card.team == alibi_protocol::Faction::MAFIA;
        let others = if known { &seats[..seats.len() / 3] } else { &[] };
        let uses =
            card.params.iter().find(|spec| spec.id == alibi_engine::catalogue::USES).and_then(|spec| spec.default);
        let abilities: Vec<_> = card.abilities.iter().map(|&ability| (ability, uses)).collect();
        [card_text(words, card, &Params::new(), others, &abilities), chats(words, &card.groups, |_| true)].join(" ")
    };
    game.rulebook.roles.iter().map(text).max_by_key(String::len).unwrap_or_default()
}

fn card_text(
    words: &Words,
    card: &RoleCard,
    params: &Params,
    others: &[Seat],
    abilities: &[(AbilityId, Option<u32>)],
) -> String {
    let translator = words.translator();
    let mut parts = vec![words.say(&Message::new("ui.irc.your_role").with("role", card.id))];
    let notice = translator.role_notice(card.id, others).filter(|_| words.has_twg("roles.normal"));
    let mut about = notice.as_ref().map_or_else(|| translator.about(card.id), styled);
    // A pack's line may end in a list of names.
    about.extend(about.ends_with(char::is_alphanumeric).then_some('.'));
    parts.push(about);
    parts.extend(translator.modifiers(params, card.custom.as_deref()));
    if !others.is_empty() && notice.is_none() {
        parts.push(words.say(&Message::new("ui.irc.you_know").with("others", others)));
    }
    for &(ability, uses) in abilities.iter().filter(|(ability, _)| *ability != VOTE) {
        parts.push(usage(words, ability, uses));
    }
    parts.join(" ")
}

fn usage(words: &Words, ability: AbilityId, uses: Option<u32>) -> String {
    let help = Message::new(&format!("ability.{ability}.help")).with("command", words.command(ability.as_str()));
    let help = words.say(&help);
    words.say(&match uses {
        Some(uses) => Message::new("ui.irc.usage_with_uses").with("help", help).with("uses", uses),
        None => Message::new("ui.irc.usage").with("help", help),
    })
}

/// The id of the command for a hidden chat, and the key of its name.
pub(super) fn chat_words(channel: Channel) -> (&'static str, &'static str) {
    match channel {
        Channel::City | Channel::Team => ("team", "ui.chat.team"),
        Channel::Dead => ("dead", "ui.chat.dead"),
        Channel::Masons => ("masons", "ui.chat.masons"),
        Channel::Lovers => ("lovers", "ui.chat.lovers"),
        Channel::Cult => ("cult", "ui.chat.cult"),
    }
}

/// How to write to those of a seat's hidden chats that are `open`.
fn chats(words: &Words, channels: &[Channel], open: impl Fn(Channel) -> bool) -> String {
    let line = |(at, &channel): (usize, &Channel)| {
        let (command, name) = chat_words(channel);
        let key = if at == 0 { "ui.irc.first_chat" } else { "ui.irc.other_chat" };
        words.say(&Message::new(key).with("chat", words.line(name)).with("command", words.command(command)))
    };
    channels.iter().enumerate().filter(|(_, channel)| open(**channel)).map(line).collect::<Vec<_>>().join(" ")
}

/// The dead can read their group's chat, and write only to the dead.
fn own_chats(words: &Words, game: &GameView, own: &SeatView) -> String {
    chats(words, &own.chats, |channel| game.alive[own.seat.index()] || channel == Channel::Dead)
}

/// What the seat is asked in this phase, if anything. The day's vote is asked for in the channel.
pub(super) fn questions(words: &Words, game: &GameView) -> Option<String> {
    let is_due = |prompt: &&Prompt| match (game.clock.phase, prompt.trigger) {
        _ if prompt.ability == VOTE || prompt.aim == Aim::Automatic => false,
        (Phase::Window, Trigger::Window) => !prompt.is_for_the_living(),
        (Phase::Day, Trigger::Dusk) => prompt.closed.is_none() && game.clock.stage.is_open(),
        (Phase::Night, Trigger::Dawn) | (Phase::Aim, Trigger::Death) => prompt.closed.is_none(),
        _ => false,
    };
    let prompts = game.hand.as_ref()?.prompts.iter().filter(is_due);
    let text = prompts.map(|prompt| question(words, game, prompt)).collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then_some(text)
}

/// What a living seat is told at nightfall. One with nothing to do gets a line too.
pub(super) fn nightfall(words: &Words, game: &GameView) -> String {
    let night = Message::new("ui.irc.sleep").with("night", game.clock.turn.number());
    let has_rescue = game.hand.iter().flat_map(|hand| &hand.prompts).any(|prompt| prompt.trigger == Trigger::Window);
    match questions(words, game) {
        Some(questions) => questions,
        None if has_rescue => words.twg_or("witch.prepare", &Message { key: "ui.irc.stay_near".to_owned(), ..night }),
        None => words.say(&night),
    }
}

/// The longest that [`nightfall`] is likely to be in this city, for any seat. It follows from public facts alone.
pub(super) fn longest_nightfall(words: &Words, game: &GameView) -> String {
    let is_by_night =
        |id: &&AbilityId| Catalogue::built_in().ability(**id).is_some_and(|it| it.trigger == Trigger::Dawn);
    let text = |card: &RoleCard| {
        let questions = card.abilities.iter().filter(is_by_night).map(|&it| asking(words, game, it, Some(1), None, 2));
        questions.collect::<Vec<_>>().join(" ")
    };
    game.rulebook.roles.iter().map(text).max_by_key(String::len).unwrap_or_default()
}

fn question(words: &Words, game: &GameView, prompt: &Prompt) -> String {
    let team = game.hand.iter().flat_map(|hand| hand.team.iter().flatten());
    let deciders = if prompt.group { team.filter(|seat| game.alive[seat.index()]).count() } else { 1 };
    match &prompt.closed {
        Some(why) => words.say(why),
        None => asking(words, game, prompt.ability, prompt.uses, prompt.about, deciders),
    }
}

fn asking(
    words: &Words,
    game: &GameView,
    ability: AbilityId,
    uses: Option<u32>,
    about: Option<Seat>,
    deciders: usize,
) -> String {
    let values = Message::new(&format!("ability.{ability}.button")).with("target", about.as_slice());
    let values = values.with("night", game.clock.turn.number()).with("count", deciders);
    // TWGbot's packs have their own words for these three.
    let twg: &[&str] = match ability.as_str() {
        "kill" => &["night.solicit"],
        "see" => &["seer.solicit"],
        "save" => &["witch.choose", "witch.choose.instruct"],
        _ => &[],
    };
    let theirs = twg.iter().map(|key| words.twg(key, &values)).collect::<Option<Vec<_>>>();
    let ours = || {
        let asked = format!("{}: {}", turn_name(words, game), words.line(&format!("ability.{ability}.question")));
        let about = about.map(|_| format!("{}?", words.say(&values)));
        [asked].into_iter().chain(about).chain([usage(words, ability, uses)]).collect()
    };
    theirs.filter(|lines| !lines.is_empty()).unwrap_or_else(ours).join(" ")
}

fn results<'a>(words: &Words, game: &GameView, entries: impl Iterator<Item = &'a Entry>) -> Vec<String> {
    let private = entries.filter(|entry| !game.rulebook.is_public(entry));
    private.map(|entry| styled(&words.translator().entry(entry))).collect()
}

/// The private results that opened the present turn, or have come since.
pub(super) fn latest_results(words: &Words, game: &GameView) -> Vec<String> {
    results(words, game, game.feed.iter().filter(|entry| entry.turn == game.clock.turn))
}

/// The answer to `!role`, and what somebody is told who comes back to the channel.
pub(super) fn recap(words: &Words, own: &SeatView) -> Vec<String> {
    let Some(game) = &own.game else { return Vec::new() };
    let all = results(words, game, game.feed.iter());
    let latest = all[all.len().saturating_sub(RESULTS_REPEATED)..].join(" ");
    role(words, own).into_iter().chain([latest]).chain(questions(words, game)).collect()
}

/// What is new to a seat, but for its questions. The picks of its group come apart, since those can change at will.
pub(super) fn changes(words: &Words, before: &SeatView, after: &SeatView) -> (Vec<String>, Vec<String>) {
    let (Some(then), Some(now)) = (&before.game, &after.game) else { return Default::default() };
    let new = whats_new(then, now);
    let mut lines = results(words, now, new.results.into_iter());
    if now.ending.is_none() && new.role {
        lines.extend(role(words, after));
    } else if now.ending.is_none() && before.chats != after.chats {
        lines.push(own_chats(words, now, after));
    }
    let pick = |(ability, pick): (AbilityId, &Pick)| {
        let line = match &pick.choice {
            Choice::Targets(targets) => Message::new("ui.irc.picks").with("targets", &targets[..]),
            Choice::Abstain => Message::new("ui.irc.picks_nobody"),
        };
        words.say(&line.with("ability", ability).with("name", pick.seat))
    };
    (lines, new.picks.into_iter().map(pick).collect())
}
