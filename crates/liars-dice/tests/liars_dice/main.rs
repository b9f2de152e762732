//! The tests of Liar's Dice.

mod bots;
mod coach;
mod odds;
mod rules;
mod view;
