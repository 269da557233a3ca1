//! Names in the scripts that people write them in.

use crate::support::*;

#[tokio::test]
async fn a_name_is_kept_as_typed_unless_it_is_ornamental_or_hides_something() {
    let site = Site::new().await;
    let kept = ["علی\u{200c}رضا", "ශ්\u{200d}රී", "น้\u{e33}ฝน", "ຄ\u{eb3}", "Ար\u{587}", "Mª José", "ㅋㅋ"];
    let changed = [("Ａｎｎ", "Ann"), ("𝐁𝐨𝐛", "Bob"), ("C\u{200d}y\u{202e}", "Cy"), ("Zoe\u{308}", "Zoë")];
    for (typed, shown) in kept.map(|name| (name, name)).into_iter().chain(changed) {
        assert_eq!(site.services.accounts.visit(&site.guest(typed).await).account.unwrap().name, shown);
    }
}

#[tokio::test]
async fn a_joiner_or_another_spelling_of_a_vowel_makes_no_second_account() {
    let site = Site::new().await;
    let stranger = site.stranger().await;
    for (name, twin) in [("علی\u{200c}رضا", "علیرضا"), ("ค\u{e33}", "ค\u{e4d}\u{e32}")] {
        site.user(name).await;
        assert_eq!(
            refused(site.services.accounts.register(&stranger, twin, PASSWORD).await),
            "problem.name_looks_taken"
        );
        site.services.accounts.sign_in(&stranger, twin, PASSWORD).await.unwrap();
    }
}
