use alibi_protocol::{Message, Mix, RoleId, Slot};
use alibi_web::game::share;

const DOCTOR: RoleId = RoleId::new("doctor");
const SEER: RoleId = RoleId::new("seer");
const MAFIA: RoleId = RoleId::new("mafia");

fn slots(roles: &[RoleId]) -> Vec<Slot> {
    roles.iter().map(|&role| role.into()).collect()
}

fn number(key: &str, number: usize) -> Message {
    Message::new(key).with("number", number)
}

fn between(least: usize, most: usize) -> Message {
    Message::new("ui.game.rules.between").with("least", least).with("most", most)
}

#[test]
fn citizens_fill_the_seats_that_a_certain_mix_leaves() {
    let mix = Mix { slots: slots(&[MAFIA, MAFIA, SEER]), ..Mix::default() };
    assert_eq!(share(&mix, 7, MAFIA), number("ui.game.rules.dealt", 2));
    assert_eq!(share(&mix, 7, RoleId::CITIZEN), number("ui.game.rules.dealt", 4));
}

#[test]
fn lists_and_draws_give_each_role_a_range() {
    let mix = Mix {
        slots: slots(&[MAFIA]),
        lists: vec![slots(&[MAFIA]), slots(&[MAFIA, SEER])],
        draws: vec![vec![DOCTOR, RoleId::CITIZEN], vec![DOCTOR]],
        ..Mix::default()
    };
    assert_eq!(share(&mix, 9, MAFIA), number("ui.game.rules.dealt", 2));
    assert_eq!(share(&mix, 9, SEER), number("ui.game.rules.up_to", 1));
    assert_eq!(share(&mix, 9, DOCTOR), between(1, 2));
    assert_eq!(share(&mix, 9, RoleId::CITIZEN), between(4, 6));
}
