//! The SQL behind the admin pages.

mod audit;
mod cities;
mod log;
mod report_names;
mod reports;
mod site;
mod users;

pub use audit::AuditEntry;
pub use cities::CityRow;
pub use log::AuditRow;
pub use reports::{Evidence, NewReport, Report, ReportState, ReportedLine};
pub use site::Counts;
pub use users::{CreditRow, GrantRow, UserRow};
