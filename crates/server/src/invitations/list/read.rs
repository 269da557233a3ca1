//! Deciding whether a pasted list is a table or a run of addresses, and reading it.

use super::listed::Listed;
use super::{line, table};
use crate::input::without_repeated_links;

/// What a mail program puts before a list of addresses.
const LABELS: [&str; 7] = ["to", "cc", "bcc", "from", "an", "von", "para"];

/// Returns every entry in order, repeats included. A bad entry does not affect the others.
pub fn read_list(text: &str) -> Vec<Listed> {
    let text = without_repeated_links(&text.trim_start_matches('\u{feff}').replace('＠', "@"));
    let lines = text.split(['\n', '\r', '\u{2028}']).map(without_label);
    // Excel names a file's separator in a line such as `sep=;`, and a chat puts a list between fences.
    let is_wrapping = |line: &str| line.starts_with("sep=") || (line.starts_with("```") && !line.contains('@'));
    let lines: Vec<&str> = lines.filter(|line| !line.trim().is_empty() && !is_wrapping(line)).collect();
    let (header, lines) = table::split_heading(&lines);
    table::read(header, lines).unwrap_or_else(|| line::read(&line::unwrapped(lines)))
}

/// Strips a label such as `To:`, and the number of a numbered list.
fn without_label(line: &str) -> &str {
    let unnumbered = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['.', ')']);
    let line = unnumbered.filter(|rest| rest.starts_with([' ', '\t'])).map_or(line, str::trim_start);
    match line.split_once(':') {
        Some((label, rest)) if LABELS.contains(&label.trim().to_lowercase().as_str()) => rest,
        _ => line,
    }
}
