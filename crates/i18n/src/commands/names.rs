//! Finds the name that somebody meant. Where there is doubt it asks, and never guesses.

use alibi_protocol::Message;

use super::words::{typos, words};

/// How much of what was typed is quoted in an error.
const ECHO_CHARS: usize = 40;
const MOST_CANDIDATES: usize = 8;
/// With other text after it, a shorter word is more likely prose than the start of a name.
const SHORTEST_PREFIX_IN_PROSE: usize = 3;

enum Found {
    Whole(usize),
    Near(usize),
}

/// Forgives case, accents, `@`, a name cut short, small typos, and text after the name.
pub fn find_name(typed: &str, names: &[String]) -> Result<usize, Message> {
    find(typed, names).map(|(Found::Whole(index) | Found::Near(index))| index)
}

/// For an act that cannot be taken back: a name cut short or misspelt is only suggested.
pub fn find_whole_name(typed: &str, names: &[String]) -> Result<usize, Message> {
    match find(typed, names)? {
        Found::Whole(index) => Ok(index),
        Found::Near(index) => Err(Message::new("ui.command.spell_it_out").with("name", names[index].as_str())),
    }
}

/// Several names, separated by commas, in the order in which each is first typed.
pub fn find_names(typed: &str, names: &[String]) -> Result<Vec<usize>, Message> {
    let mut found = Vec::new();
    for part in typed.split([',', ';', '，', '、']).filter(|part| !part.trim().is_empty()) {
        let mut rest = part.to_owned();
        let mut next = Some(find_name(part, names)?);
        // Whole names need no commas between them.
        while let Some(index) = next {
            if !found.contains(&index) {
                found.push(index);
            }
            let typed = words(&rest);
            let after = typed.get(words(&names[index]).len().max(1)..).unwrap_or_default();
            let mut tails = (0..after.len()).map(|skip| after[skip..].join(" "));
            next = tails.find_map(|tail| find_whole_name(&tail, names).ok().inspect(|_| rest = tail));
        }
    }
    if found.is_empty() { Err(Message::new("ui.command.needs_name")) } else { Ok(found) }
}

fn find(typed: &str, names: &[String]) -> Result<Found, Message> {
    let typed = typed.trim();
    let bare = typed.trim_start_matches(['@', '＠']);
    if bare.is_empty() {
        return Err(Message::new("ui.command.needs_name"));
    }
    // An exact match comes first, so that two names which fold alike can each be chosen.
    if let Some(index) = names.iter().position(|name| name == typed || name == bare) {
        return Ok(Found::Whole(index));
    }
    let search = Search { typed: words(bare), names: names.iter().map(|name| words(name)).collect() };
    let (whole, candidates) = match search.whole(bare, names) {
        found if found.is_empty() => (false, search.near()),
        found => (true, found),
    };
    let echo = || bare.chars().take(ECHO_CHARS).collect::<String>();
    match candidates[..] {
        [] => Err(Message::new("ui.command.no_such_name").with("typed", echo())),
        [index] if whole => Ok(Found::Whole(index)),
        [index] => Ok(Found::Near(index)),
        _ => {
            let shown: Vec<_> = candidates.iter().take(MOST_CANDIDATES).map(|&index| names[index].as_str()).collect();
            let more = if candidates.len() > MOST_CANDIDATES { ", …" } else { "" };
            Err(Message::new("ui.command.which_name").with("typed", echo()).with("names", shown.join(", ") + more))
        }
    }
}

struct Search {
    typed: Vec<String>,
    names: Vec<Vec<String>>,
}

impl Search {
    fn those(&self, fits: impl Fn(&[String]) -> bool) -> Vec<usize> {
        (0..self.names.len()).filter(|&index| !self.names[index].is_empty() && fits(&self.names[index])).collect()
    }

    /// The longest names that the text begins with, and any longer name whose next word is like the text's.
    fn whole(&self, bare: &str, spelt: &[String]) -> Vec<usize> {
        let begun = self.those(|name| self.typed.starts_with(name));
        let Some(length) = begun.iter().map(|&index| self.names[index].len()).max() else { return begun };
        let mut found: Vec<_> = begun.into_iter().filter(|&index| self.names[index].len() == length).collect();
        let lower = bare.to_lowercase();
        let as_spelt = |index: &usize| {
            let after = lower.strip_prefix(&spelt[*index].to_lowercase());
            after.is_some_and(|after| after.chars().next().is_none_or(char::is_whitespace))
        };
        if found.iter().any(as_spelt) {
            found.retain(as_spelt);
        }
        if let Some(next) = self.typed.get(length) {
            found.extend(self.those(|name| {
                let goes_on = |word: &String| word.starts_with(next) || typos(next, word).is_some();
                name.starts_with(&self.typed[..length]) && name.get(length).is_some_and(goes_on)
            }));
        }
        found
    }

    /// Names that start with the text, or else are a few typos from it, and any that appear in full later in it.
    fn near(&self) -> Vec<usize> {
        let most_words = self.names.iter().map(Vec::len).max().unwrap_or(0) + 1;
        let starts: Vec<_> =
            (1..=self.typed.len().min(most_words)).rev().map(|n| (n, self.typed[..n].concat())).collect();
        let by_prefix = |(n, start): &(usize, String)| {
            let telling = *n == self.typed.len() || start.chars().count() >= SHORTEST_PREFIX_IN_PROSE;
            self.those(|name| telling && (0..name.len()).any(|skip| name[skip..].concat().starts_with(start)))
        };
        let by_typos = |(_, start): &(usize, String)| {
            self.those(|name| typos(start, &name.concat()).or_else(|| typos(start, &name[0])).is_some())
        };
        let mut tries = starts.iter().flat_map(|start| [by_prefix(start), by_typos(start)]);
        let Some(mut found) = tries.find(|found| !found.is_empty()) else { return Vec::new() };
        found.extend(self.those(|name| self.typed[1..].windows(name.len()).any(|later| later == name)));
        found.sort_unstable();
        found.dedup();
        found
    }
}
