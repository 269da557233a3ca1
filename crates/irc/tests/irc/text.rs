use alibi_irc::text::{BOLD, CaseMapping, ITALIC, is_nick, split};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn a_cut_falls_on_a_space_and_bold_goes_on_after_it() {
    assert_eq!(split("> ", "one \x02two three\x02 four", 12), ["> one \x02two", "> \x02three\x02", "> four"]);
}

#[test]
fn names_fold_as_the_network_says() {
    let fold = |name| CaseMapping::named(name).fold("Ann[\\]~É");
    assert_eq!([fold("ascii"), fold("strict-rfc1459"), fold("rfc1459")], ["ann[\\]~É", "ann{|}~É", "ann{|}^É"]);
}

#[test]
fn a_nick_names_one_user() {
    assert!(is_nick("Ann|away"));
    assert!(!["", "ann,bob", "#channel", "ann bob", "$*", "ann\r\n", ":ann"].into_iter().any(is_nick));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn lines_fit_lose_nothing_and_hold_no_control(text in "[a-cé狼🐺 \r\n\\x00-\\x03\\x1d]{0,600}", most in 30_usize..400) {
        let lines = split("<Ann> ", &text, most);
        let letters = |text: &str| text.replace(|c: char| c.is_control() || c == ' ', "");
        for line in &lines {
            prop_assert!(line.len() <= most && line.starts_with("<Ann> "), "{line:?}");
            prop_assert!(!line.contains(|c: char| c.is_control() && c != BOLD && c != ITALIC), "{line:?}");
        }
        prop_assert_eq!(lines.iter().map(|line| letters(&line[6..])).collect::<String>(), letters(&text));
    }
}
