//! `alibi completions`: the script with which a shell completes commands and flags.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap_complete::Shell;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> ExitCode {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "alibi", &mut script);
    // A reader such as `head` may have gone already.
    _ = io::stdout().write_all(&script);
    ExitCode::SUCCESS
}
