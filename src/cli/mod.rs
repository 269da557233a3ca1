//! The command line.

mod backup;
mod completions;
mod count;
mod log;
mod pack;
mod rehearsal;
mod reset_password;
mod scenario;
mod schedule;
mod serve;
mod settings;
mod simulate;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Mafia and Werewolf in the browser, where no screen proves anything.
#[derive(Parser)]
#[command(name = "alibi", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Runs the site (the default)
    Serve(serve::Args),
    /// Plays a scripted game on the real engine
    Scenario(scenario::Args),
    /// Prints the coming dawns and dusks of a calendar
    Schedule(schedule::Args),
    /// Plays many games among bots, and says how often each team wins
    Simulate(simulate::Args),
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

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Scenario(args) => scenario::run(args),
        Command::Schedule(args) => schedule::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Pack(args) => pack::run(args),
        Command::Backup(args) => backup::backup(args),
        Command::Restore(args) => backup::restore(args),
        Command::ResetPassword(sources) => reset_password::run(sources),
        Command::Completions(args) => completions::run(args, Cli::command()),
    }
}
