//! From scenes, lines and charts to rows of text. Nothing here reads or writes.

mod board;
mod curves;
mod dice;
mod look;
mod page;
mod review;
mod text;

pub(crate) use board::{Board, Picking, showdown};
pub(crate) use look::Look;
pub(crate) use page::Page;
pub(crate) use review::ReviewSheet;
pub(crate) use text::{ago, clip, dim, pad, scoreboard, widest, wrap};
