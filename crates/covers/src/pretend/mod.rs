//! Keeping every role on a phone believable: each plays by itself, and what the news contradicts is mended.

mod habits;
mod hindsight;
mod pretender;
mod story;

pub use self::{
    habits::would_attend,
    pretender::{Pretender, Turnout},
    story::Story,
};
