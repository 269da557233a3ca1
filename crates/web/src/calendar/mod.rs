//! A scheduled city's calendar, as the lobby and the game both show it.

mod agenda;
mod editor;
mod wall_time;

pub use agenda::{AgendaView, SchedulePreview, summary};
pub use editor::{ScheduleEditor, usual_schedule};
pub use wall_time::{moment_of, wall_time};
