//! Picks the form of a plural.
//!
//! The server writes out CLDR's rule for a language as a list of forms, and sends it with the table. So the browser
//! picks the same form, and the wasm holds no rules.

/// CLDR's categories. In a pack, each is the last part of a key.
pub(crate) const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// A rule has a digit for each count below this: the form's place in [`FORMS`].
pub(crate) const RULE_COUNTS: u64 = 200;

/// A count past the rule's end takes the form of the count from 100 to 199 with the same last two digits.
pub(crate) fn form(rule: &str, count: i64) -> Option<&'static str> {
    let count = count.unsigned_abs();
    let at = if count < RULE_COUNTS { count } else { 100 + count % 100 };
    FORMS.get(usize::from(rule.as_bytes().get(at as usize)?.wrapping_sub(b'0'))).copied()
}

/// A key without its plural form. The value of an option is none, though it may be called `one`.
pub fn stem(key: &str) -> &str {
    let is_option = |stem: &str| stem.strip_prefix("option.").is_some_and(|name| !name.contains('.'));
    key.rsplit_once('.').filter(|(stem, last)| FORMS.contains(last) && !is_option(stem)).map_or(key, |(stem, _)| stem)
}
