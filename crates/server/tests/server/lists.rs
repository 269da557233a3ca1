//! Lists of people, as they are really pasted.

use alibi_server::{Listed, read_list};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// `address|called` for an address, `@name` for a name and `!text` for a bad entry.
fn read(text: &str) -> Vec<String> {
    let short = |listed| match listed {
        Listed::Address { address, called } if called.is_empty() => address,
        Listed::Address { address, called } => format!("{address}|{called}"),
        Listed::Name(name) => format!("@{name}"),
        Listed::Bad(text) => format!("!{text}"),
    };
    read_list(text).into_iter().map(short).collect()
}

fn addresses(text: &str) -> Vec<String> {
    let address = |listed| if let Listed::Address { address, .. } = listed { Some(address) } else { None };
    read_list(text).into_iter().filter_map(address).collect()
}

#[test]
fn lists_from_mail_programs_spreadsheets_and_fingers_are_understood() {
    let cases: &[(&str, &[&str])] = &[
        ("a@x.org, B@X.ORG;c@x.org\r\n\r\nd@x.org e@x.org.", &["a@x.org", "b@x.org", "c@x.org", "d@x.org", "e@x.org"]),
        ("\u{feff}Email\r\na@x.org\r\nb@x.org\r\n", &["a@x.org", "b@x.org"]),
        ("To: \"Smith, Ann\" <a@x.org>, Bob Jones <b@x.org>,", &["a@x.org|Smith, Ann", "b@x.org|Bob Jones"]),
        ("Smith, Ann <a@x.org>; Jones, Bob <b@x.org>", &["a@x.org|Smith, Ann", "b@x.org|Jones, Bob"]),
        ("Smith, Ida <i@x.org>", &["i@x.org|Smith, Ida"]),
        ("Smith, Ida <i@x.org>, de la Cruz, Bo <b@x.org>", &["i@x.org|Smith, Ida", "b@x.org|de la Cruz, Bo"]),
        ("Smith, Ida <i@x.org>\nJones, Bob <b@x.org>\nChen", &["i@x.org|Smith, Ida", "b@x.org|Jones, Bob", "@Chen"]),
        ("@Chen, Ida <i@x.org>, Dalia, \"Bob\" <b@x.org>", &["@Chen", "i@x.org|Ida", "@Dalia", "b@x.org|Bob"]),
        ("Name;Email;Form\nAnn;a@x.org;7b\nJones, Bob;b@x.org;8a", &["a@x.org|Ann", "b@x.org|Jones, Bob"]),
        ("7b\ta@x.org\tJones, Ann", &["a@x.org|Jones, Ann"]),
        ("```csv\nAnn,\"7b; 8a\",a@x.org\nBob,8a,b@x.org\n```", &["a@x.org|Ann", "b@x.org|Bob"]),
        ("Name\tE-mail\tTeam\nAnn\ta@x.org\tSales\n7\tb@x.org\tBob", &["a@x.org|Ann", "b@x.org|Bob"]),
        ("\"Ann\",\"a@x.org\"\n\"Jones, Bob\",\"b@x.org\"", &["a@x.org|Ann", "b@x.org|Jones, Bob"]),
        ("a@x.org (Smith, Ann), mailto:b@x.org", &["a@x.org|Smith, Ann", "b@x.org"]),
        ("Ann [mailto:a@x.org]\n- b@x.org\n'c@x.org' <c@x.org>", &["a@x.org|Ann", "b@x.org", "c@x.org"]),
        ("\"old@x.org\" <new@x.org>", &["new@x.org"]),
        ("Ann <a@x.org> Bob <b@x.org>", &["a@x.org|Ann", "b@x.org|Bob"]),
        ("o'neil+games@x.org，b＠x.org\u{200b}", &["o'neil+games@x.org", "b@x.org"]),
        ("Željko <z@münchen.example>", &["z@xn--mnchen-3ya.example|Željko"]),
        ("Chen, @Dalia; a@x.org\n李明", &["@Chen", "@Dalia", "a@x.org", "@李明"]),
        ("1. a@x.org\n2) Bob <b@x.org>\n3.c@x.org", &["a@x.org", "b@x.org|Bob", "3.c@x.org"]),
        (
            "sep=;\nClass 7b\nName;Email;Form\nAnn;a@x.org;7b\nBob;;7b\n;;\nCy;c@x.org;7b",
            &["a@x.org|Ann", "!Bob 7b", "c@x.org|Cy"],
        ),
        ("a@x.org\nb@x.org\nChen, Dalia", &["a@x.org", "b@x.org", "@Chen", "@Dalia"]),
        ("Class 7b,,\nAutumn term,,\n,,\nName,Email,Form\nAnn,a@x.org,7b", &["a@x.org|Ann"]),
        ("Guests\nEmail\na@x.org\nChen", &["a@x.org", "@Chen"]),
        ("Ann,a@x.org,7b,late\nBob,b@x.org\nCy,,8a", &["a@x.org|Ann", "b@x.org|Bob", "!Cy 8a"]),
        ("Name,Email,Parent\nAnn,a@x.org,p@x.org\nBob\n@Chen\nTotal,2", &["a@x.org|Ann", "!Bob", "@Chen", "!Total 2"]),
        ("Name,Email,Form\nAnn,,7b", &["!Ann 7b"]),
        ("Name,Email,Form\n,a@x.org,7b", &["a@x.org"]),
        (" ,; \n\t", &[]),
    ];
    for (text, expected) in cases {
        assert_eq!(read(text), *expected, "{text:?}");
    }
}

#[test]
fn a_contacts_export_gives_the_first_address_of_each_row_and_no_account() {
    let cases: &[(&str, &[&str])] = &[
        (
            "First Name,Last Name,Notes,Labels,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Label,E-mail 2 - Value\r\n\
             Ann,Smith,,* myContacts,* Home,a@x.org,Work,ann@work.org\r\n\
             Bob,Jones,\"Met through z@x.org,\r\nChen\",* myContacts,* Home,b@x.org ::: bob@y.org,,\r\n\
             Cy,,Ask y@x.org,,,,,\r\n\
             Di,Lee,,,,,Work,d@x.org",
            &["a@x.org|Ann", "b@x.org|Bob", "!Cy Ask y@x.org", "d@x.org|Di"],
        ),
        (
            "\"Vorname\";\"E-Mail-Adresse\";\"E-Mail 2: Adresse\"\n\"Ann\";\"a@x.org\";\"ann@work.org\"",
            &["a@x.org|Ann"],
        ),
        (
            "Email list,,\nName,Primary Email,Twitter\nBob,no email,\nAnn,a@x.org,@ann",
            &["!Bob no email", "a@x.org|Ann"],
        ),
        (
            "Name,Email\n\"Ann,a@x.org\nSmith, Bob,b@x.org\nc@x.org, d@x.org",
            &["a@x.org|Ann", "b@x.org|Smith", "c@x.org", "d@x.org"],
        ),
        // With no heading that we know, no address can be told from another.
        (
            "Ime,Prezime,Pošta,Druga\nAnn,Smith,a@x.org,p@x.org\nBob,Jones,b@x.org,",
            &["!Ime Prezime Pošta Druga", "a@x.org|Ann", "p@x.org", "b@x.org|Bob"],
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(read(text), *expected, "{text:?}");
    }
}

#[test]
fn a_name_below_a_table_is_refused_unless_it_is_marked_as_an_account() {
    let text = "Class 7b\nAnn;a@x.org\nBob;b@x.org\nChen\n@Dalia";
    assert_eq!(read(text), ["!Class 7b", "a@x.org|Ann", "b@x.org|Bob", "!Chen", "@Dalia"]);
}

#[test]
fn a_separator_inside_a_name_parts_nobody_and_one_after_it_does() {
    assert_eq!(read("\"Smith; Ann\" <a@x.org>; Chen"), ["a@x.org|Smith; Ann", "@Chen"]);
    assert_eq!(read("Chen, \"Smith, Ann\" <a@x.org>"), ["@Chen", "a@x.org|Smith, Ann"]);
    assert_eq!(read("Chen,\nDalia,\nAnn <a@x.org>"), ["@Chen", "@Dalia", "a@x.org|Ann"]);
    assert_eq!(read("Bob <b@x.org>; Lee,\nDi <d@x.org>"), ["b@x.org|Bob", "d@x.org|Lee, Di"]);
    assert_eq!(read("Smith, Ann (Sales, North) <a@x.org>"), ["a@x.org|Smith, Ann (Sales, North)"]);
}

#[test]
fn an_entry_copied_from_a_mail_is_one_person() {
    for (text, expected) in [
        ("Cy <cy@x.org<mailto:cy@x.org>>", "cy@x.org|Cy"),
        ("Cy <Cy@x.org <mailto:cy@x.org>>;", "cy@x.org|Cy"),
        ("cy@x.org<mailto:cy@x.org>", "cy@x.org"),
        ("[cy@x.org](mailto:cy@x.org)", "cy@x.org"),
        ("Smith, Ann, PhD <a@x.org>", "a@x.org|Smith, Ann, PhD"),
        ("Smith, Ann [mailto:a@x.org]", "a@x.org|Smith, Ann"),
        ("\"Ann \\\"Red, or Rusty\\\" Smith\" <a@x.org>", "a@x.org|Ann \"Red, or Rusty\" Smith"),
        ("\"Ann @ home, Inc\" <a@x.org>", "a@x.org"),
    ] {
        assert_eq!(read(text), [expected], "{text:?}");
    }
    let wrapped = "To: Bob <b@x.org>; Smith, Ann\n <a@x.org>; Lee,\n Di <d@x.org>";
    assert_eq!(read(wrapped), ["b@x.org|Bob", "a@x.org|Smith, Ann", "d@x.org|Lee, Di"]);
}

#[test]
fn a_bad_entry_is_named_and_costs_no_other() {
    for bad in
        ["a@", "@x.org", "a@x", "a@@x.org", "a@x..org", "a b @x.org", "Ann <a.x.org>", "<a b@x.org>", "a@1.2.3.4"]
    {
        assert_eq!(read(&format!("b@x.org, {bad}, c@x.org")), ["b@x.org", &format!("!{bad}"), "c@x.org"]);
    }
    assert_eq!(addresses("\"Ann <a@x.org>, (Bob <b@x.org>, Cy <c@x.org"), ["a@x.org", "b@x.org", "c@x.org"]);
}

/// An address, and one of the ways to write it.
fn written() -> impl Strategy<Value = (String, String)> {
    let address = "[a-z0-9]{1,6}([._+-][a-z0-9]{1,4})?@[a-z]{1,6}\\.(org|co\\.uk)";
    (address, "[A-ZÁŽ][a-zé]{2,6}( [A-Z][a-z]{2,6})?", 0..7).prop_map(|(address, name, way)| {
        let written = match way {
            0 => address.to_uppercase(),
            1 => format!("{name} <{address}>"),
            2 => format!("\"{name}, Jr\" <{address}>"),
            3 => format!("{address} ({name})"),
            4 => format!("mailto:{address}"),
            5 => format!("<{address}>"),
            _ => address.clone(),
        };
        (address, written)
    })
}

#[test]
fn the_longest_run_of_spaces_and_quotes_costs_no_other_entry() {
    let text = format!("{}x{}\na@x.org", " ".repeat(14_000), "„".repeat(14_000));
    assert_eq!(addresses(&text), ["a@x.org"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_address_comes_out_whatever_stands_between(
        entries in prop::collection::vec((written(), "(, ?|; ?|\n|\r\n|\t| ,\n)", "([^@＠﹫\u{0}]{0,12}\n)?"), 1..12),
    ) {
        let text: String = entries.iter().map(|((_, written), gap, junk)| format!("{written}{gap}{junk}")).collect();
        let expected: Vec<_> = entries.into_iter().map(|((address, _), ..)| address).collect();
        prop_assert_eq!(addresses(&text), expected, "{:?}", text);
    }

    #[test]
    fn a_mail_programs_list_reads_back_with_its_names_and_no_stray_account(
        people in prop::collection::vec(("([A-ZŽ][a-zé]{2,6}, )?[A-Z][a-z]{2,6}", "[a-z]{1,6}@[a-z]{1,6}\\.org", any::<bool>()), 1..8),
        gap in ", |,|; |;|\n|\r\n|,\r\n|\r",
        (lead, end) in ("\u{feff}?(To: |  )?", "( |\r\n|\n\n)?"),
    ) {
        let written = |(name, address, in_quotes): &(String, String, bool)| match in_quotes {
            true => format!("\"{name}\" <{address}>"),
            false => format!("{name}  <{}>", address.to_uppercase()),
        };
        let text = format!("{lead}{}{end}", people.iter().map(written).collect::<Vec<_>>().join(&gap));
        let expected: Vec<_> = people.iter().map(|(name, address, _)| format!("{address}|{name}")).collect();
        prop_assert_eq!(read(&text), expected, "{:?}", text);
    }

    #[test]
    fn whatever_is_pasted_an_address_is_safe_in_a_header_and_reads_as_itself(
        text in "([a-zA-Z]{1,3}@[a-z]{1,3}\\.org|[<>\"“”()@,;:'\\\\ \t\r\n%.]|\\PC){0,40}",
    ) {
        for address in addresses(&text) {
            prop_assert!(address.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>,;\"".contains(&byte)), "{}", address);
            prop_assert_eq!(addresses(&address), [address]);
        }
    }
}
