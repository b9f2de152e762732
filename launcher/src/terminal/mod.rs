//! The standard streams, the full screen, keys and signals. crossterm does the platforms' part.

pub(crate) mod keys;
mod loan;
mod raw;
mod row;
mod screen;
mod signals;
mod streams;

pub(crate) use row::LastRow;
pub(crate) use screen::{Caret, FullScreen};
pub(crate) use signals::{
    defer_signals, guard, obey_signal, signals_heard, was_signalled, was_told_to_end,
};
pub(crate) use streams::{
    code, complain, is_capable, is_dumb, is_typed, is_watched, print, shell_word, size, warn, write,
};
