//! The game screen, the table view and the chat. They draw from the view alone and know no role by name.

mod act;
mod atmosphere;
mod blank;
mod chat;
mod clock_notice;
mod coach;
mod confirm;
mod covers;
mod crier;
mod device;
mod draw;
mod effects;
mod ending;
mod feed;
mod fold;
mod forge;
mod host;
mod leaving;
mod replay;
mod roster;
mod rules;
mod scene;
mod screen;
mod sealed;
mod table;
mod tabs;
mod top_bar;
mod word;

pub use chat::{ChatPanel, mentions};
pub use ending::{EndingStory, TableEnding, story::forgery_line, verdict_icon};
pub use fold::Folded;
pub use forge::with_seat;
pub use replay::ReplayReel;
pub use scene::Scene;
pub use screen::GameScreen;
pub use table::TableScreen;
