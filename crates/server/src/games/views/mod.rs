//! What one viewer may know of a city.

mod build;
mod card;
mod forged_news;
mod parts;

pub(crate) use build::{GivenWord, Views};
pub(crate) use forged_news::news_line;
pub(crate) use parts::ViewParts;
