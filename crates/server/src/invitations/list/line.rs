//! People between commas, semicolons or line breaks.
//!
//! A parser of mail headers refuses a whole list for one slip, an account's name, or Outlook's unquoted
//! `Smith, Ann <ann@example.org>`. So the list is split here, and only each address is left to the parser.

use alibi_store::tidy;

use super::listed::Listed;
use crate::input::{address, quoted};

/// An entry that is this long is not joined with any more pieces.
const ENTRY_BYTES: usize = 400;
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '«', '»'];
const SEPARATORS: [char; 7] = [',', ';', '\t', '\n', '，', '；', '、'];

/// Joins the lines, mending a header that was wrapped inside a name or before its address.
pub(super) fn unwrapped(lines: &[&str]) -> String {
    let gap = |last: &str, next: &str| {
        let tail = last.rsplit_once('>').map_or("", |(_, tail)| tail.trim_end());
        let is_name = tail.contains(char::is_alphabetic) && !tail.contains(['@', '<']);
        if is_name && (tail.ends_with(',') || next.trim_start().starts_with('<')) { " " } else { "\n" }
    };
    [""].iter().chain(lines).zip(lines).flat_map(|(last, next)| [gap(last, next), next]).collect()
}

pub(super) fn read(text: &str) -> Vec<Listed> {
    let mut entries: Vec<String> = Vec::new();
    for piece in text.replace("[mailto:", "<").split_inclusive(SEPARATORS) {
        let mut entry = piece.to_owned();
        while let Some(before) = entries.pop_if(|before| entry.len() < ENTRY_BYTES && is_one_person(before, &entry)) {
            entry.insert_str(0, &before);
        }
        entries.push(entry);
    }
    entries.iter().flat_map(|entry| read_entry(&tidy(entry.trim_end_matches(SEPARATORS)))).collect()
}

/// Says whether the separator that ends `before` is inside a name. Taking half a name for an account could invite a
/// stranger.
fn is_one_person(before: &str, entry: &str) -> bool {
    let Some((name, _)) = entry.split_once('<') else {
        return before.contains('(') && !before.contains([')', '\n']) && entry.contains(')') && !entry.contains('@');
    };
    let is_quote_open = |text: &str| text.matches('"').count() % 2 == 1;
    if is_quote_open(before) && is_quote_open(name) {
        return !before.contains(['<', '\n']);
    }
    let is_unquoted = name.trim().starts_with(|c| !QUOTES.contains(&c)) && !name.contains('@');
    is_unquoted && before.ends_with(',') && !before.contains(['@', '<'])
}

fn read_entry(entry: &str) -> Vec<Listed> {
    let name = bare(entry.strip_prefix('@').filter(|handle| !handle.contains('.')).unwrap_or(entry));
    if !name.contains(['@', '<']) {
        return Vec::from_iter((!name.is_empty()).then_some(Listed::Name(name)));
    }
    let mut listed = Vec::new();
    for part in entry.split_inclusive('>') {
        let (before, inside) = part.split_once('<').unwrap_or((part, ""));
        // In `"old@example.org" <new@example.org>` the first is only a name.
        let is_quoted = !inside.is_empty() && before.trim().starts_with(QUOTES) && before.trim().ends_with(QUOTES);
        let is_name = is_quoted || (!inside.is_empty() && !before.contains('@'));
        let rest = if is_name { bare(&before.replace("\\\"", "\"")) } else { read_words(before, &mut listed) };
        match listed.last_mut() {
            _ if part.contains('<') => listed.push(person(inside.trim_end_matches(['>', ']']), &rest, part)),
            Some(Listed::Address { called, .. }) if called.is_empty() => *called = quoted(&rest),
            _ => {}
        }
    }
    listed
}

/// Reads addresses with only spaces between them, each named by the words before it. Returns the words left over.
fn read_words(text: &str, listed: &mut Vec<Listed>) -> String {
    let mut words = Vec::new();
    for word in text.split(' ').map(|word| word.trim_matches(['(', ')', '[', ']', '>'])) {
        if word.contains('@') {
            let called = bare(&std::mem::take(&mut words).join(" "));
            listed.push(person(word, &called, &format!("{called} {word}")));
        } else {
            words.push(word);
        }
    }
    bare(&words.join(" "))
}

fn person(address: &str, called: &str, whole: &str) -> Listed {
    let called = if called.contains('@') { String::new() } else { quoted(called) };
    match address::parse(address.trim_matches(QUOTES)) {
        Some(address) => Listed::Address { address: address.as_str().to_owned(), called },
        None => Listed::Bad(quoted(whole.trim())),
    }
}

/// Strips the quotes around a text, and the dash or bullet before it.
pub(super) fn bare(text: &str) -> String {
    tidy(text).trim_matches(|c| QUOTES.contains(&c) || " -–•*:".contains(c)).to_owned()
}
