//! What one viewer may know of a city.

mod build;
mod card;
mod deal;
mod forged_news;
mod parts;
mod sharing;

pub(super) use build::{GivenWord, Views};
pub(crate) use deal::draws;
pub(super) use forged_news::{aim_line, news_line, verdict_line};
pub(super) use parts::ViewParts;
