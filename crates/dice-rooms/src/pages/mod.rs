//! HTML. `maud` escapes all that is spliced into a template, and nothing here asks it not to.

pub(crate) mod assets;
mod dice;
mod family;
mod field;
mod game;
mod home;
mod house_rules;
mod layout;
mod lobby;
mod moves;
mod notices;
mod onward;
mod panel;
mod parts;
mod picker;
mod questions;
mod review;
mod rules;
mod seats;
mod setup;
mod table;

pub(crate) use field::Entry;
pub(crate) use home::home;
pub(crate) use house_rules::{RulesForm, house_rules};
pub(crate) use layout::problem;
pub(crate) use panel::Panel;
pub use parts::Reach;
pub(crate) use parts::{Reply, TablePage};
pub(crate) use review::{ReviewPage, replay, review};
pub(crate) use setup::{SetupForm, setup};
pub(crate) use table::{board, table};
