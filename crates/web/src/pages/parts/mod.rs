//! What the pages are made of.

mod browser;
mod bulletin;
mod description;
mod form;
mod frame;
mod guest;
mod habits;
mod loading;
mod parcel;
mod phone;
mod preset;
mod switch;
mod way;

pub use browser::{Browser, OfflineBanner};
pub use description::description;
pub use form::{Form, Submit, TextField, Typed, password_hint, read_clock};
pub use frame::{Frame, statement_page};
pub use guest::{GuestForm, GuestNudge, account_first};
pub use habits::ZONE_COOKIE;
pub use loading::{DeadEnd, NotFoundPage, Waiting, load, loaded, set_not_found, with_visit};
pub use phone::SamplePhone;
pub use preset::{PresetLook, PresetPicker};
pub use switch::Switch;
pub use way::{Way, city_path, local_path, register_path, sign_in_path};
