//! Every page outside a running game.

mod account;
mod calendar;
mod city;
mod doorstep;
mod guide;
mod home;
mod hosting;
mod join;
mod lobby;
mod mailed;
mod new_city;
mod parts;
mod profile;
mod records;
mod replay;
mod roles;
mod seat;

pub use account::{RegisterPage, SignInPage};
pub use calendar::{AgendaView, Preview, ScheduleEditor, summary};
pub use city::{CityPage, TablePage};
pub use guide::GuidePage;
pub use home::{DirectoryPage, HomePage};
pub use hosting::{HostControls, Knocks};
pub use join::{JoinPage, ShortLinkPage};
pub use mailed::{ConfirmPage, ForgotPage, InvitationPage, ResetPage, UnsubscribePage};
pub use new_city::NewCityPage;
pub use parts::{Browser, NotFoundPage, OfflineBanner, ZONE_COOKIE, description};
pub use profile::{PreferencesPage, ProfilePage};
pub use records::RecordsPage;
pub use replay::{ReplayPage, SharedReplayPage};
pub use roles::RolesPage;
pub use seat::SeatPage;
