//! Exporting a list as CSV.

/// Writes CSV in which no cell can be read as a formula. The byte order mark makes Excel read it as UTF-8.
pub fn spreadsheet(rows: impl Iterator<Item = Vec<String>>) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    builder.quote_style(csv::QuoteStyle::Always).terminator(csv::Terminator::CRLF).flexible(true);
    let mut writer = builder.from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        // Writing to memory does not fail.
        _ = writer.write_record(row.iter().map(|cell| escape_formula(cell)));
    }
    writer.into_inner().unwrap_or_default()
}

/// Some spreadsheets split at semicolons or tabs whatever the quotes say, so a cell may begin after any of them.
fn escape_formula(cell: &str) -> String {
    let (mut safe, mut may_begin) = (String::with_capacity(cell.len()), true);
    for letter in cell.chars() {
        if may_begin && "=+-@＝＋－＠".contains(letter) {
            safe.push('\'');
        }
        safe.push(letter);
        may_begin = ",;\t\r\n".contains(letter) || (may_begin && (letter.is_whitespace() || letter == '"'));
    }
    safe
}
