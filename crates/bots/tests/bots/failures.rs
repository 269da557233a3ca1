//! The ending says why a choice failed.

use alibi_protocol::Setback::{self, *};

use crate::support::scenario;

/// Why each action failed, by seat. Five Citizens, v to z, join the `seats`.
fn failures(seats: &str, steps: &[&str]) -> Vec<Option<Setback>> {
    let citizens = "v: citizen, w: citizen, x: citizen, y: citizen, z: citizen";
    let file = scenario(&format!("seats: {{{seats}, {citizens}}}\nsteps:\n- {}\n", steps.join("\n- ")));
    let run = file.run(0);
    assert_eq!(run.failures, [""; 0]);
    run.game().secrets().0.deeds.iter().map(|action| action.failure).collect()
}

const KILL: &str = "{seat: a, do: kill, target: x}";

#[test]
fn an_attack_that_counted_names_what_stopped_it() {
    let night = |seats, step| failures(seats, &["dusk", KILL, step, "dawn"]);
    assert_eq!(night("a: mafia, b: doctor", "{seat: b, do: protect, target: y}"), [None, None]);
    assert_eq!(night("a: mafia, b: doctor", "{seat: b, do: protect, target: x}"), [Some(Protected), None]);
    assert_eq!(night("a: mafia, b: blocker", "{seat: b, do: block, target: a}"), [Some(Blocked), None]);
    let split = night("a: mafia, b: mafia, c: mafia", "{seat: [b, c], do: kill, target: y}");
    assert_eq!(split, [Some(NotAgreed), None, None]);
}

#[test]
fn a_blocked_question_and_a_shot_at_the_immune_say_so() {
    let steps = ["dusk", "{seat: b, do: investigate, target: a}", "{seat: c, do: block, target: b}", "dawn"];
    assert_eq!(failures("a: mafia, b: detective, c: blocker", &steps), [Some(Blocked), None]);
    let shot = scenario(
        "seats: {a: mafia, b: vigilante, c: citizen, d: citizen}\nimmune: [a]\nsteps:\n- {seat: b, do: shoot, target: a}",
    );
    assert_eq!(shot.run(0).game().secrets().0.deeds[0].failure, Some(Immune));
}

#[test]
fn a_void_action_names_its_own_cause() {
    let seats = "a: mafia, b: detective";
    let cover = ["dusk", "{seat: x, as: detective, do: investigate, target: a}", "dawn"];
    assert_eq!(failures(seats, &cover), [Some(NotTheirRole)]);
    let lynched = ["{seat: a, do: vote, target: b}", "dusk", "{seat: b, do: investigate, target: a}", "dawn"];
    assert_eq!(failures(seats, &lynched), [None, Some(Dead)]);
    assert_eq!(failures("a: mafia, b: fugitive", &["{seat: b, do: vote, target: x}", "dusk"]), [Some(NoVote)]);
}
