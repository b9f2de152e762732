//! The tests of Dudo.

mod bots;
mod coach;
mod duel;
mod odds;
mod rules;
mod view;
