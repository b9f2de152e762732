//! From scenes, lines and charts to rows of text. Nothing here reads or writes.

mod board;
mod curves;
mod dice;
mod look;
mod page;
mod review;
mod scoreboard;
mod sheet;
mod text;

pub(crate) use board::{Board, Pointer, showdown};
pub(crate) use look::Look;
pub(crate) use page::Page;
pub(crate) use review::ReviewSheet;
pub(crate) use scoreboard::{Scoreboard, scoreboard};
pub(crate) use sheet::{cards, cells_in_words, sheet};
pub(crate) use text::{ago, clip, dim, pad, widest, without_dice, wrap};
