//! What the admin pages ask of the database.

mod users;
