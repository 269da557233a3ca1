//! What people type, checked and tidied.

pub(crate) mod address;
mod admin;
pub(crate) mod codes;
pub(crate) mod names;
pub(crate) mod patterns;
pub(crate) mod role_names;
pub(crate) mod text;

pub(crate) use address::{quoted, without_repeated_links};
pub(crate) use admin::{check_assignable, check_not_super_admin, check_within, details, note_text};
