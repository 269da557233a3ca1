//! Lists with a row for each person: cells from a spreadsheet, or a contacts export.
//!
//! No cell is taken for an account's name, since that could invite a stranger.

use alibi_store::folded;

use super::line;
use super::line::bare;
use super::listed::Listed;
use crate::input::{address, quoted};

const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// One of these is in the heading of a column of addresses, as in `E-mail 1 - Value`.
const HEADING_WORDS: [&str; 7] = ["email", "emails", "mail", "emailaddress", "emailadresse", "correo", "courriel"];
const WHOLE_HEADINGS: [&str; 2] = ["address", "adresse"];

/// Returns the heading, which may be empty, and the lines below it. Lines above it are the sheet's title.
pub(super) fn split_heading<'a>(lines: &'a [&'a str]) -> (&'a str, &'a [&'a str]) {
    // With no address at all, only a first line of several columns can be a heading.
    let is_wide = lines.first().is_some_and(|line| line.trim().contains(DELIMITERS));
    let first_address = lines.iter().position(|line| line.contains('@')).unwrap_or(usize::from(is_wide));
    let candidates = (0..first_address).rev().filter(|&at| lines[at].split(DELIMITERS).any(heads_addresses));
    // A title or a row may mention mail too, but has no more cells.
    let header = candidates.max_by_key(|&at| lines[at].split(DELIMITERS).filter(|cell| !cell.is_empty()).count());
    header.map_or(("", lines), |at| (lines[at], &lines[at + 1..]))
}

/// Returns `None` if these lines are not a table.
pub(super) fn read(header: &str, lines: &[&str]) -> Option<Vec<Listed>> {
    let in_heading = DELIMITERS.into_iter().rev().map(|it| (it, rows(header, it).concat()));
    let (delimiter, header) = match in_heading.max_by_key(|(_, cells)| cells.len()) {
        Some((delimiter, cells)) if cells.len() > 1 => (delimiter, cells),
        _ => (DELIMITERS.into_iter().find(|&it| is_table(lines, it))?, Vec::new()),
    };
    let columns: Vec<bool> = header.iter().map(|cell| heads_addresses(cell)).collect();
    Some(rows(&lines.join("\n"), delimiter).iter().flat_map(|row| read_row(row, &columns)).collect())
}

fn heads_addresses(cell: &str) -> bool {
    let folded = folded(&bare(cell));
    WHOLE_HEADINGS.contains(&folded.as_str())
        || folded.split(|c: char| !c.is_alphabetic()).any(|word| HEADING_WORDS.contains(&word))
}

fn rows(text: &str, delimiter: char) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8).trim(csv::Trim::All);
    // A quote that is never closed must not swallow the rows after it.
    builder.quoting(text.matches('"').count().is_multiple_of(2));
    let records = builder.from_reader(text.as_bytes()).into_records();
    records.flatten().map(|record| record.iter().map(str::to_owned).collect()).collect()
}

/// Recognises a table with no heading: most lines with an address have it in the same column, beside other cells.
fn is_table(lines: &[&str], delimiter: char) -> bool {
    let column = |line: &&str| {
        let row = rows(line, delimiter).concat();
        let first = row.iter().position(|cell| cell.contains('@'))?;
        // `Smith, Ann <ann@example.org>` is no row, nor is a header that was wrapped after a semicolon.
        let may_have_name = delimiter == '\t' || (delimiter == ';' && first > 0);
        let is_cell = address::parse(&row[first]).is_some() && (may_have_name || !row[first].contains('<'));
        let has_more = row.iter().any(|cell| !cell.is_empty() && !cell.contains('@'));
        (is_cell && has_more && (line.matches('@').count() == 1 || first > 0)).then_some(first)
    };
    let lines = lines.iter().filter(|line| line.contains('@'));
    let columns: Vec<usize> = lines.clone().filter_map(column).collect();
    match delimiter {
        // Nobody types a tab into a list.
        '\t' => !columns.is_empty(),
        _ => columns.len() > 1 && 2 * columns.len() > lines.count() && columns.iter().all(|&it| it == columns[0]),
    }
}

/// `columns` says which hold addresses. Under a heading only a row's first address counts, and otherwise all do.
fn read_row(row: &[String], columns: &[bool]) -> Vec<Listed> {
    // Somebody has typed more people below the table.
    if row.iter().all(|cell| cell.contains('@')) && (row.len() == 1 || columns.contains(&false)) {
        return row.iter().flat_map(|cell| line::read(cell)).collect();
    }
    let is_wanted = |&(at, cell): &(usize, &String)| cell.contains('@') && (row.len() != columns.len() || columns[at]);
    let cells = row.iter().enumerate().filter(is_wanted).flat_map(|(_, cell)| line::read(cell));
    let mut found: Vec<_> = cells.filter(|entry| !matches!(entry, Listed::Name(_))).collect();
    if !columns.is_empty() {
        found = Vec::from_iter(found.into_iter().min_by_key(|entry| matches!(entry, Listed::Bad(_))));
    }
    let text = bare(&row.join(" "));
    match found.first_mut() {
        Some(Listed::Address { called, .. }) if called.is_empty() => *called = name_in(row),
        None if !text.is_empty() => found.push(Listed::Bad(quoted(&text))),
        _ => {}
    }
    found
}

/// Picks the cell that holds the person's name. A class or a room has a number, and a person seldom does.
fn name_in(row: &[String]) -> String {
    let names = row.iter().filter(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@'));
    let names = names.filter(|cell| !cell.starts_with(|c: char| c.is_ascii_digit() || c == '*'));
    let name = names.min_by_key(|cell| cell.contains(|c: char| c.is_ascii_digit()));
    name.map(|cell| quoted(&bare(cell))).unwrap_or_default()
}
