//! The tests of Liar's Dice.

mod bots;
mod odds;
mod rules;
mod view;
