//! Gives a pack's plurals the rule of its language, and checks their forms against it.

use std::collections::BTreeSet;

use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};

use super::warning::Warning;
use crate::plural::{RULE_COUNTS, form, stem};
use crate::table::{Lines, StringTable};

/// Records the rule for the pack's `own` lines. An inherited line keeps the rule of the language that it is written in.
pub(super) fn set_rule(table: &mut StringTable, own: &Lines) -> Vec<Warning> {
    let replaced: BTreeSet<_> = own.keys().map(|key| stem(key)).collect();
    for keys in table.plural_rules.values_mut() {
        keys.retain(|key| !replaced.contains(key.as_str()));
    }
    let plurals: Vec<_> = own.keys().filter_map(|key| key.strip_suffix(".other")).collect();
    let rule = rule_of(&table.language).unwrap_or_default();
    let warnings = plurals.iter().flat_map(|key| check(key, own, &rule, &table.language)).collect();
    // `one` is said for 1 with or without a rule, and English needs no more than that.
    if (0..RULE_COUNTS as i64).any(|count| count != 1 && form(&rule, count).is_some_and(|form| form != "other")) {
        table.plural_rules.entry(rule).or_default().extend(plurals.into_iter().map(str::to_owned));
    }
    table.plural_rules.retain(|_, keys| !keys.is_empty());
    warnings
}

/// A language that CLDR does not know has only `other`.
fn rule_of(tag: &str) -> Option<String> {
    let mut locale = Locale::try_from_str(tag).ok()?;
    // A script changes no rule, but ICU finds none for one that is not the language's usual, as in `sr-Latn`.
    locale.id.script = None;
    let rules = PluralRules::try_new_cardinal(locale.into()).ok()?;
    let digit = |count| match rules.category_for(count) {
        PluralCategory::Zero => '0',
        PluralCategory::One => '1',
        PluralCategory::Two => '2',
        PluralCategory::Few => '3',
        PluralCategory::Many => '4',
        PluralCategory::Other => '5',
    };
    Some((0..RULE_COUNTS).map(digit).collect())
}

/// Any language may have `zero` and `one`, and a line with only `other` is meant for every count.
fn check(key: &str, own: &Lines, rule: &str, language: &str) -> Vec<Warning> {
    let has = |name: &str| own.contains_key(&format!("{key}.{name}"));
    let is_inflected = ["one", "two", "few", "many"].into_iter().any(has);
    let fault = |name| match (has(name), (0..RULE_COUNTS as i64).find(|&count| form(rule, count) == Some(name))) {
        (true, None) => Some(format!("the language `{language}` has no form `{name}`, so it is never said")),
        (false, Some(count)) if is_inflected => {
            Some(format!("it lacks `{name}`, which `{language}` needs for a count of {count}, so `other` is said"))
        }
        _ => None,
    };
    ["two", "few", "many"].into_iter().filter_map(fault).map(|cause| Warning::new(key, cause)).collect()
}
