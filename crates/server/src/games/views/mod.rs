//! What one viewer may know of a city.

mod build;
mod card;
mod forged_news;
mod parts;

pub(super) use build::{GivenWord, Views};
pub(super) use forged_news::news_line;
pub(super) use parts::ViewParts;
