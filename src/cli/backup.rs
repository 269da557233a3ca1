//! `alibi backup` and `alibi restore`.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use alibi_town_hall::{BackupError, back_up};

use super::{serve::prepare_folder, settings::Sources};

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
    #[command(flatten)]
    settings: Sources,
}

pub fn backup(BackupArgs { file, overwrite, settings }: BackupArgs) -> ExitCode {
    report(settings.read().and_then(|settings| {
        let (url, place) = settings.database();
        let rows = finish(back_up(&url, &file, overwrite), &file, &place)?;
        Ok(format!("Saved {rows} rows to {}", file.display()))
    }))
}

pub fn restore(RestoreArgs { file, settings }: RestoreArgs) -> ExitCode {
    report(settings.read().and_then(|settings| {
        let (url, place) = settings.database();
        if settings.database_url.is_none() {
            prepare_folder(settings.data_dir())?;
        }
        let rows = finish(alibi_town_hall::restore(&url, &file), &file, &place)?;
        Ok(format!("Restored {rows} rows from {}", file.display()))
    }))
}

/// An error names whichever of the file and the database is at fault.
fn finish(work: impl Future<Output = Result<u64, BackupError>>, file: &Path, database: &str) -> Result<u64, String> {
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    runtime.block_on(work).map_err(|error| match error {
        BackupError::File(fault) => format!("{}: {fault}", file.display()),
        error => format!("{database}: {error}"),
    })
}

fn report(outcome: Result<String, String>) -> ExitCode {
    match outcome {
        Ok(summary) => {
            println!("{summary}");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        }
    }
}
