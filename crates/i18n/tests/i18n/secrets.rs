//! The wording of a result tells nothing that the result does not.

use alibi_i18n::{StringTable, Translator};
use alibi_protocol::{Arg, Entry, Message, RoleId, Seat, Turn, Value};

use crate::support::*;

/// The sentence with the names taken out.
fn wording(table: &StringTable, entry: &Entry) -> Vec<String> {
    translator(table).entry(entry).spans.into_iter().filter(|span| !span.strong).map(|span| span.text).collect()
}

/// Groups of private results that differ only in whom they name, as a true one and a forged one might.
fn look_alikes() -> Vec<Vec<Entry>> {
    let about = |kind: &str, name: &str, value: Value| {
        Seat::all(4).map(|seat| entry(kind, &[("target", Value::Seat(Some(seat))), (name, value.clone())])).collect()
    };
    let flags = [("investigation", "mafia"), ("observation", "mafia"), ("protection", "saved")];
    let flags =
        flags.into_iter().flat_map(|(kind, name)| [true, false].map(|flag| about(kind, name, Value::Flag(flag))));
    let visions = ["citizen", "mafia", "witch"].map(|id| about("vision", "role", Value::Role(Some(RoleId::new(id)))));
    let trails = [seats(&[]), seats(&[2])].map(|visited| about("tracking", "visited", visited));
    flags.chain(visions).chain(trails).collect()
}

#[test]
fn in_every_pack_a_results_variant_does_not_depend_on_whom_it_names() {
    let many = pack("result.investigation: {mafia: [a, b, c, d], text: [e, f, g, h]}").table;
    let shipped = SHIPPED.cards().into_iter().map(|card| table(&card.name));
    for table in shipped.chain([many, try_pack(GHOSTS).unwrap().table]) {
        for (group, turn) in look_alikes().iter().flat_map(|group| Turn(7).so_far().map(move |turn| (group, turn))) {
            let wordings: Vec<_> =
                group.iter().map(|entry| wording(&table, &Entry { turn, ..entry.clone() })).collect();
            assert!(wordings.iter().all(|it| *it == wordings[0]), "{}: {wordings:?}", table.name);
        }
    }
}

#[test]
fn a_result_that_is_told_in_the_chat_reads_as_in_the_feed_for_every_reader() {
    for (city, reader) in SHIPPED.cards().iter().flat_map(|card| READERS.map(|reader| (&card.name, reader))) {
        let (interface, narration) = (table(reader), SHIPPED.narration(city, reader));
        let translator = Translator { interface: &interface, ..translator(&narration) };
        for entry in look_alikes().concat() {
            let news = Message::new("notice.news").with("news", Arg::Result(entry.clone()));
            assert_eq!(translator.say(&news).to_string(), translator.entry(&entry).to_string(), "{city} {reader}");
        }
    }
}

#[test]
fn no_part_of_a_result_comes_from_the_interface() {
    let (werewolf, german) = (table("werewolf"), table("de"));
    for entry in look_alikes().concat() {
        assert_eq!(
            Translator { interface: &german, ..translator(&werewolf) }.entry(&entry),
            translator(&werewolf).entry(&entry)
        );
    }
}
