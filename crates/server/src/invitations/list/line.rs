//! One line of people, from a mail's header or as somebody types them.

use lettre::message::{Mailbox, Mailboxes};

use super::Listed;
use crate::mail::{Address, quoted};
use crate::typed;

/// The longest name in quotes or brackets within which a comma does not separate.
const ASIDE_BYTES: usize = 200;
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '„', '«', '»'];
const SEPARATORS: [char; 5] = [',', ';', '，', '；', '、'];

/// Mail programs show a header in forms that RFC 5322 forbids, and people mix in names and slips. Such a line is read
/// entry by entry, so that a bad one costs no other.
pub(super) fn read(line: &str) -> Vec<Listed> {
    as_header(line).unwrap_or_else(|| {
        let mut listed = Vec::new();
        entries(line).into_iter().for_each(|piece| read_piece(piece, &mut listed));
        listed
    })
}

fn as_header(line: &str) -> Option<Vec<Listed>> {
    let mailboxes: Mailboxes = line.trim().parse().ok()?;
    let read = |Mailbox { name, email }| address(email.as_ref(), bare(&name.unwrap_or_default()));
    mailboxes.into_iter().map(read).collect()
}

/// Joins the lines of a header that was wrapped within an entry, whose first half would pass for an account's name.
pub(super) fn unfolded(lines: &[&str]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for line in lines {
        let goes_on = |last: &str| {
            let tail = last.rsplit_once('>').map_or("", |(_, tail)| tail.trim_end());
            let is_name = tail.contains(char::is_alphabetic) && !tail.contains(['@', '<']);
            is_name && (line.trim_start().starts_with('<') || (tail.ends_with(',') && has_given_name(line)))
        };
        match joined.last_mut() {
            Some(last) if goes_on(last) => last.extend([" ", *line]),
            _ => joined.push((*line).to_owned()),
        }
    }
    joined
}

/// The commas of `Smith, Ann, PhD <ann@example.org>` part nobody. Taking Smith for an account could invite a stranger.
fn entries(line: &str) -> Vec<&str> {
    let pieces = split(line, |c| c == '\t' || SEPARATORS.contains(&c));
    // `names` counts the entries just before this piece that may be the start of its name, and says where they begin.
    let (mut entries, mut start, mut names) = (Vec::new(), 0, None);
    for piece in pieces {
        let end = start + piece.len();
        let separator = line[end..].chars().next();
        let (count, from) = names.filter(|_| has_given_name(piece)).unwrap_or((0, start));
        entries.truncate(entries.len() - count);
        entries.push(&line[from..end]);
        let is_name = separator == Some(',') && !piece.contains(['@', '<']) && !bare(piece).is_empty();
        names = is_name.then(|| names.map_or((1, start), |(count, from)| (count + 1, from)));
        start = end + separator.map_or(0, char::len_utf8);
    }
    entries
}

/// Whether an unquoted name stands before an address in brackets.
fn has_given_name(piece: &str) -> bool {
    let name = piece.split_once('<').or_else(|| piece.split_once("[mailto:")).map_or("", |(name, _)| name.trim());
    !name.is_empty() && !name.starts_with(QUOTES) && !name.contains('@')
}

/// A quote or a bracket that is never closed, or that holds an address, protects nothing.
fn split(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut parts, mut start, mut protected_until) = (Vec::new(), 0, 0);
    for (at, c) in text.char_indices() {
        let after = at + c.len_utf8();
        let closers: &[char] = match c {
            _ if at < protected_until => continue,
            // From the end, or a long run of spaces would be read again for every quote after it.
            '"' | '“' | '„' if text[start..at].trim_end().is_empty() => &['"', '”', '“'],
            '(' => &[')'],
            _ if is_separator(c) => {
                parts.push(&text[start..at]);
                start = after;
                continue;
            }
            _ => continue,
        };
        let ahead = text[after..].char_indices().take_while(|&(far, c)| far < ASIDE_BYTES && c != '@');
        if let Some((far, _)) = ahead.into_iter().find(|(_, c)| closers.contains(c)) {
            protected_until = after + far + 1;
        }
    }
    parts.push(&text[start..]);
    parts
}

fn read_piece(piece: &str, listed: &mut Vec<Listed>) {
    let piece = typed::tidy(piece);
    let name = bare(piece.strip_prefix('@').filter(|handle| !handle.contains('.')).unwrap_or(&piece));
    if !name.contains(['@', '<']) {
        return listed.extend((!name.is_empty()).then_some(Listed::Name(name)));
    }
    let mut rest = piece.as_str();
    while let Some((before, after)) = rest.split_once('<')
        && let Some((inner, after)) = after.split_once('>')
    {
        // In `"old@example.org" <new@example.org>` the first is only a name.
        let is_quoted = before.trim().starts_with(QUOTES) && before.trim().ends_with(QUOTES);
        let called = if is_quoted { bare(before) } else { read_words(before, listed) };
        listed.push(address(inner, called).unwrap_or_else(|| Listed::Bad(quoted(format!("{before}<{inner}>").trim()))));
        rest = after;
    }
    let before = listed.len();
    let after = read_words(rest, listed);
    match listed.get_mut(before..).and_then(<[_]>::last_mut) {
        Some(Listed::Address { called, .. }) if called.is_empty() => *called = after,
        None if rest.len() == piece.len() => listed.push(Listed::Bad(quoted(&piece))),
        _ => {}
    }
}

/// Addresses with only spaces between them, each called by the words before it. Returns the words left over.
fn read_words(text: &str, listed: &mut Vec<Listed>) -> String {
    let mut words = Vec::new();
    for word in text.split(' ') {
        let word = word.trim_matches(['(', ')', '[', ']', '<', '>']);
        if word.contains('@') {
            let called = bare(&words.join(" "));
            let whole = quoted(format!("{called} {word}").trim());
            listed.push(address(word, called).unwrap_or(Listed::Bad(whole)));
            words.clear();
        } else {
            words.push(word);
        }
    }
    bare(&words.join(" "))
}

fn address(text: &str, called: String) -> Option<Listed> {
    let address = Address::parse(text.trim_matches(QUOTES))?.as_str().to_owned();
    Some(Listed::Address { address, called: if called.contains('@') { String::new() } else { quoted(&called) } })
}

/// Without the quotes around it, or the dash of a list before it.
pub(super) fn bare(text: &str) -> String {
    typed::tidy(text).trim_matches(|c| QUOTES.contains(&c) || " -–•*:".contains(c)).to_owned()
}
