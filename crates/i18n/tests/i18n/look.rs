//! The frame and the pictures of a theme's cards.

use crate::support::*;

const WOLF: &str = "look.pictures.mafia";

#[test]
fn a_theme_looks_the_same_in_every_language() {
    for (theme, look) in [
        ("default", [None, None]),
        ("werewolf", [Some("forest"), Some("werewolf")]),
        ("starship", [Some("hull"), Some("alien-stare")]),
    ] {
        for reader in READERS {
            let table = SHIPPED.narration(theme, reader);
            assert_eq!([table.get("look.frame"), table.get(WOLF)], look, "{theme} for {reader}");
        }
    }
}

#[test]
fn a_translation_may_swap_a_picture_of_its_own() {
    let pack = pack("lang.extends: de\nlang.translates: werewolf\nlook.pictures.mafia: ghost");
    assert_eq!(pack.warnings, []);
    assert_eq!([WOLF, "look.pictures.citizen"].map(|key| pack.table.get(key)), [Some("ghost"), Some("farmer")]);
}

#[test]
fn a_look_that_alibi_lacks_is_a_warning_and_the_inherited_one_stays() {
    let lines = "lang.extends: werewolf\nlook.frame: gold\n\
                 look.pictures: {mafia: ../x, seer: [ghost, cat], dragon: cat}";
    let pack = pack(lines);
    assert_eq!(warned(&pack), ["look.frame", "look.pictures.dragon", WOLF, "look.pictures.seer"]);
    let look = ["look.frame", WOLF, "look.pictures.seer"].map(|key| pack.table.get(key));
    assert_eq!(look, [Some("forest"), Some("werewolf"), None]);
}
