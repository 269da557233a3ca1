//! `alibi simulate`: many games among bots, on the real engine and on all cores.

use std::path::PathBuf;

use alibi_bots::{
    scenario::{read_custom_roles, setup_from_flags, with_flags},
    simulation::{BotLevel, Simulation, Statistics},
};
use alibi_engine::setups;
use alibi_i18n::{DEFAULT, PackLibrary, Translator, file};
use alibi_protocol::{Deal, Message, Setup, Winner};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{
    count,
    output::{CliResult, print},
};
use crate::assets::BUILT_IN_PACKS;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("seats").required(true).multiple(true))]
pub struct Args {
    /// mafia or werewolf
    #[arg(long, default_value = "mafia")]
    rules: String,
    /// A named set-up, with its own rules and head count. `alibi setups` lists them
    #[arg(long, value_name = "ID", group = "seats", conflicts_with_all = ["rules", "roles", "custom"])]
    setup: Option<String>,
    /// A YAML file of custom roles, which --roles may then name
    #[arg(long, value_name = "FILE", requires = "roles")]
    custom: Option<PathBuf>,
    /// Such as citizen=7,mafia=2
    #[arg(long, group = "seats")]
    roles: Option<String>,
    /// Alone, it uses the automatic deal. With --roles, Citizens take the seats that are left. A --setup scales to it
    #[arg(long, value_name = "N", group = "seats")]
    players: Option<usize>,
    /// Such as first_phase=day. It may be given many times
    #[arg(long = "option", value_name = "NAME=VALUE")]
    options: Vec<String>,
    /// How everybody plays
    #[arg(long, value_enum, ignore_case = true, default_value_t = Bots::Random)]
    bots: Bots,
    /// How the town plays, in place of --bots
    #[arg(long, value_name = "BOTS", value_enum, ignore_case = true)]
    town: Option<Bots>,
    /// How the mafia and lone killers play, in place of --bots
    #[arg(long, value_name = "BOTS", value_enum, ignore_case = true)]
    mafia: Option<Bots>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = count::up_to(1_000_000_000))]
    games: u64,
    /// The same seed gives the same answer, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// One for each core, unless given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Prints one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Bots {
    /// The textbook model: all vote for one resident drawn by lot, and no ability is used but the killers'
    Random,
    /// Each seat draws its own vote and targets
    PerSeat,
    /// The bots that play in cities
    Smart,
}

impl From<Bots> for BotLevel {
    fn from(bots: Bots) -> Self {
        match bots {
            Bots::Random => Self::Random,
            Bots::PerSeat => Self::PerSeat,
            Bots::Smart => Self::Smart,
        }
    }
}

pub fn run(args: Args) -> CliResult {
    let tally = play(&args, &simulation(&args)?)?;
    print([if args.json { as_json(&tally) } else { as_table(&tally) }])
}

/// The set-up and the head count.
fn setup(args: &Args) -> Result<(Setup, usize), String> {
    if let Some(id) = &args.setup {
        return named_setup(args, id);
    }
    let mut setup = setup_from_flags(&args.rules, &[], None)?;
    if let Some(path) = &args.custom {
        let custom = file::bytes(path).and_then(|bytes| read_custom_roles(&path.display().to_string(), &bytes));
        setup.custom = custom.map_err(|error| error.to_string())?;
    }
    let setup = with_flags(setup, &args.options, args.roles.as_deref())?;
    let listed = if let Deal::List(seats) = &setup.deal { seats.len() } else { 0 };
    match args.players.unwrap_or(listed) {
        players if players < listed => Err(format!("--players: {players} is fewer than the {listed} seats in --roles")),
        players => Ok((setup, players)),
    }
}

fn named_setup(args: &Args, id: &str) -> Result<(Setup, usize), String> {
    let Some(named) = setups::find(&id.trim().to_lowercase().replace(['_', ' '], "-")) else {
        let ids: Vec<String> = setups::all().into_iter().map(|named| named.id).collect();
        return Err(format!("--setup: there is no set-up `{id}`. These exist: {}", ids.join(", ")));
    };
    let (players, fewest) = (args.players.unwrap_or(named.players), named.setup.options.fewest_players.into());
    if !(fewest..=named.most_players).contains(&players) {
        return Err(format!("--players: {} is for {fewest} to {} players", named.id, named.most_players));
    }
    Ok((with_flags(named.setup, &args.options, None)?, players))
}

fn simulation(args: &Args) -> Result<Simulation, String> {
    let (setup, players) = setup(args)?;
    let mut simulation = Simulation::new(&setup, players, args.bots.into(), args.seed).map_err(|faults| {
        let words = PackLibrary::new(BUILT_IN_PACKS, None).table_or_default(DEFAULT);
        let translator = Translator { custom: &setup.custom, ..Translator::plain(&words) };
        let causes: Vec<_> =
            faults.into_iter().map(|fault| translator.say(&Message::from(fault)).to_string()).collect();
        let flag = match args {
            Args { roles: Some(_), .. } => "--roles",
            Args { players: Some(_), .. } => "--players",
            _ => "--setup",
        };
        format!("{flag}{}: {}", if args.options.is_empty() { "" } else { " with --option" }, causes.join(" "))
    })?;
    simulation.town = args.town.unwrap_or(args.bots).into();
    simulation.mafia = args.mafia.unwrap_or(args.bots).into();
    Ok(simulation)
}

/// The bar is drawn on standard error, and only when that is a terminal.
fn play(args: &Args, simulation: &Simulation) -> Result<Statistics, String> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left");
    let bar = ProgressBar::new(args.games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let tally = simulation.play_in_parallel(args.games, args.threads.map(usize::from), |games| bar.inc(games));
    bar.finish_and_clear();
    tally.map_err(|error| format!("--threads: {error}"))
}

fn as_json(tally: &Statistics) -> String {
    let Statistics { games, wins, dealt, lengths } = tally;
    let (town_wins, mafia_wins) = (tally.won_by(Winner::TOWN), tally.won_by(Winner::MAFIA));
    let town_interval = tally.interval(town_wins);
    json!({
        "games": games, "town_wins": town_wins, "mafia_wins": mafia_wins, "wins": wins, "dealt": dealt,
        "town_interval": town_interval, "days": lengths,
    })
    .to_string()
}

/// `serial_killer` is "Serial killer".
fn in_words(winner: Winner) -> String {
    let (first, rest) = winner.as_str().split_at(1);
    first.to_uppercase() + &rest.replace('_', " ")
}

fn as_table(tally: &Statistics) -> String {
    let row = |what: String, games: u64| {
        let (low, high) = tally.interval(games);
        let [share, low, high] = [tally.share(games), low, high].map(|share| 100.0 * share);
        format!("{what:<20}{games:>10}{share:>8.2}%   {low:.2}% to {high:.2}%")
    };
    let mut lines = vec![format!("{:<20}{:>10}{:>9}   95% interval", "", "Games", "Share")];
    let others = tally.wins.keys().copied().filter(|it| ![Winner::TOWN, Winner::MAFIA, Winner::DRAW].contains(it));
    let winners = [Winner::TOWN, Winner::MAFIA].into_iter().chain(others);
    lines.extend(winners.map(|winner| row(format!("{} wins", in_words(winner)), tally.won_by(winner))));
    lines.extend(tally.wins.get(&Winner::DRAW).map(|&games| row("Draws".into(), games)));
    let unfinished = tally.games - tally.wins.values().sum::<u64>();
    lines.extend((unfinished > 0).then(|| row("Never ended".into(), unfinished)));
    let by_chance = tally.dealt.iter().filter(|&(_, games)| (1..tally.games).contains(games));
    lines.extend(by_chance.map(|(role, &games)| row(format!("Dealt a {role}"), games)));
    lines.push(format!(
        "Days: {} at the median, and {} to {} in four games of five",
        tally.days(50),
        tally.days(10),
        tally.days(90)
    ));
    lines.join("\n")
}
