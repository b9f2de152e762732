//! A player's scorecard, said without a screen in mind.

use std::fmt::Display;

use crate::{Choice, Seat};

/// One player's scorecard: cells in sections, which front ends set side by side where they fit.
///
/// ```
/// # use dice_core::{Cell, Choice, Seat, Sheet};
/// let sheet = Sheet::new(Seat::FIRST)
///     .section([Cell::filled("Ones", "3"), Cell::open("Twos").offering("score twos", "4")])
///     .section([Cell::sum("Total", "3")]);
/// assert!(sheet.offers(&Choice::new("score twos", "Twos for 4")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// Whose it is.
    pub owner: Seat,
    /// The cells. To fit a small screen, there are two sections of up to ten cells at most.
    pub sections: Vec<Vec<Cell>>,
}

/// A label and a value on a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// What the cell is for, in up to 15 characters: `Full house`.
    pub label: String,
    /// What it holds or, while it is open, what its [`choice`](Self::choice) would put there.
    pub value: String,
    /// Whether it is open, filled or worked out.
    pub kind: CellKind,
    /// The [text](Choice::text) of the choice that fills it, if its owner has that choice now.
    pub choice: Option<String>,
    /// The shortest way to type that choice: `fh`. Empty if there is none to show.
    pub short: String,
}

/// What kind of [`Cell`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    /// It is still to be filled.
    Open,
    /// A move has filled it.
    Filled,
    /// It is worked out from other cells, as a total or a bonus is.
    Sum,
}

impl Sheet {
    /// A sheet with no cells.
    pub fn new(owner: Seat) -> Self {
        Self { owner, sections: Vec::new() }
    }

    /// Adds a section.
    pub fn section(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.sections.push(cells.into_iter().collect());
        self
    }

    /// Every cell, section by section.
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.sections.iter().flatten()
    }

    /// Whether a cell stands for this choice, which then needs no button or row of its own.
    pub fn offers(&self, choice: &Choice) -> bool {
        self.cells().any(|cell| cell.choice.as_ref() == Some(&choice.text))
    }
}

impl Cell {
    /// A cell that is still to be filled.
    pub fn open(label: impl Into<String>) -> Self {
        let (value, short) = Default::default();
        Self { label: label.into(), value, kind: CellKind::Open, choice: None, short }
    }

    /// A cell that a move has filled.
    pub fn filled(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { value: value.into(), kind: CellKind::Filled, ..Self::open(label) }
    }

    /// A cell that is worked out from others.
    pub fn sum(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { value: value.into(), kind: CellKind::Sum, ..Self::open(label) }
    }

    /// Makes the cell stand for a move, which would put `value` in it.
    pub fn offering(self, mv: impl Display, value: impl Into<String>) -> Self {
        Self { choice: Some(mv.to_string()), value: value.into(), ..self }
    }

    /// Sets the [`short`](Self::short) spelling.
    pub fn typed_as(self, short: impl Into<String>) -> Self {
        Self { short: short.into(), ..self }
    }
}
