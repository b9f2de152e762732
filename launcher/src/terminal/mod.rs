//! The standard streams, the full screen, keys and signals. crossterm does the platforms' part.

pub(crate) mod keys;
mod raw;
mod row;
mod screen;
mod signals;
mod streams;

pub(crate) use row::LastRow;
pub(crate) use screen::{Caret, FullScreen};
pub(crate) use signals::{defer_signal, guard, obey_signal, was_signalled};
pub(crate) use streams::{
    code, complain, is_capable, is_dumb, is_typed, is_watched, print, size, warn, write,
};
