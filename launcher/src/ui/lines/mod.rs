//! Line mode: numbered choices and typed moves, with output only ever appended.

mod editor;
mod menus;
mod offer;
mod play;

pub(crate) use menus::Lines;
