//! What bots make of a lobby's set-up.

use alibi_protocol::{CityId, Forecast, Proposal, RoleId};

calls! {
    MeterCalls {
        /// Without `players` it goes by who is in the lobby.
        fn forecast(id: CityId, players: Option<usize>) -> Forecast = "forecast";
        fn balance(id: CityId, players: usize, allowed: Vec<RoleId>) -> Proposal = "balance";
    }
}
