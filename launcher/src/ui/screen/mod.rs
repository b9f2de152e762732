//! The full-screen front end. It draws on the alternate screen, so nothing reaches the scrollback.

mod menus;
mod pager;
mod play;
mod prompt;
mod theme;

pub(crate) use menus::Screen;
