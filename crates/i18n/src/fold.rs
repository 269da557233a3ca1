//! Matches text however it was typed, by dropping case, accents and width. Commands, mentions and search all use it.

/// Plain spellings, and the letters that fold to each. Unicode's own tables would be a large part of the wasm.
const PLAIN: &[(&str, &str)] = &[
    ("a", "àáâãäåāăąǎạảấầẩẫậắằẳẵặ"),
    ("ae", "æ"),
    ("c", "çćĉċč"),
    ("d", "ďđð"),
    ("e", "èéêëēĕėęěẹẻẽếềểễệ"),
    ("g", "ĝğġģ"),
    ("h", "ĥħ"),
    ("i", "ìíîïĩīĭįıǐỉị"),
    ("j", "ĵ"),
    ("k", "ķ"),
    ("l", "ĺļľŀł"),
    ("n", "ñńņň"),
    ("o", "òóôõöøōŏőơǒọỏốồổỗộớờởỡợ"),
    ("oe", "œ"),
    ("r", "ŕŗř"),
    ("s", "śŝşšș"),
    ("ss", "ß"),
    ("t", "ţťŧț"),
    ("th", "þ"),
    ("u", "ùúûüũūŭůűųưǔụủứừửữự"),
    ("w", "ŵ"),
    ("y", "ýÿŷỳỵỷỹ"),
    ("z", "źżž"),
    ("α", "ά"),
    ("ε", "έ"),
    ("η", "ή"),
    ("ι", "ίϊΐ"),
    ("ο", "ό"),
    ("σ", "ς"),
    ("υ", "ύϋΰ"),
    ("ω", "ώ"),
    ("е", "ё"),
    ("ا", "أإآ"),
];

/// Accents typed on their own, and characters that take no room.
pub fn is_ignored(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{64b}'..='\u{652}' | '\u{200b}'..='\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The ASCII character for a fullwidth one.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

/// Two texts match when they fold alike.
///
/// ```
/// assert_eq!(alibi_i18n::fold::fold("Strauß, Søren, Æsa, José"), "strauss, soren, aesa, jose");
/// ```
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    for c in text.chars().map(narrow).flat_map(char::to_lowercase).filter(|&c| !is_ignored(c)) {
        match PLAIN.iter().find(|(_, marked)| !c.is_ascii() && marked.contains(c)) {
            Some((plain, _)) => folded.push_str(plain),
            None => folded.push(c),
        }
    }
    folded
}

/// What follows the start of `text`, if that start folds to `folded`.
pub fn after_folded<'t>(text: &'t str, mut folded: &str) -> Option<&'t str> {
    let mut chars = text.chars();
    while !folded.is_empty() {
        folded = folded.strip_prefix(fold(chars.next()?.encode_utf8(&mut [0; 4])).as_str())?;
    }
    Some(chars.as_str().trim_start_matches(is_ignored))
}
