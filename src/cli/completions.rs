//! `alibi completions`: the script with which a shell completes commands and flags.

use clap_complete::Shell;

use super::output::{CliResult, print};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> CliResult {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "alibi", &mut script);
    print([String::from_utf8_lossy(&script).trim_end()])
}
