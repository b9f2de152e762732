//! What dice are worth.

use std::cmp::Reverse;

use dice_core::{Face, Hand};

use crate::Score;

/// Dice that may be kept, and what they are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keep {
    /// The dice.
    pub dice: Hand,
    /// Their best split.
    pub points: u32,
}

impl Score {
    /// The best split of up to six dice in which every one scores, if there is such a split.
    ///
    /// ```
    /// # use dice_core::Face;
    /// let score = farkle::Rules::default().score;
    /// assert_eq!(score.of(Face::list("1 4 4 4")?.into_iter().collect()), Some(500));
    /// assert_eq!(score.of(Face::list("1 4 4")?.into_iter().collect()), None);
    /// # Ok::<(), dice_core::NotAFace>(())
    /// ```
    pub fn of(&self, dice: Hand) -> Option<u32> {
        if !(1..=6).contains(&dice.len()) {
            return None;
        }
        let by_face = Face::ALL.into_iter().map(|face| self.alike(face, dice.count(face))).sum();
        self.of_all_six(dice).max(by_face)
    }

    /// The best split of `count` dice of one face.
    fn alike(&self, face: Face, count: u32) -> Option<u32> {
        let group = |size| match (size, face) {
            (1, Face::ONE) => self.one,
            (1, Face::FIVE) => self.five,
            (3, Face::ONE) => self.three_ones,
            (3, _) => self.triple_per_pip * face.pips(),
            (4, _) => self.four_of_a_kind,
            (5, _) => self.five_of_a_kind,
            (6, _) => self.six_of_a_kind,
            _ => 0,
        };
        let split = |size| Some(on(group(size))? + self.alike(face, count - size)?);
        if count == 0 { Some(0) } else { (1..=count).filter_map(split).max() }
    }

    /// The combinations of more than one face, which all take six dice.
    fn of_all_six(&self, dice: Hand) -> Option<u32> {
        let mut counts = dice.counts();
        counts.sort_unstable();
        on(match counts {
            [1, 1, 1, 1, 1, 1] => self.straight,
            [0, 0, 0, 2, 2, 2] => self.three_pairs,
            [0, 0, 0, 0, 2, 4] => self.four_and_pair,
            [0, 0, 0, 0, 3, 3] => self.two_triples,
            _ => 0,
        })
    }

    /// Every way to keep dice of `roll`, in no particular order.
    pub(crate) fn keeps(&self, roll: Hand) -> impl Iterator<Item = Keep> {
        // One or two of a face that is no one or five can score only if the whole roll is kept.
        let counts = Face::ALL.map(|face| match (face, roll.count(face)) {
            (Face::ONE | Face::FIVE, count) | (_, count @ 3..) => count,
            _ => 0,
        });
        let whole = (counts != roll.counts()).then_some(roll);
        let part = move |mut number: u32| {
            Face::ALL.into_iter().fold(Hand::EMPTY, |dice, face| {
                let ways = counts[face.index()] + 1;
                let taken = number % ways;
                number /= ways;
                dice.with(face, taken)
            })
        };
        let parts = (1..counts.iter().map(|count| count + 1).product()).map(part);
        parts.chain(whole).filter_map(|dice| Some(Keep { dice, points: self.of(dice)? }))
    }

    /// The way to keep dice of `roll` that scores most, or `None` for a farkle.
    pub(crate) fn best_keep(&self, roll: Hand) -> Option<Keep> {
        self.keeps(roll).min_by_key(Keep::rank)
    }
}

impl Keep {
    /// Sorts the most points first, and among equals the fewest dice.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.points), self.dice.len(), self.dice)
    }
}

/// A combination's points, unless it is turned off.
fn on(points: u32) -> Option<u32> {
    (points > 0).then_some(points)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn the_keeps_of_a_roll_are_all_its_parts_that_score() {
        let standard = Rules::default().score;
        let all_hands = (1..=6).flat_map(Hand::all).map(|(hand, _)| hand);
        let all_hands: Vec<_> = all_hands.collect();
        for score in [standard, Score { five: 0, triple_per_pip: 0, ..standard }] {
            let scoring: Vec<_> = all_hands.iter().filter(|&&d| score.of(d).is_some()).collect();
            for &roll in &all_hands {
                let parts = scoring.iter().filter(|&&&dice| roll.without(dice).is_some());
                let mut expected: Vec<_> = parts.map(|&&dice| dice).collect();
                let mut found: Vec<_> = score.keeps(roll).map(|keep| keep.dice).collect();
                expected.sort();
                found.sort();
                assert_eq!(found, expected, "of {roll}");
            }
        }
    }
}
