//! What the admin pages ask of the database.

mod cities;
mod log;
mod reports;
mod site;
mod users;
