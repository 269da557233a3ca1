//! What the Super Admin has to tell everybody.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulletin {
    /// Rises with each change, from 0 on a site that has never had one.
    pub edition: i64,
    /// Empty when there is none.
    pub announcement: String,
    /// Every clock is held.
    pub maintenance: bool,
}
