mod commands;
mod files;
mod format;
mod names;
mod secrets;
mod shipped;
mod support;
mod twg;
