//! The secret word, with covers on: its input, its notices, and the state of its dialog.

mod input;
mod notices;
mod state;

pub use self::{
    input::WordInput,
    notices::word_notices,
    state::{WordPurpose, WordState},
};
