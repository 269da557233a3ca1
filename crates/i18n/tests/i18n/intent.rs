//! What bots make of people's lines.

use alibi_i18n::commands::{ChatIntent, intents, likeliest_language};
use alibi_protocol::{Faction, RoleId, Seat};

use crate::support::*;

const NAMES: [&str; 4] = ["Bob", "Basil", "Basil 2", "Željka"];

fn heard(pack: &str, line: &str) -> String {
    let name = |seat: Seat| NAMES[seat.index()];
    let tell = |intent| match intent {
        ChatIntent::Claim(role) => format!("is {role}"),
        ChatIntent::Mention(seat) => format!("names {}", name(seat)),
        ChatIntent::Verdict { about, team, checked } => {
            let verb = if team == Faction::MAFIA { "blames" } else { "clears" };
            format!("{verb} {}{}", name(about), if checked { "!" } else { "" })
        }
    };
    let roles = ["citizen", "detective", "seer", "mafia"].map(RoleId::new);
    let found = intents(line, &table(pack), &NAMES.map(String::from), &roles, &[]);
    found.into_iter().map(tell).collect::<Vec<_>>().join(", ")
}

#[test]
fn claims_results_and_opinions_are_read_as_people_type_them() {
    for (pack, line, meant) in [
        ("default", "I’m the DETECTIVE. I checked bob, he is mafia", "is detective, blames Bob!"),
        ("default", "im detective and zeljka is clean", "is detective, clears Željka"),
        ("default", "vote basil 2", "blames Basil 2"),
        ("default", "Bob and Basil are sus; I trust Željka", "blames Bob, blames Basil, clears Željka"),
        ("default", "Bob isn't mafia", "clears Bob"),
        ("default", "I don't trust @Bob", "blames Bob"),
        ("werewolf", "Bob is a wolf!", "blames Bob"),
        ("starship", "I am the scanner, eject Bob", "is seer, blames Bob"),
        ("es", "Soy detective. Investigué a Bob: culpable.", "is detective, blames Bob!"),
        ("de", "Bob ist nicht verdächtig", "clears Bob"),
    ] {
        assert_eq!(heard(pack, line), meant, "{line}");
    }
}

#[test]
fn a_line_is_understood_in_any_language_whatever_its_speaker_reads() {
    for (line, meant) in [
        ("I am the Seer. I checked Bob, he is a wolf", "is seer, blames Bob!"),
        ("Ich bin die Seherin. Bob ist ein Wolf", "is seer, blames Bob"),
        ("Bob ist kein Wolf", "clears Bob"),
        ("Bob is not a wolf", "clears Bob"),
        ("Bob no es un lobo", "clears Bob"),
        ("No doubt Bob is a wolf", "blames Bob"),
    ] {
        for speaker in READERS {
            let tables = SHIPPED.hearing_tables("werewolf", speaker);
            let tables: Vec<_> = tables.iter().map(AsRef::as_ref).collect();
            assert_eq!(heard(&likeliest_language(line, &tables).unwrap().name, line), meant, "{speaker}: {line}");
        }
    }
}

#[test]
fn what_is_doubtful_is_no_claim_and_no_verdict() {
    for (line, meant) in [
        ("I am not the Detective", ""),
        ("I am sure Bob is Detective", "names Bob"),
        ("is Bob mafia?", "names Bob"),
        ("hello Bob, I am not mafia", "names Bob"),
        ("not Bob", ""),
        ("Bobby is guilty", ""),
        ("?!.", ""),
    ] {
        assert_eq!(heard("default", line), meant, "{line}");
    }
}
