//! What admins type into their forms.

use alibi_protocol::{Message, Problem, Rank};
use alibi_store::Person;

use super::text;
use crate::error::{Outcome, refuse};
use crate::limits::ADMIN_NOTE_CHARS;

pub(crate) fn check_not_super_admin(person: &Person) -> Outcome<()> {
    if person.rank == Rank::SuperAdmin { refuse("problem.super_admin_stays") } else { Ok(()) }
}

pub(crate) fn check_assignable(role: Rank) -> Outcome<()> {
    match Rank::ASSIGNABLE.contains(&role) {
        true => Ok(()),
        false => Err(Problem::at("role", Message::new("problem.role_not_assignable"))),
    }
}

/// Checks an admin's short note, which may be empty.
pub(crate) fn note_text(field: &str, text: &str) -> Outcome<String> {
    text::at_most(text, ADMIN_NOTE_CHARS, "problem.remark_too_long").map_err(|why| Problem::at(field, why))
}

pub(crate) fn check_within(field: &str, number: i64, least: i64, most: i64) -> Outcome<()> {
    match (least..=most).contains(&number) {
        true => Ok(()),
        false => Err(Problem::at(field, Message::new("problem.not_within").with("least", least).with("most", most))),
    }
}

/// Joins the parts that are not empty, for the audit log.
pub(crate) fn details(parts: &[&str]) -> String {
    parts.iter().filter(|part| !part.is_empty()).copied().collect::<Vec<_>>().join(" · ")
}
