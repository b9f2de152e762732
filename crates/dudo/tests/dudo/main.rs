//! The tests of Dudo.

mod bots;
mod odds;
mod rules;
mod view;
