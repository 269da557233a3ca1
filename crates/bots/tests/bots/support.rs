//! What several files of tests start from.

use std::sync::{Arc, LazyLock};

use alibi_bots::{
    scenario::{Scenario, setup_from_flags},
    simulation::{BotLevel, Simulation},
};
use alibi_i18n::{PackLibrary, StringTable};
use alibi_protocol::*;

pub fn words() -> Arc<StringTable> {
    static WORDS: LazyLock<Arc<StringTable>> = LazyLock::new(|| {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../lang/default")).unwrap();
        let texts: Vec<_> = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let files: Vec<_> = texts.iter().map(|text| ("default.yml", text.as_str())).collect();
        PackLibrary::new(&files, None).table_or_default("default")
    });
    WORDS.clone()
}

pub fn scenario(text: &str) -> Scenario {
    Scenario::parse("test.yml", text.as_bytes(), &words()).unwrap()
}

pub fn slots(roles: &str) -> Vec<Slot> {
    roles.split_whitespace().map(|role| RoleId::new(role).into()).collect()
}

pub fn simulation(rules: &str, roles: &str, options: &str, level: BotLevel) -> Simulation {
    let setup = setup_from_flags(rules, &[options.to_owned()], Some(roles)).unwrap();
    let Deal::List(seats) = &setup.deal else { panic!("roles were given") };
    Simulation::new(&setup, seats.len(), level, 1).unwrap()
}
