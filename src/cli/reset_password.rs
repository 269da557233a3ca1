//! `alibi reset-password`: the Super Admin's way back in, for whoever has the server's shell.

use std::process::ExitCode;

use alibi_town_hall::reset_super_admin;

use super::settings::Sources;

pub fn run(sources: Sources) -> ExitCode {
    match reset(sources) {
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

fn reset(sources: Sources) -> Result<(String, String), String> {
    let settings = sources.read()?;
    let (url, place) = settings.database();
    if settings.database_url.is_none() && !settings.database_file().is_file() {
        return Err(format!("{place}: there is no database here; name its folder with --data-dir"));
    }
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    let reset = runtime.block_on(reset_super_admin(&url)).map_err(|error| format!("{place}: {error}"))?;
    reset.ok_or(format!("{place}: nobody has registered yet, so there is no Super Admin"))
}
