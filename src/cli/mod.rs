//! The command line.

mod backup;
mod completions;
mod count;
mod log;
mod output;
mod pack;
mod rehearsal;
mod reset_password;
mod scenario;
mod schedule;
mod serve;
mod settings;
mod setups;
mod signals;
mod simulate;

use std::{env, ffi::OsString, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand, error::ContextKind};

/// Mafia and Werewolf in the browser, where no screen proves anything.
#[derive(Parser)]
#[command(name = "alibi", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Runs the site (the default)
    Serve(serve::Args),
    /// Plays a scripted game on the real engine
    Scenario(scenario::Args),
    /// Prints the coming dawns and dusks of a calendar
    Schedule(schedule::Args),
    /// Plays many games among bots, and says how often each team wins
    Simulate(simulate::Args),
    /// Lists the named set-ups
    Setups(setups::Args),
    /// Checks a language pack, or says one of its lines
    Pack(pack::Args),
    /// Saves the whole site to a file, even while it is served
    Backup(backup::BackupArgs),
    /// Fills an empty database, of either kind, from a backup
    Restore(backup::RestoreArgs),
    /// Gives the Super Admin a new password, and prints it
    ResetPassword(settings::Sources),
    /// Prints the script with which a shell completes these commands
    Completions(completions::Args),
}

/// Flags may also stand before their command, as in `alibi --data-dir d backup f`.
fn parse(mut words: Vec<OsString>) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(&words).or_else(|error| {
        let late = error.get(ContextKind::InvalidSubcommand).map(ToString::to_string);
        let late = late.filter(|name| CliCommand::has_subcommand(name));
        let Some(at) = late.and_then(|name| words.iter().skip(1).position(|word| *word == *name)) else {
            return Err(error);
        };
        words[1..=at + 1].rotate_right(1);
        Cli::try_parse_from(words)
    })
}

pub fn run() -> ExitCode {
    let cli = parse(env::args_os().collect()).unwrap_or_else(|error| error.exit());
    // The tools begin an error with the file or the flag at fault, where an editor looks for it.
    let on_site = |done: output::CliResult| done.map_err(|cause| format!("error: {cause}"));
    let done = match cli.command.unwrap_or(CliCommand::Serve(cli.serve)) {
        CliCommand::Serve(args) => on_site(output::block_on(serve::run(args))),
        CliCommand::Backup(args) => on_site(output::block_on(backup::backup(args))),
        CliCommand::Restore(args) => on_site(output::block_on(backup::restore(args))),
        CliCommand::ResetPassword(sources) => on_site(output::block_on(reset_password::run(sources))),
        CliCommand::Scenario(args) => return output::exit_code(scenario::run(args)),
        CliCommand::Schedule(args) => schedule::run(args),
        CliCommand::Simulate(args) => simulate::run(args),
        CliCommand::Setups(args) => setups::run(args),
        CliCommand::Pack(args) => pack::run(args),
        CliCommand::Completions(args) => completions::run(args, Cli::command()),
    };
    output::exit_code(done.map(|()| ExitCode::SUCCESS))
}
