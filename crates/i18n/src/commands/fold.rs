//! Text with its case, accents and width taken away, so that it matches however it was typed.

/// Spelt out, since Unicode's own tables would be a large part of the wasm.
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
pub(super) fn is_faint(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{64b}'..='\u{652}' | '\u{200b}'..='\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The ASCII character for a fullwidth one.
pub(super) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

pub(super) fn fold(text: &str) -> String {
    let mut folded = String::new();
    for c in text.chars().map(narrow).flat_map(char::to_lowercase).filter(|&c| !is_faint(c)) {
        match PLAIN.iter().find(|(_, marked)| !c.is_ascii() && marked.contains(c)) {
            Some((plain, _)) => folded.push_str(plain),
            None => folded.push(c),
        }
    }
    folded
}

/// Folded words. Punctuation parts them, apostrophes aside.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = fold(text).replace(['\'', '’'], "");
    text.split(parts_words).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub(super) fn parts_words(c: char) -> bool {
    let c = narrow(c);
    c.is_whitespace() || c.is_control() || (c.is_ascii_punctuation() && c != '\'') || "¡¿«»“”„…–—、。،".contains(c)
}

/// How many slips of the finger lie between two folded words, if few enough for their length.
pub(super) fn slips(typed: &str, word: &str) -> Option<usize> {
    let (typed_length, length) = (typed.chars().count(), word.chars().count());
    let allowed = match typed_length.max(length) {
        0..=2 => 0,
        3..=6 => 1,
        7..=10 => 2,
        _ => 3,
    };
    (typed_length.abs_diff(length) <= allowed).then(|| strsim::osa_distance(typed, word)).filter(|&n| n <= allowed)
}
