//! The tests of bots, simulations and scenario files. The rules themselves are stated in `scenarios/`.

#[path = "../../benches/bots/catalogues.rs"]
mod catalogues;
mod chance;
mod conduct;
mod failures;
mod first_day;
mod made_up;
#[path = "../../benches/bots/marathon.rs"]
mod marathon;
#[path = "../../benches/bots/options.rs"]
mod options;
#[path = "../../../covers/tests/shared/random.rs"]
mod random;
mod random_city;
#[path = "../../../covers/tests/shared/random_inputs.rs"]
mod random_inputs;
mod replays;
mod rulebook;
mod scenario_files;
mod scenarios;
mod setups;
mod simulations;
mod support;
