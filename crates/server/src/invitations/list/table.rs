//! Lists with a row for each person: cells from a spreadsheet, or a contacts export.
//!
//! No cell is taken for an account's name, since that could invite a stranger.

use super::Listed;
use super::line::{self, bare};
use crate::mail::{Address, quoted};
use crate::typed;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// One of these is in the heading of a column of addresses, as in `E-mail 1 - Value`.
const HEADING_WORDS: [&str; 7] = ["email", "emails", "mail", "emailaddress", "emailadresse", "correo", "courriel"];
const WHOLE_HEADINGS: [&str; 2] = ["address", "adresse"];

type Row = Vec<String>;

pub(super) struct Heading {
    delimiter: u8,
    cells: Row,
}

/// The heading, if there is one, and the lines below it. What stands above it is the sheet's title.
pub(super) fn split_heading<'a>(lines: &'a [&'a str]) -> (Option<Heading>, &'a [&'a str]) {
    // With no address at all, only a first line of several columns can be a heading.
    let is_wide = lines.first().is_some_and(|line| line.trim().contains(['\t', ',', ';']));
    let first_address = lines.iter().position(|line| line.contains('@')).unwrap_or(usize::from(is_wide));
    let candidates = lines[..first_address].iter().enumerate();
    let candidates = candidates.filter(|(_, line)| line.split(['\t', ',', ';']).any(heads_addresses));
    let readings = candidates
        .flat_map(|(at, line)| DELIMITERS.map(|delimiter| (at, Heading { delimiter, cells: cells(line, delimiter) })));
    let filled = |heading: &Heading| heading.cells.iter().filter(|cell| !cell.is_empty()).count();
    // A title or a row may mention mail too, but has no more cells. Of equals, `max` takes the last.
    match readings.rev().max_by_key(|(_, heading)| (filled(heading), heading.cells.len())) {
        Some((at, heading)) => (Some(heading), &lines[at + 1..]),
        None => (None, lines),
    }
}

/// `None` if these lines are no table.
pub(super) fn read(heading: Option<Heading>, lines: &[&str]) -> Option<Vec<Listed>> {
    match heading.filter(|heading| heading.cells.len() > 1) {
        Some(heading) => Some(read_under(&heading, lines)),
        None => DELIMITERS.into_iter().find(|&delimiter| is_table(lines, delimiter)).map(|it| read_headless(lines, it)),
    }
}

fn heads_addresses(cell: &str) -> bool {
    let folded = typed::folded(&bare(cell));
    WHOLE_HEADINGS.contains(&folded.as_str())
        || folded.split(|c: char| !c.is_alphabetic()).any(|word| HEADING_WORDS.contains(&word))
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter).trim(csv::Trim::All);
    let records = builder.from_reader(text.as_bytes()).into_records();
    records.flatten().map(|record| record.iter().map(str::to_owned).collect()).collect()
}

fn cells(line: &str, delimiter: u8) -> Row {
    let is_open = line.matches('"').count() % 2 == 1;
    rows(&if is_open { line.replace('"', "") } else { line.to_owned() }, delimiter).pop().unwrap_or_default()
}

/// The first address of each row. Any other is the same person's, or somebody's who was not meant.
fn read_under(heading: &Heading, lines: &[&str]) -> Vec<Listed> {
    let text = lines.join("\n");
    // A quoted cell may span lines, but a quote that is never closed must not swallow the rest.
    let rows = match text.matches('"').count() % 2 {
        0 => rows(&text, heading.delimiter),
        _ => lines.iter().map(|line| cells(line, heading.delimiter)).collect(),
    };
    let for_addresses: Vec<bool> = heading.cells.iter().map(|cell| heads_addresses(cell)).collect();
    let read_row = |row: &Row| {
        // Somebody has typed more people below the table.
        if row.iter().all(|cell| cell.contains('@')) && (row.len() == 1 || for_addresses.contains(&false)) {
            return row.iter().flat_map(|cell| line::read(cell)).collect();
        }
        let is_aligned = row.len() == for_addresses.len();
        let mut found = entries(row, |column| !is_aligned || for_addresses[column]);
        let first = found.iter().position(|entry| matches!(entry, Listed::Address { .. })).unwrap_or(0);
        found.drain(..).skip(first).take(1).collect::<Vec<_>>()
    };
    rows.iter().flat_map(read_row).collect()
}

/// Most lines with an address have other cells too, and have it in the same column.
fn is_table(lines: &[&str], delimiter: u8) -> bool {
    let column = |line: &&str| {
        let row = cells(line, delimiter);
        let (first, addresses) = (row.iter().position(|cell| cell.contains('@'))?, line.matches('@').count());
        // `Smith, Ann <ann@example.org>` is no row, nor is a header that was wrapped after a semicolon.
        let may_have_name = delimiter == b'\t' || (delimiter == b';' && first > 0);
        let is_cell = Address::parse(&row[first]).is_some() && (may_have_name || !row[first].contains('<'));
        let has_more = row.iter().any(|cell| !cell.is_empty() && !cell.contains('@'));
        (is_cell && has_more && (addresses == 1 || first > 0)).then_some(first)
    };
    let lines: Vec<&str> = lines.iter().copied().filter(|line| line.contains('@')).collect();
    let columns: Vec<usize> = lines.iter().filter_map(column).collect();
    match delimiter {
        // Nobody types a tab into a list.
        b'\t' => !columns.is_empty(),
        _ => columns.len() > 1 && 2 * columns.len() > lines.len() && columns.iter().all(|&it| it == columns[0]),
    }
}

/// Nothing says what the columns are, so every address counts.
fn read_headless(lines: &[&str], delimiter: u8) -> Vec<Listed> {
    let first_address = lines.iter().position(|line| line.contains('@')).unwrap_or(0);
    let read_line = |(at, text): (usize, &&str)| match cells(text, delimiter) {
        // Somebody has typed more people below the table.
        row if row.len() == 1 && at >= first_address => line::read(text),
        row => entries(&row, |_| true),
    };
    lines.iter().enumerate().flat_map(read_line).collect()
}

/// What is meant as an address in the wanted columns, or else the row as one bad entry.
fn entries(row: &[String], is_wanted: impl Fn(usize) -> bool) -> Vec<Listed> {
    let wanted = row.iter().enumerate().filter(|(column, cell)| is_wanted(*column) && cell.contains('@'));
    let mut found: Vec<_> = wanted.flat_map(|(_, cell)| line::read(cell)).collect();
    found.retain(|entry| !matches!(entry, Listed::Name(_)));
    match found.first_mut() {
        Some(Listed::Address { called, .. }) if called.is_empty() => *called = name_in(row),
        Some(_) => {}
        None => {
            let text = bare(&row.join(" "));
            found.extend((!text.is_empty()).then(|| Listed::Bad(quoted(&text))));
        }
    }
    found
}

fn name_in(row: &[String]) -> String {
    let is_name = |cell: &&String| {
        !cell.contains('@')
            && !cell.starts_with(|c: char| c.is_ascii_digit() || c == '*')
            && cell.contains(char::is_alphabetic)
    };
    // A class or a room has a number, and a person seldom does.
    let name = row.iter().filter(is_name).min_by_key(|cell| cell.contains(|c: char| c.is_ascii_digit()));
    name.map(|cell| quoted(&bare(cell))).unwrap_or_default()
}
