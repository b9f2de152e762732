//! One row of a prompt's list, and what picking it gives.

use dice_core::{Cell, Choice, Die, Face, FaceRange, words};

use crate::draw::Look;

pub(in crate::ui::screen) enum Answer {
    /// A row that is no move, by its place in the list.
    Option(usize),
    /// A move or a command, picked or typed.
    Text(String),
    Back,
}

pub(super) enum Row {
    Option(String),
    Move(Choice),
    /// A move that is shown on the sheet, and not in the list.
    Cell {
        choice: Choice,
        cell: Cell,
        section: usize,
    },
    /// Why the picked dice make no move.
    Rule(String),
    /// A family of moves, showing one member that the arrow keys change.
    Family {
        choice: Choice,
        member: (u32, Face),
    },
}

impl Row {
    pub(super) fn of(choice: Choice, hand: &[Die]) -> Self {
        let held =
            |range: &&FaceRange| hand.iter().filter(|die| die.face() == Some(range.face)).count();
        match choice.ranges.iter().max_by_key(held).map(|range| (range.min, range.face)) {
            Some(member) => Self::Family { choice, member },
            None => Self::Move(choice),
        }
    }

    pub(super) fn label(&self, look: Look) -> String {
        match self {
            Self::Option(label) | Self::Rule(label) => label.clone(),
            Self::Move(choice) | Self::Cell { choice, .. } => choice.label.clone(),
            Self::Family { choice, member: (quantity, face) } => {
                let (left, right) = (look.symbol("‹", "<"), look.symbol("›", ">"));
                format!("{} {left} {} {right}", choice.label, words::of_face(*quantity, *face))
            }
        }
    }

    pub(super) fn answer(&self, place: usize) -> Option<Answer> {
        Some(match self {
            Self::Option(_) => Answer::Option(place),
            Self::Move(choice) | Self::Cell { choice, .. } => Answer::Text(choice.text.clone()),
            Self::Family { choice, member } => Answer::Text(choice.member(member.0, member.1)),
            Self::Rule(_) => return None,
        })
    }

    /// The section of the sheet in which it is a cell.
    pub(super) fn section(&self) -> Option<usize> {
        if let Self::Cell { section, .. } = self { Some(*section) } else { None }
    }

    pub(super) fn is_cell_called(&self, typed: &str) -> bool {
        let Self::Cell { choice, cell, .. } = self else { return false };
        let names = [&cell.short, &cell.label, &choice.text];
        !typed.is_empty() && names.iter().any(|name| name.eq_ignore_ascii_case(typed))
    }

    /// Whether the row stands for the move that is typed as `mv`. A family is turned to it.
    pub(super) fn turn_to(&mut self, mv: &str) -> bool {
        match self {
            Self::Option(_) | Self::Rule(_) => false,
            Self::Move(choice) | Self::Cell { choice, .. } => choice.text == mv,
            Self::Family { choice, member } => {
                let read = || {
                    let named = mv.strip_prefix(&choice.text).unwrap_or(mv);
                    let (quantity, face) = named.trim().split_once(' ')?;
                    quantity.parse().ok().zip(face.parse().ok())
                };
                read().inspect(|&named| *member = named).is_some()
            }
        }
    }

    /// Shows a family's next member, or the one before, in order of quantity and then face.
    pub(super) fn step(&mut self, up: bool) {
        let Self::Family { choice, member } = self else { return };
        let nearby = choice.ranges.iter().flat_map(|range| {
            let quantities = [member.0.saturating_sub(1), member.0, member.0 + 1];
            quantities.map(|quantity| (quantity.clamp(range.min, range.max), range.face))
        });
        let next = match up {
            true => nearby.filter(|other| other > member).min(),
            false => nearby.filter(|other| other < member).max(),
        };
        *member = next.unwrap_or(*member);
    }
}
