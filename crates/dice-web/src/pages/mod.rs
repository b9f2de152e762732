//! HTML. `maud` escapes all that is spliced into a template, and nothing here asks it not to.

pub(crate) mod assets;
mod dice;
mod field;
mod game;
mod home;
mod layout;
mod lobby;
mod moves;
mod options;
mod parts;
mod rules;
mod setup;
mod table;

pub(crate) use field::Entry;
pub(crate) use home::home;
pub(crate) use layout::problem;
pub(crate) use parts::{Reach, Reply, TablePage};
pub(crate) use setup::{SetupForm, setup};
pub(crate) use table::{board, table};
