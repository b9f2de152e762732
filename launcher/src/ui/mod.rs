//! The terminal's three front ends. Each shows [`Menus`] and a game in [`Play`], and names no game.

mod input;
mod input_line;
mod json;
mod lines;
mod menus;
mod play;
mod screen;

pub(crate) use json::Json;
pub(crate) use lines::Lines;
pub(crate) use menus::{Ask, Item, Menu, Menus, Step, Style};
pub(crate) use play::{Occasion, Play, Private, Reply, Ui, lone_person};
pub(crate) use screen::Screen;
