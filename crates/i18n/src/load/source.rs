//! A pack as its files have it, before anything is checked or filled in.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::{DEFAULT, Warning};
use crate::file::FileError;
use crate::plural::{FORMS, stem};
use crate::{Lines, yaml};

const MOST_NAME_CHARS: usize = 40;
/// In one file.
const MOST_PACKS: usize = 10;
const MOST_KEY_BYTES: usize = 200;
const REPEATED: &str = "it is given more than once, and only the last counts";

#[derive(Clone, Debug, Default)]
pub(super) struct PackSource {
    pub lines: Lines,
    pub warnings: Vec<Warning>,
}

pub(super) type PackSources = BTreeMap<String, PackSource>;

impl PackSource {
    /// A value under `lang`, which is never inherited.
    pub fn about(&self, what: &str) -> Option<&str> {
        self.lines.get(&format!("lang.{what}"))?.first().map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn allows(&self, what: &str) -> bool {
        self.about(what).is_none_or(|value| !matches!(value.to_lowercase().as_str(), "false" | "no" | "off" | "0"))
    }

    pub fn merge(&mut self, later: Self) {
        overlay(&mut self.lines, later.lines);
        self.warnings.extend(later.warnings);
    }

    fn add(&mut self, key: String, node: Node) {
        let variants = match node {
            _ if key.len() > MOST_KEY_BYTES => Err("this key is too long"),
            Node::Map(entries) => {
                let child = |name: &str| if key.is_empty() { name.to_owned() } else { format!("{key}.{name}") };
                for (name, node, is_last) in with_repeats(entries) {
                    let key = child(&name.trim().to_lowercase());
                    if is_last { self.add(key, node) } else { self.warnings.push(Warning::new(&key, REPEATED)) }
                }
                return;
            }
            Node::Text(text) => Ok(vec![text]),
            Node::List(items) if !items.is_empty() => items.into_iter().map(Node::text).collect(),
            Node::List(_) | Node::Nothing => Err("it has no text"),
        };
        match variants {
            Ok(variants) => {
                // The key was written both nested and with dots, or with different capitals.
                if self.lines.insert(key.clone(), variants).is_some() {
                    self.warnings.push(Warning::new(&key, REPEATED));
                }
            }
            Err(cause) => self.warnings.push(Warning::new(&key, cause)),
        }
    }
}

/// Adds to each entry whether it is the last with its name. Only that one counts in Ruby, which TWGbot is written in.
fn with_repeats(entries: Vec<(String, Node)>) -> impl Iterator<Item = (String, Node, bool)> {
    let last: BTreeMap<String, usize> = entries.iter().enumerate().map(|(at, (name, _))| (name.clone(), at)).collect();
    entries.into_iter().enumerate().map(move |(at, (name, node))| {
        let is_last = last[&name] == at;
        (name, node, is_last)
    })
}

/// A plural counts as one line, so its forms are replaced together.
pub(super) fn overlay(lines: &mut Lines, later: Lines) {
    for key in later.keys() {
        lines.remove(stem(key));
        for form in FORMS {
            lines.remove(&format!("{}.{form}", stem(key)));
        }
    }
    lines.extend(later);
}

/// The packs in one file, by their top-level names.
pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<PackSources, FileError> {
    let at_top = |cause: String| FileError { place: Some((1, 1)), ..FileError::new(file, cause) };
    let packs = match yaml::parse_with_repeats(file, bytes)? {
        Node::Map(packs) if packs.len() > MOST_PACKS => {
            return Err(at_top(format!(
                "a file holds at most {MOST_PACKS} packs; indent all keys under the pack's name"
            )));
        }
        Node::Map(packs) if !packs.is_empty() => packs,
        _ => return Err(at_top(format!("a pack starts with its name, such as `{DEFAULT}:`, and its keys beneath"))),
    };
    let mut sources = PackSources::new();
    for (name, node, is_last) in with_repeats(packs) {
        let name = name.trim().to_lowercase();
        let fits = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | ' ');
        if !(1..=MOST_NAME_CHARS).contains(&name.chars().count()) || !name.chars().all(fits) {
            let cause = format!("a pack's name is 1 to {MOST_NAME_CHARS} letters, digits, spaces, `-` or `_`");
            return Err(FileError::new(file, format_args!("`{name:.60}`: {cause}")));
        }
        if !is_last {
            sources.entry(name.clone()).or_default().warnings.push(Warning::new(&name, REPEATED));
            continue;
        }
        if !matches!(node, Node::Map(_)) {
            return Err(FileError::new(
                file,
                format_args!("`{name}` has no keys beneath it; indent them under the pack's name"),
            ));
        }
        sources.entry(name).or_default().add(String::new(), node);
    }
    Ok(sources)
}

enum Node {
    Nothing,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    fn text(self) -> Result<String, &'static str> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err("every item of a list must be text; put quotes round one that holds a colon"),
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

macro_rules! as_text {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method<E: Error>(self, value: $kind) -> Result<Node, E> {
            Ok(Node::Text(value.to_string()))
        }
    )*};
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or more keys")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node, E> {
        // YAML ends a block of text with a line break, which the author does not want.
        Ok(Node::Text(text.trim_end_matches('\n').to_owned()))
    }

    fn visit_unit<E: Error>(self) -> Result<Node, E> {
        Ok(Node::Nothing)
    }

    fn visit_none<E: Error>(self) -> Result<Node, E> {
        Ok(Node::Nothing)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Node, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Map)
    }
}
