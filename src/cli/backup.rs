//! `alibi backup` and `alibi restore`.

use std::path::{Path, PathBuf};

use alibi_server::Time;
use alibi_store::{BackupError, RestoreOptions, Restored, back_up, describe_database};

use super::{
    output::{CliResult, print},
    settings::Sources,
};

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The file to write
    file: PathBuf,
    /// Replace an earlier backup of that name
    #[arg(long)]
    overwrite: bool,
    #[command(flatten)]
    settings: Sources,
}

#[derive(clap::Args)]
pub struct RestoreArgs {
    /// A file that `alibi backup` wrote
    file: PathBuf,
    /// Send the mail and reminders that were queued. For a move, when the old site has not run since the backup
    #[arg(long)]
    send_queued: bool,
    #[command(flatten)]
    settings: Sources,
}

pub async fn backup(BackupArgs { file, overwrite, settings }: BackupArgs) -> CliResult {
    let settings = settings.read()?;
    let (url, place) = settings.database_in_use()?;
    let rows = back_up(&url, &file, overwrite, Some(&settings.packs_folder())).await;
    let rows = rows.map_err(|error| describe_error(error, &file, &place))?;
    print([format!("Saved {rows} rows to {}, from {}", file.display(), describe_database(&url))])
}

pub async fn restore(RestoreArgs { file, send_queued, settings }: RestoreArgs) -> CliResult {
    let settings = settings.read()?;
    let (url, place) = settings.database();
    if settings.database_url.is_none() {
        settings.prepare_folder()?;
    }
    let packs = settings.packs_folder();
    let how = RestoreOptions { sent_until: (!send_queued).then(|| Time::real().now()), packs: Some(&packs) };
    let restored = alibi_store::restore(&url, &file, how).await;
    let Restored { rows, mails_held } = restored.map_err(|error| describe_error(error, &file, &place))?;
    if settings.database_url.is_none() {
        settings.note_database();
    }
    let done = format!("Restored {rows} rows from {}, into {}", file.display(), describe_database(&url));
    let held = format!("Queued mails that are held, since they may have been sent: {mails_held}. See /admin/mail.");
    print([done].into_iter().chain((mails_held > 0).then_some(held)))
}

/// Names whichever of the file and the database is at fault.
fn describe_error(error: BackupError, file: &Path, database: &str) -> String {
    match error {
        BackupError::File(fault) => format!("{}: {fault}", file.display()),
        error => format!("{database}: {error}"),
    }
}
