//! References such as `%{@the_mafia}`, by which a line that is written once reads rightly in every theme.

use std::collections::BTreeSet;

use super::warning::Warning;
use crate::table::Lines;
use crate::template::{Piece, pieces, variables};

/// Of the words that one reference puts in, so that a small file cannot make a huge table.
const MOST_CHARS: usize = 100;

/// Whether a line may refer to this key.
pub(super) fn is_referable(key: &str) -> bool {
    matches!(key.split('.').collect::<Vec<_>>()[..], ["term", _] | ["role" | "team" | "ability", _, "name"])
}

/// The key that a variable refers to, if it is a reference. A name with no dot is a term's.
pub(super) fn target(variable: &str) -> Option<String> {
    let name = variable.strip_prefix('@')?.to_lowercase();
    Some(if name.contains('.') { name } else { format!("term.{name}") })
}

/// Puts the words in. Returns the lines that changed as they were written, for the packs that inherit them.
pub(super) fn resolve(lines: &mut Lines) -> Lines {
    let refers = |line: &String| line.contains('@') && variables(line).any(|name| name.starts_with('@'));
    let written = lines.iter().filter(|(_, variants)| variants.iter().any(refers));
    let written: Lines = written.map(|(key, variants)| (key.clone(), variants.clone())).collect();
    for (key, variants) in &written {
        let filled = variants.iter().map(|line| fill(line, lines)).collect();
        lines.insert(key.clone(), filled);
    }
    written
}

fn fill(line: &str, lines: &Lines) -> String {
    let piece = |piece| match piece {
        Piece::Text(text) => text.replace('%', "%%"),
        Piece::Variable(name) => words(name, lines).unwrap_or_else(|| format!("%{{{name}}}")),
    };
    pieces(line).map(piece).collect()
}

/// A reference that starts with a capital gives its words one.
fn words(variable: &str, lines: &Lines) -> Option<String> {
    let text = pieces(lines.get(&target(variable)?)?.first()?).filter_map(|piece| match piece {
        Piece::Text(text) => Some(text),
        Piece::Variable(_) => None,
    });
    let mut letters = text.flat_map(str::chars).take(MOST_CHARS);
    let mut words = String::new();
    if variable[1..].starts_with(char::is_uppercase) {
        words.extend(letters.next()?.to_uppercase());
    }
    words.extend(letters);
    Some(words.replace('%', "%%"))
}

/// A new term that no line of its pack uses is most likely a misspelling of an inherited one.
pub(super) fn unused(own: &Lines, inherited: &Lines) -> Vec<Warning> {
    let new: Vec<_> = own.keys().filter(|key| key.starts_with("term.") && !inherited.contains_key(*key)).collect();
    if new.is_empty() {
        return Vec::new();
    }
    let used: BTreeSet<_> = own.values().flatten().flat_map(|line| variables(line)).filter_map(target).collect();
    let unused = new.into_iter().filter(|key| !used.contains(*key));
    unused.map(|key| Warning::new(key, "no line refers to this term")).collect()
}
