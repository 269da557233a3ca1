//! `alibi setups`: lists the named set-ups.

use alibi_engine::setups;
use alibi_protocol::{Mix, NamedSetup, RoleId, Slot};
use serde_json::json;

use super::output::{CliResult, print};

#[derive(clap::Args)]
pub struct Args {
    /// Prints one line of JSON for each
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> CliResult {
    let line = |named: NamedSetup| {
        let NamedSetup { id, players, most_players, setup } = &named;
        let (fewest, mix) = (setup.options.fewest_players, alibi_engine::mix(setup, *players));
        if args.json {
            let (rules, options) = (setup.preset, setup.options);
            return json!({
                "id": id, "players": players, "fewest_players": fewest, "most_players": most_players, "rules": rules,
                "options": options, "mix": mix,
            })
            .to_string();
        }
        format!("{id:<21}{players:>2} players ({fewest} to {most_players}): {}", seats(&mix, *players))
    };
    print(setups::all().into_iter().map(line))
}

/// In the words of `--roles`, as far as they are certain.
fn seats(mix: &Mix, players: usize) -> String {
    let mut parts = counted(&mix.slots);
    let lists: Vec<String> = mix.lists.iter().map(|list| counted(list).join(" + ")).collect();
    parts.extend((!lists.is_empty()).then(|| format!("one of ({})", lists.join(" | "))));
    parts.extend((!mix.draws.is_empty()).then(|| format!("{} drawn by lot", mix.draws.len())));
    parts.extend(match players - mix.seats() {
        _ if !lists.is_empty() => Some(format!("the rest {}", RoleId::CITIZEN)),
        0 => None,
        plain => Some(format!("{}={plain}", RoleId::CITIZEN)),
    });
    parts.join(", ")
}

fn counted(slots: &[Slot]) -> Vec<String> {
    let name = |run: &[Slot]| match run.len() {
        1 => run[0].role.to_string(),
        count => format!("{}={count}", run[0].role),
    };
    slots.chunk_by(|one, other| one.role == other.role).map(name).collect()
}
