//! `alibi reset-password`: the Super Admin's way back in, for whoever has the server's shell.

use alibi_server::reset_super_admin;

use super::{
    output::{CliResult, print},
    settings::Sources,
};

pub async fn run(sources: Sources) -> CliResult {
    let settings = sources.read()?;
    let (url, place) = settings.database_in_use()?;
    if settings.database_url.is_none() && !settings.database_file().is_file() {
        return Err(format!("{place}: there is no database here; name its folder with --data-dir"));
    }
    let reset = reset_super_admin(&url).await.map_err(|error| format!("{place}: {error}"))?;
    let (name, password) = reset.ok_or(format!("{place}: nobody has registered yet, so there is no Super Admin"))?;
    print([
        format!("Sign in as {name} with the password {password}").as_str(),
        "Their other sessions have ended. Choose a password of your own in the profile.",
    ])
}
