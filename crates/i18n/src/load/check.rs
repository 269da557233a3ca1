//! Sorts a pack's lines into those that a city can say and those that it cannot.

use std::collections::{BTreeMap, BTreeSet};

use super::source::PackSource;
use super::{Warning, look, terms, twg};
use crate::{Lines, stem, variables};

const METADATA: &[&str] = &[
    "author",
    "lang.active",
    "lang.author",
    "lang.description",
    "lang.extends",
    "lang.interface",
    "lang.language",
    "lang.listed",
    "lang.preset",
    "lang.translates",
];

/// Variables that a city supplies, though the default pack has no use for them.
const SPARE: &[(&str, &str)] = &[
    ("notice.day_mourns", "secs"),
    ("notice.day_opens", "secs"),
    ("notice.joined", "number min"),
    ("notice.left", "number min"),
    ("notice.night_opens", "secs"),
    ("notice.started", "players"),
];

type Names<'a> = BTreeSet<&'a str>;

/// The keys that Alibi knows, each with its variables. The built-in default pack is the reference.
pub(super) struct Schema<'a>(BTreeMap<&'a str, Names<'a>>);

#[derive(Default)]
pub(super) struct Checked {
    pub ours: Lines,
    /// Under TWGbot's keys, and keys that nothing uses.
    pub foreign: Lines,
    pub warnings: Vec<Warning>,
}

impl<'a> Schema<'a> {
    pub fn new(reference: &'a Lines) -> Self {
        let mut keys = BTreeMap::<_, Names>::new();
        for (key, variants) in reference {
            let names = keys.entry(stem(key)).or_default();
            names.extend(variants.iter().flat_map(|line| variables(line)).filter(|name| !name.starts_with('@')));
            names.extend((stem(key) != key).then_some("count"));
        }
        for (key, names) in SPARE {
            keys.entry(key).or_default().extend(names.split(' '));
        }
        Self(keys)
    }

    fn variables(&self, key: &str) -> Option<Names<'a>> {
        let exact = self.0.get(key).cloned();
        let has = |group, id| self.0.contains_key(format!("{group}.{id}.name").as_str());
        match key.split('.').collect::<Vec<_>>()[..] {
            ["term", _] | ["look", "frame"] => Some(Names::new()),
            ["look", "pictures", id] if has("role", id) => Some(Names::new()),
            ["command", id] if has("ability", id) => Some(Names::new()),
            ["role", id, "notice"] if has("role", id) => Some(["count", "teammates"].into()),
            ["result", "victory", _, "named"] => Some(["count", "mafia"].into()),
            // A sentence for a result may use any of its fields, and may be for one role alone.
            ["result", kind, case] if case != "name" && has("result", kind) => {
                let for_role = case.strip_prefix("role_").is_some_and(|role| has("role", role));
                let prefix = format!("result.{kind}.");
                let kin = self.0.iter().filter(|(key, _)| key.starts_with(&prefix));
                let known = exact.is_some() || for_role || ["text", "no_role", "role"].contains(&case);
                known.then(|| kin.flat_map(|(_, names)| names.iter().copied()).collect())
            }
            _ => exact,
        }
    }

    pub fn check(&self, source: &PackSource, inherited: &Lines) -> Checked {
        let is_own_term = |key: &str| {
            let is_plain = |line: &String| !line.is_empty() && variables(line).next().is_none();
            key.starts_with("term.") && source.lines.get(key).is_some_and(|variants| variants.iter().any(is_plain))
        };
        let exists = |key: &str| terms::is_referable(key) && (inherited.contains_key(key) || is_own_term(key));
        let mut checked = Checked { warnings: source.warnings.clone(), ..Checked::default() };
        for (key, variants) in source.lines.iter().filter(|(key, _)| !METADATA.contains(&key.as_str())) {
            let ours = self.variables(stem(key));
            if let Some(cause) = ours.as_ref().and_then(|_| look::fault(key, variants)) {
                checked.warnings.push(Warning::new(key, cause));
                continue;
            }
            let lines = if ours.is_some() { &mut checked.ours } else { &mut checked.foreign };
            let mut variants = variants.clone();
            let may_refer = ours.is_some() && !terms::is_referable(stem(key)) && !is_command(key);
            variants.retain(|line| refers_rightly(key, line, may_refer, &exists, &mut checked.warnings));
            match ours.or_else(|| twg::variables(key).map(Iterator::collect)) {
                Some(known) => variants.retain(|line| usable(key, line, &known, &mut checked.warnings)),
                None => checked.warnings.push(Warning::new(key, "no such key, so no city says it")),
            }
            if is_command(key) {
                variants = variants.iter().map(|word| word.trim().trim_start_matches('!').to_owned()).collect();
            }
            if !variants.is_empty() {
                lines.insert(key.clone(), variants);
            }
        }
        for lines in [&mut checked.ours, &mut checked.foreign] {
            drop_half_plurals(lines, &mut checked.warnings);
        }
        checked
    }
}

fn is_command(key: &str) -> bool {
    key.starts_with("command.") || (key.ends_with(".command") && twg::variables(key).is_some())
}

fn refers_rightly(
    key: &str,
    line: &str,
    may_refer: bool,
    exists: &dyn Fn(&str) -> bool,
    warnings: &mut Vec<Warning>,
) -> bool {
    let fault = variables(line).find_map(|name| match terms::target(name)? {
        _ if !may_refer => Some(format!("%{{{name}}} cannot stand in this line")),
        target if exists(&target) => None,
        _ => Some(format!("%{{{name}}} is no term, nor the name of a role, team or ability")),
    });
    warnings.extend(fault.iter().map(|cause| Warning::new(key, format!("{cause}, so this wording is passed over"))));
    fault.is_none()
}

fn usable(key: &str, line: &str, known: &Names, warnings: &mut Vec<Warning>) -> bool {
    let unknown = variables(line).find(|name| !known.contains(name) && !name.starts_with('@'));
    let cause = match unknown {
        Some(name) if known.is_empty() => format!("unknown variable %{{{name}}} (this line has none)"),
        Some(name) => format!("unknown variable %{{{name}}} (it has {})", Vec::from_iter(known.clone()).join(", ")),
        None if is_command(key) && !line.contains(char::is_alphabetic) => "a command word needs a letter".to_owned(),
        None if line.is_empty() => "it has no text".to_owned(),
        None => return true,
    };
    warnings.push(Warning::new(key, cause + ", so this wording is passed over"));
    false
}

/// A plural without `other` has nothing to say for most counts.
fn drop_half_plurals(lines: &mut Lines, warnings: &mut Vec<Warning>) {
    let lacks_other = |key: &&String| stem(key) != *key && !lines.contains_key(&format!("{}.other", stem(key)));
    for key in lines.keys().filter(lacks_other).cloned().collect::<Vec<_>>() {
        lines.remove(&key);
        warnings.push(Warning::new(stem(&key), "a plural needs a usable `other`, so this line is passed over"));
    }
}
