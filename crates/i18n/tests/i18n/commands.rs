//! Reading the chat box.

use alibi_i18n::StringTable;
use alibi_i18n::commands::{ChatCommand, ParsedLine, complete, help, intents, read};
use alibi_protocol::{AbilityId, RoleId};
use proptest::prelude::*;

use crate::support::*;

fn act(ability: &str, target: &str) -> ChatCommand {
    ChatCommand::Act { ability: AbilityId::new(ability), target: target.to_owned() }
}

fn refusal(line: &str, table: &StringTable) -> String {
    match read(line, table) {
        ParsedLine::Unknown(message) => english(&message),
        other => panic!("{line:?} was read as {other:?}"),
    }
}

#[test]
fn every_command_is_read() {
    for (line, order) in [
        ("!start", ChatCommand::Start),
        ("!join", ChatCommand::Join),
        ("!vote Ann because", act("vote", "Ann because")),
        ("!vote: @Ann", act("vote", "@Ann")),
        ("!abstain this time", ChatCommand::Abstain),
        ("!votes", ChatCommand::Votes),
        ("!see ann", act("see", "ann")),
        ("!bring  justice against ann", act("shoot", "ann")),
        ("!save!", act("save", "!")),
        ("!protect ann", act("protect", "ann")),
        ("!block ann", act("block", "ann")),
        ("!track ann", act("track", "ann")),
        ("!stab ann", act("stab", "ann")),
        ("!moretime", ChatCommand::MoreTime(None)),
        ("!moretime 45", ChatCommand::MoreTime(Some(45))),
        ("!moretime +2 MIN", ChatCommand::MoreTime(Some(120))),
        ("!moretime 1:30", ChatCommand::MoreTime(Some(90))),
        ("!resign", ChatCommand::Resign),
        ("!langs", ChatCommand::Langs),
        ("!lang werewolf", ChatCommand::Lang("werewolf".to_owned())),
        ("!plugins", ChatCommand::Plugins),
        ("!plugin", ChatCommand::Plugins),
        ("!plugin seer", ChatCommand::Plugin("seer".to_owned())),
        ("!invite", ChatCommand::Invite),
        ("!help", ChatCommand::Help),
        ("!ready", ChatCommand::Ready),
        ("!unvote", ChatCommand::Cancel(None)),
        ("!cancel !see", ChatCommand::Cancel(Some(AbilityId::new("see")))),
    ] {
        assert_eq!(read(line, &table("default")), ParsedLine::Command(order), "{line}");
    }
}

#[test]
fn a_command_typed_carelessly_still_works() {
    for line in [" !SEE ann", "! see ann", "/see ann", "！ｓｅｅ\u{3000}ann", "!!see ann", "\u{200b}!sée\tann\r\n"]
    {
        assert_eq!(read(line, &table("default")), ParsedLine::Command(act("see", "ann")), "{line}");
    }
}

#[test]
fn a_misspelt_command_is_answered_and_never_posted() {
    let table = table("default");
    for line in ["!se ann", "!seeann", "!ese ann", "1see ann", ".see ann", "¡see ann", "\\see ann", "hi\n!see ann"] {
        assert_eq!(refusal(line, &table), "Not posted. Did you mean !see?", "{line}");
    }
    assert!(refusal("!xyzzy", &table).contains("Type !help"));
    for line in ["!moretime soon", "!moretime -5", "!moretime 0", "!moretime 99999999999", "!moretime 4000000000m"] {
        assert_eq!(refusal(line, &table), "Say how many seconds, as in !moretime 60.");
    }
}

#[test]
fn ordinary_chat_is_no_command() {
    for line in [
        "see ann run",
        "!!!",
        "!?",
        "...see you",
        "1. see who votes",
        "type !vote ann",
        "¡Vamos!",
        "¡Vote a Ana!",
        ":/",
    ] {
        assert_eq!(read(line, &table("default")), ParsedLine::Chat(line.to_owned()));
    }
}

#[test]
fn a_packs_words_are_literals_and_replace_the_usual_ones() {
    let ghosts = try_pack(GHOSTS).unwrap().table;
    assert_eq!(read("!Hold a séance for ann", &ghosts), ParsedLine::Command(act("see", "ann")));
    assert_eq!(read("!c++ ann", &ghosts), ParsedLine::Command(act("see", "ann")));
    assert_eq!(read("!banish ann", &ghosts), ParsedLine::Command(act("vote", "ann")));
    assert_eq!(refusal("!see ann", &ghosts), "Not posted. Did you mean !hold a seance for?");
    refusal("!ccc ann", &ghosts);
}

#[test]
fn the_longest_word_wins_and_a_word_used_twice_is_a_warning() {
    let pack = pack("command: {vote: go, see: '!go look', help: go, save: '...'}");
    assert_eq!(read("!go look ann", &pack.table), ParsedLine::Command(act("see", "ann")));
    assert_eq!(read("!go lookout", &pack.table), ParsedLine::Command(act("vote", "lookout")));
    assert_eq!(warned(&pack), ["command.help", "command.save"]);
}

#[test]
fn an_inherited_word_gives_way_to_a_packs_own() {
    let pack = pack("command.protect: block\nvigilante.command: STAB");
    assert_eq!(warned(&pack), [""; 0]);
    for (word, ability) in [("block", "protect"), ("hinder", "block"), ("stab", "shoot"), ("knife", "stab")] {
        assert_eq!(read(&format!("!{word} ann"), &pack.table), ParsedLine::Command(act(ability, "ann")));
    }
    assert!(english(&help(&pack.table, &[AbilityId::new("stab")])[1]).starts_with("!knife name"));
}

#[test]
fn a_translation_or_a_theme_has_its_own_words_for_abilities() {
    for (pack, lines) in [
        ("es-lobo", ["!bloquear ann", "!rastrear ann", "!apunalar ann"]),
        ("de-werwolf", ["!blockieren ann", "!verfolgen ann", "!erstechen ann"]),
        ("starship", ["!confine ann", "!trace ann", "!stab ann"]),
    ] {
        let orders = ["block", "track", "stab"].map(|ability| ParsedLine::Command(act(ability, "ann")));
        assert_eq!(lines.map(|line| read(line, &table(pack))), orders, "{pack}");
    }
}

#[test]
fn completion_offers_words_and_then_names() {
    let (table, town) = (table("default"), names(&["Ann", "Ángel", "Big Al", "Bob"]));
    let lines = |line| complete(line, &table, &town).into_iter().map(|offer| offer.line).collect::<Vec<_>>();
    assert_eq!(lines("!")[..2], ["!vote ", "!help "]);
    assert_eq!(lines("!VO"), ["!vote ", "!votes "]);
    assert_eq!(lines("!see a"), ["!see Ann", "!see Ángel", "!see Big Al"]);
    assert_eq!(lines("!see ").len(), 4);
    for line in ["hello", "!see Bob", "!help a", "!save "] {
        assert_eq!(lines(line), [""; 0], "{line}");
    }
}

#[test]
fn help_has_the_packs_words_and_only_the_citys_abilities() {
    let ghosts = try_pack(GHOSTS).unwrap().table;
    let lines = help(&ghosts, &["vote", "shoot"].map(AbilityId::new));
    let text: String = lines.iter().map(|line| english(line) + "\n").collect();
    assert!(["!banish name", "!ring name", "!begin:", "!moretime"].iter().all(|word| text.contains(word)), "{text}");
    assert!(text.contains("!ring name: fire your one shot now"), "{text}");
    assert!(!text.contains("!protect"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_slip_turns_a_secret_command_into_chat_in_any_pack(
        lead in "[ \t\u{a0}\u{200b}\u{feff}]{0,2}[!！/]{1,2} ?",
        word in "see|save|kill|protect|investigate|vote|block|track|stab",
        (at, cut, slip) in (0..3_usize, 0..2_usize, "\\PC?"),
        rest in "( \\PC{0,12})?",
    ) {
        let line = format!("{lead}{}{slip}{}{rest}", &word[..at], &word[at + cut..]);
        for card in SHIPPED.cards() {
            prop_assert!(!matches!(read(&line, &table(&card.name)), ParsedLine::Chat(_)));
        }
    }

    #[test]
    fn a_line_that_starts_with_a_letter_is_posted_as_typed(line in "[a-zA-Zé李]\\PC{0,30}") {
        prop_assert_eq!(read(&line, &table("default")), ParsedLine::Chat(line.trim().to_owned()));
    }

    #[test]
    fn every_word_of_every_pack_reads_the_same_in_any_case_and_spacing(
        (pack, word) in any::<(prop::sample::Index, prop::sample::Index)>(),
        capitals: [bool; 7],
        (lead, gap, end) in ("\u{feff}?[ \t]{0,2}[!！/] ?", "[ \t\u{a0}\u{3000}]{1,3}", "[ \t]{0,2}(\r?\n)?"),
    ) {
        let table = table(&pack.get(&SHIPPED.cards()).name);
        let words: Vec<_> = table.under("command.").flat_map(|(_, words)| words).collect();
        let word = word.get(&words);
        let plain = read(&format!("!{word}"), &table);
        prop_assert!(matches!(plain, ParsedLine::Command(_)), "{word}: {plain:?}");
        let case = |(c, &capital): (char, &bool)| if capital { c.to_uppercase().to_string() } else { c.to_string() };
        let typed: String = word.chars().zip(capitals.iter().cycle()).map(case).collect();
        prop_assert_eq!(read(&format!("{lead}{}{end}", typed.replace(' ', &gap)), &table), plain);
    }

    #[test]
    fn every_way_to_write_a_span_reads_back(minutes in 1..60_u32, seconds in 0..60_u32, unit in " ?(m|min|MINUTES|min\\.)") {
        let (table, all) = (table("default"), minutes * 60 + seconds);
        for (typed, span) in [(format!("{all}"), all), (format!("+{all} s"), all), (format!("{minutes}:{seconds:02}"), all), (format!("{minutes}{unit}"), minutes * 60)] {
            prop_assert_eq!(read(&format!("!moretime {typed}"), &table), ParsedLine::Command(ChatCommand::MoreTime(Some(span))));
        }
    }

    #[test]
    fn no_line_panics_a_reader(
        pack: prop::sample::Index,
        line in "(?s)[!/¡1]?(see|vote|moretime|cancel|lang|bring|i am|not|ann|mafia|[0-9]{1,11}|[ :,@!ßİﬁ\u{301}\u{200d}]|.){0,12}",
    ) {
        let table = table(&pack.get(&SHIPPED.cards()).name);
        if let ParsedLine::Chat(text) = read(&line, &table) {
            prop_assert_eq!(text, line.trim());
        }
        let roles = ["mafia", "seer"].map(RoleId::new);
        _ = (complete(&line, &table, &NAMES), intents(&line, &table, &NAMES, &roles, &[]));
    }

    #[test]
    fn every_completion_is_a_command(line in "[!！] ?(see |vo|shoot @|b)?\\PC?") {
        let table = table("default");
        for offer in complete(&line, &table, &NAMES) {
            prop_assert!(matches!(read(&offer.line, &table), ParsedLine::Command(_)), "{offer:?}");
        }
    }
}
