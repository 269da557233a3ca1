//! Migrates the language packs that were uploaded to release 0.1.0.
//!
//! That release guessed UTF-16, and repaired YAML each time it read a file. An upload that relied on either is rewritten
//! once as plain UTF-8. Any other is left as it is.

use alibi_i18n::file::decode;
use base64::prelude::{BASE64_STANDARD, Engine};
use sqlx::{AnyConnection, query, query_as};

/// The last migration of that release.
pub(super) const NEEDED_UP_TO: i64 = 1;

pub(super) async fn migrate_packs(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let rows: Vec<(String, String)> = query_as("SELECT file, content FROM packs").fetch_all(&mut *connection).await?;
    for (file, content) in rows {
        if let Some(text) = BASE64_STANDARD.decode(content).ok().and_then(|bytes| rewritten(&file, &bytes)) {
            let update = query("UPDATE packs SET content = $1 WHERE file = $2");
            update.bind(BASE64_STANDARD.encode(text)).bind(file).execute(&mut *connection).await?;
        }
    }
    Ok(())
}

fn rewritten(file: &str, bytes: &[u8]) -> Option<String> {
    let missing_mark: &[u8] = match bytes {
        [0, _, ..] => b"\xfe\xff",
        [_, 0, ..] => b"\xff\xfe",
        _ => b"",
    };
    let text = decode(file, &[missing_mark, bytes].concat()).ok()?.replace("\r\n", "\n").replace('\r', "\n");
    let repaired = repaired(text.trim_start_matches('\u{feff}'));
    (!missing_mark.is_empty() || !repaired.lines().eq(text.lines())).then_some(repaired)
}

/// Indents with spaces, and blanks the fences of a Markdown code block.
fn repaired(text: &str) -> String {
    let tabs_only = !text.lines().any(|line| line.trim_start_matches('\t').starts_with(' '));
    let repair = |line: &str| {
        let content = line.trim_start_matches([' ', '\t', '\u{a0}']);
        let indent = line[..line.len() - content.len()].replace('\u{a0}', " ");
        let indent = if tabs_only { indent.replace('\t', "  ") } else { indent };
        let mark = if content.starts_with('-') { Some(0) } else { content.find(':') };
        match mark.map(|at| content.split_at(at + 1)) {
            _ if line.starts_with("```") => "\n".to_owned(),
            Some((key, rest)) if rest.starts_with('\u{a0}') => format!("{indent}{key} {}\n", rest.trim_start()),
            _ => format!("{indent}{content}\n"),
        }
    };
    text.lines().map(repair).collect()
}
