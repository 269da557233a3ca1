//! `alibi pack`: tools for whoever writes a language pack.

use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

use alibi_i18n::{Pack, PackLibrary, file::FileError};
use alibi_protocol::{Arg, Message};

use super::output::{CliResult, print};
use crate::assets::BUILT_IN_PACKS;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Loads a pack and lists its warnings by key; exits 0 if it is usable
    Check { file: PathBuf },
    /// Prints one line as a city with this pack would say it
    Say {
        file: PathBuf,
        /// A key of Alibi's or of TWGbot's, such as result.night.text or night.exit.body
        key: String,
        /// The line's variables; `count` also picks the plural form
        #[arg(value_name = "NAME=VALUE", value_parser = variable)]
        variables: Vec<(String, String)>,
        /// Picks the same variant every time
        #[arg(long)]
        seed: Option<u64>,
    },
}

pub fn run(args: Args) -> CliResult {
    let outcome = match args.task {
        Task::Check { file } => load(&file).map(|packs| packs.iter().map(report).collect::<Vec<_>>().join("\n")),
        Task::Say { file, key, variables, seed } => say(&file, &key, variables, seed),
    };
    print([outcome.map_err(|error| error.to_string())?])
}

fn load(file: &Path) -> Result<Vec<Pack>, FileError> {
    PackLibrary::new(BUILT_IN_PACKS, None).try_file(file)
}

fn report(pack: &Pack) -> String {
    let standing = match (pack.active, &pack.card) {
        (false, _) => "switched off by lang.active",
        (true, None) => "not listed",
        (true, Some(_)) => "listed",
    };
    let fallback = pack.extends.as_ref().map(|parent| format!(", falls back to {parent}")).unwrap_or_default();
    let warnings: String = pack.warnings.iter().map(|warning| format!("warning: {warning}\n")).collect();
    format!("{warnings}{}: usable, {standing}{fallback}", pack.table.name)
}

fn say(file: &Path, key: &str, variables: Vec<(String, String)>, seed: Option<u64>) -> Result<String, FileError> {
    let mut message = Message::new(&key.trim().to_lowercase());
    for (name, value) in variables {
        let number = value.trim().parse().ok().filter(|_| name == "count");
        message = message.with(&name, number.map_or(Arg::Text(value), Arg::Number));
    }
    let lot = seed.unwrap_or_else(|| RandomState::new().hash_one(key));
    let line = load(file)?.iter().find_map(|pack| pack.say(&message, lot));
    let cause = || format!("{key}: neither this pack nor those that it falls back to have such a line");
    line.map(|prose| prose.to_string()).ok_or_else(|| FileError::new(&file.display().to_string(), cause()))
}

fn variable(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("a variable is given as name=value, such as killed=Ann")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}
