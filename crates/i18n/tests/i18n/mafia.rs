//! The voice of the default theme.

use alibi_protocol::{Faction, RoleId, Seat, Value};

use crate::support::*;

const NEWS: [&str; 6] = ["lynch", "night", "shot", "rescue", "departure", "victory"];

#[test]
fn mafia_has_variants_wherever_werewolfs_news_has_them_and_each_is_short_enough_to_say() {
    let werewolf = table("werewolf");
    for language in ["default", "de", "es"] {
        let mafia = table(language);
        let is_news = |key: &str| NEWS.iter().any(|kind| key.starts_with(&format!("result.{kind}.")));
        let varied = werewolf.under("").filter(|(key, all)| all.len() > 1 && (is_news(key) || key.ends_with("_opens")));
        let varied: Vec<_> = varied.map(|(key, _)| key).collect();
        assert!(varied.len() > 10, "{varied:?}");
        for key in varied {
            let variants = mafia.variants(key, None);
            assert!(variants.len() > 1, "{language}: {key}");
            assert!(variants.iter().all(|line| line.split(' ').count() <= 22), "{language}: {variants:?}");
        }
    }
}

#[test]
fn no_other_theme_inherits_mafias_remarks() {
    for (language, themes) in [
        ("default", ["werewolf", "starship"]),
        ("de", ["de-werwolf", "de-starship"]),
        ("es", ["es-lobo", "es-starship"]),
    ] {
        let mafia = table(language);
        for (theme, table) in themes.map(|theme| (theme, table(theme))) {
            for (key, variants) in mafia.under("").filter(|(key, _)| !key.starts_with("bot.")) {
                let is_told = key.starts_with("result.") || key.ends_with("_opens");
                if (is_told && (variants.len() > 1 || key.contains(".named")))
                    || (key.contains(".notice") && key.starts_with("role."))
                {
                    assert_ne!(table.variants(key, None), variants, "{theme}: {key}");
                }
            }
        }
    }
}

#[test]
fn a_pack_that_rewords_a_card_inherits_no_notice_for_it() {
    let notice = |text, role| translator(&pack(text).table).role_notice(RoleId::new(role), &[]).is_some();
    assert!(notice("", "citizen"));
    assert!(!notice("role.citizen.about: Swab the deck.", "citizen"));
    assert!(notice("role.citizen.about: Swab the deck.", "mafia"));
}

#[test]
fn the_ending_names_the_mafia_if_there_were_any() {
    let (table, victory) = (table("default"), entry("victory", &[("team", Value::Team(Some(Faction::TOWN)))]));
    let end = |mafia: &[Seat]| translator(&table).final_entry(&victory, mafia).to_string();
    assert_eq!(end(&[Seat(1)]), "The name in the file was Bob. The enemies of the town are beaten. The town wins.");
    assert!(end(&[Seat(1), Seat(2)]).starts_with("The names in the file were Bob and Cy. "));
    assert_eq!(end(&[]), "The enemies of the town are beaten. The town wins. Even the rain lets up.");
}
