//! `alibi schedule`: prints the coming dawns and dusks.

use std::time::SystemTime;

use alibi_i18n::{DEFAULT, PackLibrary, Translator};
use alibi_protocol::{Half, Millis, Problem, Schedule};
use alibi_server::calendar::{Calendar, parse, written};

use super::output::{CliResult, print};
use crate::assets::BUILT_IN_PACKS;

#[derive(clap::Args)]
pub struct Args {
    /// An IANA time zone, such as Europe/Zagreb
    #[arg(long)]
    zone: String,
    /// Dawn and dusk, such as 09:00-20:00 or 9am-8pm; repeat it for more cycles a day
    #[arg(long, value_name = "DAWN-DUSK", required = true)]
    cycle: Vec<String>,
    /// The weekdays on which a dawn comes, such as mon-fri or sat,sun
    #[arg(long, default_value = "daily")]
    days: Vec<String>,
    /// A day off, such as 2027-03-29 or 2027-12-24..2027-12-26; it may be repeated
    #[arg(long, value_name = "DATE")]
    off: Vec<String>,
    /// Prints what comes after this moment; one without an offset is read in the zone [default: now]
    #[arg(long, value_name = "MOMENT")]
    from: Option<String>,
    /// How many boundaries to print
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(0..=1_000_000))]
    count: u32,
}

pub fn run(args: Args) -> CliResult {
    let (calendar, from) = read(&args).map_err(|(flag, problem)| {
        let words = PackLibrary::new(BUILT_IN_PACKS, None).table_or_default(DEFAULT);
        format!("{flag}: {}", Translator::plain(&words).say(&problem.message))
    })?;
    print(calendar.after(from).take(args.count as usize).map(|boundary| {
        let name = if boundary.ends == Half::Day { "dusk" } else { "dawn" };
        let utc = written(boundary.at, "UTC", "%Y-%m-%dT%H:%M:%SZ");
        format!("{name} {utc}  {}", written(boundary.at, &args.zone, "%a %H:%M %Z"))
    }))
}

/// A problem comes with the flag that it concerns.
fn read(args: &Args) -> Result<(Calendar, Millis), (&'static str, Problem)> {
    let at = |flag| move |problem| (flag, problem);
    let schedule = Schedule {
        zone: args.zone.clone(),
        cycles: args.cycle.iter().map(|cycle| parse::cycle(cycle)).collect::<Result<_, _>>().map_err(at("--cycle"))?,
        weekdays: parse::weekdays(&args.days.join(",")).map_err(at("--days"))?,
        days_off: parse::dates(&args.off.join(",")).map_err(at("--off"))?,
    };
    let calendar = Calendar::new(&schedule).map_err(|problem| match problem.field.as_deref() {
        Some("zone") => ("--zone", problem),
        Some("weekdays") => ("--days", problem),
        Some("days_off") => ("--off", problem),
        _ => ("--cycle", problem),
    })?;
    let from = match &args.from {
        Some(from) => parse::moment(from, &args.zone).map_err(at("--from"))?,
        None => SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Millis),
    };
    Ok((calendar, from))
}
