//! Text on the wire: what may be in a line, how long it may be, and when two names are the same.

pub const BOLD: char = '\x02';
pub const ITALIC: char = '\x1d';
const MOST_NICK_BYTES: usize = 64;

/// Which characters a network takes for the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CaseMapping {
    Ascii,
    /// Also `[]\~` and `{}|^`.
    #[default]
    Rfc1459,
    /// As that, without the last pair.
    Strict,
}

impl CaseMapping {
    /// One that is unknown folds the least, so that it never takes two people for one.
    pub fn named(name: &str) -> Self {
        match name {
            "rfc1459" => Self::Rfc1459,
            "rfc1459-strict" | "strict-rfc1459" => Self::Strict,
            _ => Self::Ascii,
        }
    }

    pub fn fold(self, name: &str) -> String {
        let fold = |c: char| match (c, self) {
            ('[', Self::Rfc1459 | Self::Strict) => '{',
            (']', Self::Rfc1459 | Self::Strict) => '}',
            ('\\', Self::Rfc1459 | Self::Strict) => '|',
            ('~', Self::Rfc1459) => '^',
            _ => c.to_ascii_lowercase(),
        };
        name.chars().map(fold).collect()
    }
}

/// Whether this can name one user in a command, and nothing else.
pub fn is_nick(text: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || "[]\\`_^{|}-".contains(c);
    (1..=MOST_NICK_BYTES).contains(&text.len()) && text.chars().all(is_allowed)
}

/// Replaces every control character with a space. Those are what could end a line, start a CTCP or format text.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Drops colours and styles. irc-proto's own function leaves a digit of a background such as `01` in the text.
pub fn unformatted(text: &str) -> String {
    fn after_number(text: &str) -> Option<&str> {
        let digits = text.bytes().take(2).take_while(u8::is_ascii_digit).count();
        (digits > 0).then(|| &text[digits..])
    }
    fn after_colours(text: &str) -> &str {
        after_number(text).map_or(text, |rest| rest.strip_prefix(',').and_then(after_number).unwrap_or(rest))
    }
    let mut parts = text.split('\x03');
    let text: String = parts.next().into_iter().chain(parts.map(after_colours)).collect();
    text.replace([BOLD, ITALIC, '\x0f', '\x11', '\x16', '\x1e', '\x1f'], "")
}

/// Cuts `text` into lines of at most `most` bytes, at spaces where it can, and never inside a character. Each starts
/// with `prefix`. Bold and italics go on over a cut, and no other control character is kept.
pub fn split(prefix: &str, text: &str, most: usize) -> Vec<String> {
    let text = text.replace(|c: char| c.is_control() && c != BOLD && c != ITALIC, " ");
    let (mut rest, mut lines, mut style) = (text.trim(), Vec::new(), String::new());
    while !rest.is_empty() {
        let room = most.saturating_sub(prefix.len() + style.len()).max(char::MAX.len_utf8());
        let fits = &rest[..rest.floor_char_boundary(room)];
        let at_space = fits.rfind(' ').filter(|&at| fits.len() < rest.len() && at > room / 2);
        let (line, later) = rest.split_at(at_space.unwrap_or(fits.len()));
        let line = format!("{style}{}", line.trim_end());
        style = [BOLD, ITALIC].into_iter().filter(|&mark| line.matches(mark).count() % 2 == 1).collect();
        lines.push(format!("{}{line}", plain(prefix)));
        rest = later.trim_start();
    }
    lines
}
