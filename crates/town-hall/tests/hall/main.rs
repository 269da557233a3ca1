//! The hall through its public methods, on real SQLite files and a clock that only the tests move.

mod absence;
mod accounts;
mod bots;
mod calendars;
mod chat;
mod commands;
mod directory;
mod doors;
mod games;
mod guide;
mod hosting;
mod lobbies;
mod notes;
#[allow(dead_code)]
mod post;
mod profiles;
mod push_service;
mod pushes;
mod records;
mod reminders;
mod replays;
mod rights;
mod sign_up;
mod steering;
mod storage;
mod support;
mod team_panel;
mod watching;
