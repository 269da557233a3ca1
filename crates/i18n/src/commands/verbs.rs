//! The commands that a pack has words for.

use std::collections::BTreeSet;

use alibi_protocol::{AbilityId, Message};

use super::command::ChatCommand;
use super::words::is_separator;
use crate::StringTable;
use crate::fold::{after_folded, fold};

pub(super) struct Verb<'a> {
    /// Its key under `command`.
    pub id: &'a str,
    /// Never empty. The first is the one that help shows.
    pub words: Vec<&'a str>,
}

/// Every command that is not an ability, in the order of `!help`, with its line there.
const PLAIN: &[(&str, &str)] = &[
    ("abstain", "ui.command.help.abstain"),
    ("cancel", "ui.command.help.cancel"),
    ("votes", "ui.command.help.votes"),
    ("ready", "ui.command.help.ready"),
    ("resign", "ui.command.help.resign"),
    ("join", "ui.command.help.join"),
    ("start", "ui.command.help.start"),
    ("moretime", "ui.command.help.moretime"),
    ("invite", "ui.command.help.invite"),
    ("langs", "ui.command.help.langs"),
    ("lang", "ui.command.help.lang"),
    ("plugins", "ui.command.help.plugins"),
    ("plugin", "ui.command.help.plugin"),
    ("guilty", "ui.command.help.guilty"),
    ("innocent", "ui.command.help.innocent"),
    ("help", "ui.command.help.help"),
];

/// An ability that the pack gives no word is typed by its id.
pub(super) fn verbs(table: &StringTable) -> Vec<Verb<'_>> {
    let abilities = table.under("ability.").filter_map(|(key, _)| key.strip_suffix(".name"));
    let ids = abilities.filter(|id| AbilityId::parse(id).is_some()).chain(PLAIN.iter().map(|&(id, _)| id));
    ids.map(|id| match table.variants(&format!("command.{id}"), None) {
        [] => Verb { id, words: vec![id] },
        words => Verb { id, words: words.iter().map(String::as_str).collect() },
    })
    .collect()
}

/// The commands of `table`, each also by its words in `others`. A word keeps the first meaning that it is given.
pub(super) fn verbs_with<'a>(table: &'a StringTable, others: &[&'a StringTable]) -> Vec<Verb<'a>> {
    let mut all = verbs(table);
    let mut taken: BTreeSet<_> = all.iter().flat_map(|verb| &verb.words).map(|word| fold(word)).collect();
    for other in others.iter().flat_map(|other| verbs(other)) {
        if let Some(verb) = all.iter_mut().find(|verb| verb.id == other.id) {
            verb.words.extend(other.words.into_iter().filter(|word| taken.insert(fold(word))));
        }
    }
    all
}

/// The commands of `table` and `others`, and after them those that only IRC has. These also go by their ids.
pub(super) fn verbs_on_irc<'a>(table: &'a StringTable, others: &[&'a StringTable]) -> Vec<Verb<'a>> {
    let ids = ["role", "players", "time", "link", "stop", "setup", "bots", "team", "masons", "lovers", "cult", "dead"];
    let verb = |id| {
        let words = table.variants(&format!("ui.irc.command.{id}"), None).iter().map(String::as_str);
        Verb { id, words: words.chain([id]).collect() }
    };
    verbs_with(table, others).into_iter().chain(ids.map(verb)).collect()
}

impl Verb<'_> {
    pub fn ability(&self) -> Option<AbilityId> {
        AbilityId::parse(self.id).filter(|_| PLAIN.iter().all(|&(id, _)| id != self.id))
    }

    pub fn spelt(&self) -> String {
        format!("!{}", self.words[0])
    }

    /// What it does, in a line.
    pub fn about(&self) -> Message {
        let message = match PLAIN.iter().find(|&&(id, _)| id == self.id) {
            Some((_, key)) => Message::new(key),
            None => Message::new(&format!("ability.{}.help", self.id)),
        };
        message.with("command", self.spelt())
    }

    pub fn takes_name(&self, table: &StringTable) -> bool {
        self.ability().is_some() && table.get(&format!("ability.{}.button", self.id)).is_none()
    }

    pub fn parse(&self, rest: &str, verbs: &[Verb]) -> Result<ChatCommand, Message> {
        Ok(match self.id {
            "abstain" => ChatCommand::Abstain,
            "guilty" | "innocent" => ChatCommand::Verdict { guilty: self.id == "guilty" },
            "cancel" => ChatCommand::Cancel(cancelled(rest, verbs)?),
            "votes" => ChatCommand::Votes,
            "ready" => ChatCommand::Ready,
            "resign" => ChatCommand::Resign,
            "join" => ChatCommand::Join,
            "start" => ChatCommand::Start,
            "moretime" => {
                ChatCommand::MoreTime(seconds(rest).map_err(|problem| problem.with("command", self.spelt()))?)
            }
            "invite" => ChatCommand::Invite,
            "langs" => ChatCommand::Langs,
            "lang" => ChatCommand::Lang(rest.to_owned()),
            "plugins" => ChatCommand::Plugins,
            "plugin" if rest.is_empty() => ChatCommand::Plugins,
            "plugin" => ChatCommand::Plugin(rest.to_owned()),
            "help" => ChatCommand::Help,
            ability => ChatCommand::Act { ability: AbilityId::new(ability), target: rest.to_owned() },
        })
    }
}

fn cancelled(rest: &str, verbs: &[Verb]) -> Result<Option<AbilityId>, Message> {
    if rest.is_empty() {
        return Ok(None);
    }
    let ability = longest_match(rest.trim_start_matches('!'), verbs).and_then(|(verb, _)| verb.ability());
    ability.map(Some).ok_or_else(|| Message::new("ui.command.cancel_what"))
}

/// Reads `90`, `90s`, `2 min` or `1:30`.
fn seconds(rest: &str) -> Result<Option<u32>, Message> {
    let text = fold(rest);
    if text.is_empty() {
        return Ok(None);
    }
    let text = text.trim_start_matches('+');
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let read = |number: u32| match unit.trim().trim_end_matches('.') {
        unit if ["seconds", "secs", "segundos", "sekunden"].iter().any(|word| word.starts_with(unit)) => Some(number),
        unit if ["minutes", "mins", "minutos", "minuten"].iter().any(|word| word.starts_with(unit)) => {
            number.checked_mul(60)
        }
        unit => number.checked_mul(60)?.checked_add(unit.strip_prefix(':')?.parse().ok()?),
    };
    let seconds = digits.parse().ok().and_then(read).filter(|&seconds| seconds > 0);
    seconds.map(Some).ok_or_else(|| Message::new("ui.command.needs_seconds"))
}

/// The command with the longest word that `text` begins with, and what follows that word.
pub(super) fn longest_match<'v, 't>(text: &'t str, verbs: &'v [Verb<'v>]) -> Option<(&'v Verb<'v>, &'t str)> {
    let all = verbs.iter().flat_map(|verb| verb.words.iter().map(move |word| (verb, word)));
    all.filter_map(|(verb, word)| Some((verb, after_word(text, word)?))).min_by_key(|(_, rest)| rest.len())
}

/// Words are literals. A space in one stands for any run of spaces.
fn after_word<'t>(mut text: &'t str, word: &str) -> Option<&'t str> {
    for part in word.split_whitespace() {
        text = after_folded(text.trim_start(), &fold(part))?;
        if text.starts_with(|c| !is_separator(c)) {
            return None;
        }
    }
    Some(text.trim_start_matches([':', ',', '：']))
}
