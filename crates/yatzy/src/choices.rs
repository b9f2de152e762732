//! The moves on offer.

use std::cmp::Reverse;

use dice_core::words::count;
use dice_core::{Choice, Hand};

use crate::rules::DICE;
use crate::turn::LATTICE;
use crate::{Move, Yatzy};

/// The choices of the player on turn. The usual one leaves the same dice held or, after the last
/// roll, takes the most points.
pub(crate) fn all(game: &Yatzy) -> Vec<Choice> {
    if game.dice().is_empty() {
        return vec![Choice::new(Move::Roll, "Roll")];
    }
    let (mut keeps, mut fills) = (keeps(game), Vec::from_iter(game.fills()));
    keeps.sort_by_key(|&kept| (kept != game.kept, Reverse(kept.len()), kept));
    fills.sort_by_key(|fill| Reverse(fill.points));
    let keeps = keeps.into_iter().map(|kept| {
        let label = match kept.len() {
            0 => "Roll all five".to_owned(),
            held => format!("Keep {kept} and roll {}", count(DICE - held, "die")),
        };
        Choice::new(Move::keeping(kept), label).keeping(kept)
    });
    let fills = fills.into_iter().map(|fill| {
        let label = format!("{} for {}", fill.category.title(), fill.points);
        Choice::new(Move::Score(fill.category), label)
    });
    keeps.chain(fills).collect()
}

/// Every set of dice that may be kept for another roll, the empty one first.
pub(crate) fn keeps(game: &Yatzy) -> Vec<Hand> {
    if game.rolls_left() == 0 {
        return Vec::new();
    }
    LATTICE.keeps(game.dice()).map(|(_, kept)| kept).collect()
}
