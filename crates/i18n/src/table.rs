//! One pack, ready to speak.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

/// The variants of each line, by dotted key. The branches of a plural are the keys `.zero`, `.one` and `.other`.
pub type Lines = BTreeMap<String, Vec<String>>;

/// Every line of a pack, with those that it lacks filled in from the pack that it extends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StringTable {
    pub name: String,
    /// Such as `en`.
    pub language: String,
    pub(crate) lines: Lines,
    /// Interface lines that a theme words in its own way.
    pub(crate) themed: BTreeSet<String>,
}

impl StringTable {
    /// The first variant of a line, with its variables unfilled.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.variants(key, None).first().map(String::as_str)
    }

    pub fn variants(&self, key: &str, count: Option<i64>) -> &[String] {
        let branch = |name: &str| self.lines.get(&format!("{key}.{name}"));
        let counted = || match count? {
            0 => branch("zero"),
            1 => branch("one"),
            _ => None,
        };
        self.lines.get(key).or_else(counted).or_else(|| branch("other")).map_or(&[], Vec::as_slice)
    }

    #[must_use]
    pub fn without(&self, prefixes: &[&str]) -> Self {
        let mut table = self.clone();
        table.lines.retain(|key, _| !prefixes.iter().any(|prefix| key.starts_with(prefix)));
        table
    }

    /// The lines whose keys start with `prefix`, each by the rest of its key.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a [String])> {
        self.lines
            .range(prefix.to_owned()..)
            .map_while(move |(key, variants)| Some((key.strip_prefix(prefix)?, variants.as_slice())))
    }
}

/// Whether a line is in the player's language, and not in the words of the city's pack.
pub fn is_interface(key: &str) -> bool {
    matches!(key.split('.').next(), Some("ui" | "problem" | "notice" | "refusal" | "fault" | "hint" | "option"))
}

/// A key without its plural branch.
pub fn stem(key: &str) -> &str {
    [".zero", ".one", ".other"].iter().find_map(|branch| key.strip_suffix(branch)).unwrap_or(key)
}
