//! What the admin pages ask of the database.

mod cities;
mod log;
mod report_names;
mod reports;
mod site;
mod users;
