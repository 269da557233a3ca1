//! What the admin pages read and do.

mod browse;
mod bulletin;
mod cities;
mod dashboard;
mod deed;
mod log;
mod officer;
mod packs;
mod reports;
mod spreadsheet;
mod users;

pub use browse::{Browse, Paged};
pub(crate) use bulletin::Noticeboard;
pub use cities::{CityEdit, CityFile, CityRow, Clearance, Secrets, Sitter};
pub use dashboard::{Counts, Dashboard};
pub(crate) use deed::Deed;
pub use log::AuditRow;
pub use officer::{Officer, read_timestamp, timestamp};
pub(crate) use reports::Filing;
pub use reports::{Evidence, Report, ReportState, Testimony};
pub use spreadsheet::spreadsheet;
pub use users::{CreditRow, GrantRow, UserRow};

/// Somebody, or some city, that a page can link to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Named {
    /// Empty when there is nothing to link to.
    pub id: String,
    pub name: String,
}
