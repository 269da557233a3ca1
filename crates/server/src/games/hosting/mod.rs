//! Who is present, and who hosts.

mod host;
mod presence;
mod stand_in;
mod visits;

pub(crate) use host::{delete, forget_sequel, give_up_hosting, hand_over_city, mark_deleted, stand_aside};
pub(crate) use presence::{count_connected, is_absent, presence};
pub(crate) use stand_in::{
    check_real_host, claim_hosting, hosting_option, notice_host, release_absent_host, review_hosting,
};
pub(crate) use visits::{end_rest, visit};
