//! The tests of Dudo.

mod bots;
mod coach;
mod odds;
mod rules;
mod view;
