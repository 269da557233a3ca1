//! `alibi scenario`: plays a scripted game on the real engine.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use alibi_lang::{DEFAULT, Library, yaml};
use alibi_rules::scenario::Scenario;

use crate::server::BUILT_IN_PACKS;

#[derive(clap::Args)]
pub struct Args {
    /// A scenario in YAML
    file: PathBuf,
    /// The seed of the first run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Plays it this many times, with seeds N to N+K-1
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    runs: u64,
    /// Prints one line of JSON for each run
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> ExitCode {
    let words = Library::new(BUILT_IN_PACKS, None).table_or_default(DEFAULT);
    let name = args.file.display().to_string();
    let scenario = match yaml::bytes(&args.file).and_then(|bytes| Scenario::parse(&name, &bytes, &words)) {
        Ok(scenario) => scenario,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::from(2);
        }
    };

    let mut status = ExitCode::SUCCESS;
    for seed in (0..args.runs).map(|run| args.seed.wrapping_add(run)) {
        let run = scenario.run(seed);
        let about = scenario.about.as_deref().unwrap_or(&name);
        let text =
            if args.json { run.json().to_string() } else { format!("{about} (seed {seed})\n{}", run.story(&words)) };
        for failure in &run.failures {
            eprintln!("{name}:{failure} (seed {seed})");
            status = ExitCode::FAILURE;
        }
        // A reader such as `head` may have gone already.
        if writeln!(io::stdout(), "{text}").is_err() {
            break;
        }
    }
    status
}
