//! Reads the packs of TWGbot, the IRC Werewolf bot, by making our lines out of its lines.

mod keys;
mod mappings;

use std::collections::HashMap;
use std::sync::LazyLock;

use alibi_protocol::{Message, RoleId};

use self::keys::KEYS;
use self::mappings::{INHERITED, MAPPINGS, Mapping, SUBSTITUTES};
use crate::template::{Piece, pieces};
use crate::{Lines, StringTable, stem};

/// Our name for TWGbot's pack `default`.
pub(super) const DEFAULT: &str = "twgbot";

/// The variables of one of TWGbot's keys, or `None` if there is no such key.
pub(super) fn variables(key: &str) -> Option<impl Iterator<Item = &'static str>> {
    // Every line of every pack is looked up at start-up. If a key is in two rows, the first counts.
    static ROWS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let rows = KEYS.iter().enumerate().rev();
        rows.flat_map(|(row, (keys, _))| keys.split_whitespace().map(move |key| (key, row))).collect()
    });
    let row = [key, stem(key)].into_iter().filter_map(|key| ROWS.get(key).copied()).min()?;
    Some(KEYS[row].1.split_whitespace())
}

pub(super) fn is_twg_pack(lines: &Lines) -> bool {
    lines.keys().any(|key| variables(key).is_some())
}

/// Our lines for every mapping that one of the pack's `own` lines goes into. `all` also has those that it inherits.
pub(super) fn adapt(own: &Lines, all: &Lines, parent: &StringTable) -> Lines {
    let theirs = StringTable { lines: all.clone(), ..StringTable::default() };
    let mut lines = Lines::new();
    for mapping in MAPPINGS {
        let touched = mapping.parts.iter().any(|part| own.keys().any(|key| key == part || stem(key) == stem(part)));
        if let Some(variants) = compose(mapping, &theirs, parent).filter(|_| touched) {
            lines.insert(mapping.ours.to_owned(), variants);
        }
    }
    // Where TWGbot has only a singular, the inherited line supplies the plural.
    for key in lines.keys().filter_map(|key| key.strip_suffix(".one")).map(str::to_owned).collect::<Vec<_>>() {
        match parent.variants(&key, Some(2)) {
            _ if lines.contains_key(&format!("{key}.other")) => None,
            [] => lines.remove(&format!("{key}.one")),
            several => lines.insert(format!("{key}.other"), several.to_vec()),
        };
    }
    lines
}

/// Joins the parts, cycling through the variants of each so that all are used.
fn compose(mapping: &Mapping, theirs: &StringTable, parent: &StringTable) -> Option<Vec<String>> {
    let part = |key: &&str| -> Option<Vec<String>> {
        let variants: Vec<_> = match key.strip_prefix(INHERITED) {
            Some(ours) => parent.variants(ours, None).to_vec(),
            None => {
                // A plain line serves for every form of a plural.
                let variants = theirs.lines.get(*key).or_else(|| theirs.lines.get(stem(key)))?;
                variants.iter().filter_map(|line| rename(line, mapping.variables)).collect()
            }
        };
        Some(variants).filter(|variants| !variants.is_empty())
    };
    let parts = mapping.parts.iter().map(part).collect::<Option<Vec<_>>>()?;
    let join = |n: usize| parts.iter().map(|part| part[n % part.len()].trim()).fold(String::new(), join_sentences);
    Some((0..parts.iter().map(Vec::len).max()?).map(join).collect())
}

/// TWGbot sends its lines one by one, so some have no full stop, and some break off with dots that the next one repeats.
fn join_sentences(said: String, next: &str) -> String {
    match next.strip_prefix("...").filter(|_| said.ends_with("...")) {
        _ if said.is_empty() => next.to_owned(),
        Some(rest) => format!("{said} {}", rest.trim_start()),
        None if said.ends_with(|c: char| c.is_alphanumeric() || c == '}') => format!("{said}. {next}"),
        None => format!("{said} {next}"),
    }
}

/// `None` if the line uses a variable that we cannot supply.
fn rename(line: &str, names: &[(&str, &str)]) -> Option<String> {
    let piece = |piece| match piece {
        Piece::Text(text) => Some(text.replace('%', "%%")),
        Piece::Variable(name) => {
            names.iter().find(|(theirs, _)| *theirs == name).map(|(_, ours)| format!("%{{{ours}}}"))
        }
    };
    pieces(line).map(piece).collect()
}

/// The message of ours that a city says in place of one of TWGbot's.
pub(super) fn ours(message: &Message) -> Option<Message> {
    if let Some((_, ours)) = SUBSTITUTES.iter().find(|(theirs, _)| *theirs == message.key) {
        let aimed =
            message.args.iter().filter(|(name, _)| name == "votee").map(|(_, it)| ("target".to_owned(), it.clone()));
        return Some(Message { key: (*ours).to_owned(), args: message.args.iter().cloned().chain(aimed).collect() });
    }
    let uses = |mapping: &&Mapping| mapping.parts.iter().any(|part| *part == message.key || stem(part) == message.key);
    let mapping = MAPPINGS.iter().find(uses)?;
    let args = message.args.iter().map(|(name, value)| {
        let renamed = mapping.variables.iter().find(|(theirs, _)| theirs == name);
        (renamed.map_or(name.as_str(), |(_, ours)| ours).to_owned(), value.clone())
    });
    let mut message = Message { key: mapping.or.unwrap_or(stem(mapping.ours)).to_owned(), args: args.collect() };
    // TWGbot's key says which role was seen or shot, where our general line has a variable.
    if let Some((_, role)) = mapping.ours.split_once(".role_") {
        message = message.with("role", RoleId::new(role));
    }
    Some(if message.args.iter().any(|(name, _)| name == "count") { message } else { message.with("count", 1_u32) })
}
