//! `alibi reset-password`: the Super Admin's way back in, for whoever has the server's shell.

use std::{path::PathBuf, process::ExitCode};

use alibi_town_hall::{reset_super_admin, sqlite_url};

use super::settings::Settings;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: Settings,
    /// The TOML file that `alibi serve` is given
    #[arg(long, env = "ALIBI_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

pub fn run(args: Args) -> ExitCode {
    match reset(args) {
        Ok((name, password)) => {
            println!("Sign in as {name} with the password {password}");
            println!("Their other sessions have ended. Choose a password of your own in the profile.");
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(2)
        }
    }
}

fn reset(Args { settings, config }: Args) -> Result<(String, String), String> {
    let settings = match &config {
        Some(file) => settings.or_file(file)?,
        None => settings,
    };
    let file = settings.data_dir().join("alibi.db");
    let (url, place) = match settings.database_url {
        // It may hold a password.
        Some(url) => (url, "--database-url".to_owned()),
        None if file.is_file() => (sqlite_url(&file), file.display().to_string()),
        None => return Err(format!("{}: there is no database here; name its folder with --data-dir", file.display())),
    };
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    let reset = runtime.block_on(reset_super_admin(&url)).map_err(|error| format!("{place}: {error}"))?;
    reset.ok_or(format!("{place}: nobody has registered yet, so there is no Super Admin"))
}
