//! What the pages are made of.

mod bulletin;
mod frame;
mod guest;
mod loading;
mod page_data;
mod phone;
mod preset;
mod switch;

pub use frame::{Frame, message_page};
pub use guest::{GuestForm, GuestNudge, account_first};
pub use loading::{ErrorPage, NotFoundPage, Waiting, load, loaded, set_not_found, with_visit};
pub use phone::SamplePhone;
pub use preset::{PresetLook, PresetPicker};
pub use switch::Switch;
