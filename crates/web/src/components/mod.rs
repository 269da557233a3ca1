//! The parts that several screens share.

mod autocorrect;
mod avatar;
mod call;
mod dialog;
mod duration;
mod each;
mod follow;
mod icon;
mod link;
mod local_time;
mod notice;
mod role_card;
mod title;
mod turn;

pub use autocorrect::no_autocorrect;
pub use avatar::{Avatar, has_long_word, hue};
pub use call::{Call, ProblemLine};
pub use dialog::{Dialog, InEveryDialog};
pub use duration::{countdown, duration, length};
pub use each::each;
pub use follow::FollowHost;
pub use icon::{Icon, Logo};
pub use link::LinkField;
pub use local_time::{LocalTime, choose_zone, device_zone, in_own_time, local, own_zone};
pub use notice::{notice, statement};
pub use role_card::{RoleFace, factions, param_value};
pub use title::{PageTitle, escape};
pub use turn::{turn_icon, turn_name};
