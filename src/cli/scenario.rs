//! `alibi scenario`: plays a scripted game on the real engine.

use std::{path::PathBuf, process::ExitCode};

use alibi_bots::scenario::{Scenario, read_custom_roles};
use alibi_i18n::{DEFAULT, PackLibrary, file};

use super::output::{CliResult, print};
use crate::assets::BUILT_IN_PACKS;

#[derive(clap::Args)]
pub struct Args {
    /// A scenario in YAML
    file: PathBuf,
    /// A YAML file of custom roles, which the scenario may then seat
    #[arg(long, value_name = "FILE")]
    custom: Option<PathBuf>,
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

pub fn run(args: Args) -> CliResult<ExitCode> {
    let words = PackLibrary::new(BUILT_IN_PACKS, None).table_or_default(DEFAULT);
    let name = args.file.display().to_string();
    let custom = args.custom.as_ref().map(|path| read_custom_roles(&path.display().to_string(), &file::bytes(path)?));
    let custom = custom.transpose().map_err(|error| error.to_string())?.unwrap_or_default();
    let scenario = file::bytes(&args.file).and_then(|bytes| Scenario::parse_with(&name, &bytes, &words, &custom));
    let scenario = scenario.map_err(|error| error.to_string())?;

    let mut status = ExitCode::SUCCESS;
    print((0..args.runs).map(|run| {
        let seed = args.seed.wrapping_add(run);
        let run = scenario.run(seed);
        let about = scenario.about.as_deref().unwrap_or(&name);
        for failure in &run.failures {
            eprintln!("{name}:{failure} (seed {seed})");
            status = ExitCode::FAILURE;
        }
        if args.json { run.json().to_string() } else { format!("{about} (seed {seed})\n{}", run.narration(&words)) }
    }))?;
    Ok(status)
}
