//! Every page outside a running game.

mod account;
mod bundles;
mod calendar;
mod city;
mod doorstep;
mod guide;
mod home;
mod hosting;
mod join;
mod lobby;
mod mailed;
mod moves;
mod new_city;
mod parts;
mod profile;
mod records;
mod replay;
mod roles;
mod seat;

#[cfg(feature = "hydrate")]
pub use bundles::load_marked;
pub use bundles::{Archive, Bundled, Lobby, Page, Site};
pub use calendar::{AgendaView, Preview, ScheduleEditor, summary};
pub use city::{CityPage, TablePage};
pub use hosting::{HostControls, Knocks, seat_link, seat_notice};
pub use lobby::number;
pub use parts::{Browser, NotFoundPage, OfflineBanner, PresetLook, ZONE_COOKIE, description, local_path};
