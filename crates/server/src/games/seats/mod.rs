//! Seats that change hands.

mod absence;
mod claims;
mod deleted_accounts;
mod moves;

pub(super) use absence::{absence, attendance, check_removable, take_seat, vacancy};
pub(super) use claims::{check_claimable, member_named, review_seats, seat_options, seat_request};
pub(crate) use deleted_accounts::remove_deleted_account;
pub(super) use moves::{code_holder, make_move_code};
