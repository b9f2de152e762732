//! A claim about all the dice on the table.

use std::fmt;
use std::str::FromStr;

use dice_core::{Face, Hand, Refusal, Seat, words};
use serde::Serialize;

/// The claim that at least `quantity` of all the dice on the table show `face`.
///
/// ```
/// # use dice_bidding::Bid;
/// for spelling in ["bid 3 5", "3 5", "3x5", "three fives"] {
///     assert_eq!(spelling.parse::<Bid>()?.to_string(), "three fives");
/// }
/// # Ok::<(), dice_core::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Bid {
    /// How many dice.
    pub quantity: u32,
    /// Which face.
    pub face: Face,
}

/// A bid, and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placed {
    /// The bidder.
    pub seat: Seat,
    /// The bid.
    pub bid: Bid,
}

impl Bid {
    /// The word with which the move is typed.
    pub(crate) const VERB: &str = "bid";

    /// Whether a die that shows `face` counts for this bid.
    #[inline]
    pub(crate) fn is_met_by(self, face: Face, wild: Option<Face>) -> bool {
        face == self.face || Some(face) == wild
    }

    /// How many dice of a hand count for this bid.
    #[inline]
    pub fn count_in(self, hand: Hand, wild: Option<Face>) -> u32 {
        let wilds = wild.map_or(0, |wild| hand.count(wild) * u32::from(wild != self.face));
        hand.count(self.face) + wilds
    }

    /// The bid as a move is spelt: `bid 3 5`.
    pub fn as_move(self) -> String {
        format!("{} {} {}", Self::VERB, self.quantity, self.face)
    }

    /// Checks that the quantity is one that `dice` dice could show.
    ///
    /// # Errors
    /// If it is 0, or more than there are.
    #[inline]
    pub fn must_fit(self, dice: u32) -> Result<(), Refusal> {
        if (1..=dice).contains(&self.quantity) { Ok(()) } else { Err(beyond_the_table(dice)) }
    }
}

#[cold]
fn beyond_the_table(dice: u32) -> Refusal {
    Refusal::new(format!(
        "A bid's quantity runs from 1 to {dice}, the number of dice on the table."
    ))
}

/// The bid in words: `three fives`.
impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words::of_face(self.quantity, self.face))
    }
}

impl FromStr for Bid {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // Only next to a digit is an x a times sign: "six" has one too.
        let parts = text.split([' ', ',', '×', '*']).flat_map(|word| {
            let has_digit = word.contains(|c: char| c.is_ascii_digit());
            word.split(move |c| c == 'x' && has_digit)
        });
        let parts: Vec<_> = parts.filter(|&word| !word.is_empty() && word != "x").collect();
        let (has_verb, parts) = match parts[..] {
            [Self::VERB | "b" | "raise", ..] => (true, &parts[1..]),
            _ => (false, &parts[..]),
        };
        match (parts.first().and_then(|word| words::read_number(word)), parts) {
            (Some(quantity), [_, "ace" | "aces" | "paco" | "pacos"]) => {
                Ok(Self { quantity, face: Face::ONE })
            }
            (Some(quantity), [_, face]) => Ok(Self { quantity, face: face.parse()? }),
            (None, _) if !has_verb => Err(Refusal::unreadable(text)),
            _ => Err(Refusal::new("A bid is a quantity and a face: 3 5 bids three fives.")),
        }
    }
}
