//! What dice are worth.

use std::cmp::Reverse;

use dice_core::{Face, Hand, Refusal, words};
use serde::Serialize;

use crate::rules::DICE;
use crate::{OfAKind, Rules, Score};

/// Dice that may be kept, and what they are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Keep {
    /// The dice.
    pub dice: Hand,
    /// Their best split.
    pub points: u32,
}

impl Score {
    /// [`Rules::points`] with these scores, and fixed ones for four or more of a kind.
    pub fn of(&self, dice: Hand) -> Option<u32> {
        Rules { score: *self, ..Rules::default() }.points(dice)
    }
}

impl Rules {
    /// The best split of up to six dice in which every one scores, if there is such a split.
    ///
    /// ```
    /// # use dice_core::Face;
    /// let rules = farkle::Rules::default();
    /// assert_eq!(rules.points(Face::list("1 4 4 4")?.into_iter().collect()), Some(500));
    /// assert_eq!(rules.points(Face::list("1 4 4")?.into_iter().collect()), None);
    /// # Ok::<(), dice_core::NotAFace>(())
    /// ```
    pub fn points(&self, dice: Hand) -> Option<u32> {
        if !(1..=DICE).contains(&dice.len()) {
            return None;
        }
        let with_short_straight = self.short_straights(dice).filter_map(|straight| {
            Some(
                self.short_straight(straight.count(Face::SIX) > 0)
                    + self.by_face(dice.without(straight)?)?,
            )
        });
        self.by_face(dice).max(self.of_all_six(dice)).max(with_short_straight.max())
    }

    /// The best split that scores each face by itself.
    fn by_face(&self, dice: Hand) -> Option<u32> {
        let present = Face::ALL.into_iter().filter(|&face| dice.count(face) > 0);
        present.map(|face| self.alike(face, dice.count(face))).sum()
    }

    /// The best split of `count` dice of one face.
    fn alike(&self, face: Face, count: u32) -> Option<u32> {
        let split = |size| Some(on(self.group(face, size))? + self.alike(face, count - size)?);
        if count == 0 { Some(0) } else { (1..=count).filter_map(split).max() }
    }

    /// What `size` dice of one face score together.
    fn group(&self, face: Face, size: u32) -> u32 {
        let score = &self.score;
        match (size, face, self.of_a_kind) {
            (1, Face::ONE, _) => score.one,
            (1, Face::FIVE, _) => score.five,
            (3, Face::ONE, _) => score.three_ones,
            (3, _, _) => score.triple_per_pip * face.pips(),
            (4, _, OfAKind::Fixed) => score.four_of_a_kind,
            (5, _, OfAKind::Fixed) => score.five_of_a_kind,
            (6, _, OfAKind::Fixed) => score.six_of_a_kind,
            (4.., _, OfAKind::Double) => self.group(face, 3) * 2u32.pow(size - 3),
            (4.., _, OfAKind::Add) => self.group(face, 3) * (size - 2),
            _ => 0,
        }
    }

    /// What 1 to 5 scores, or 2 to 6 if it `is_high`.
    fn short_straight(&self, is_high: bool) -> u32 {
        let bonus = if is_high { self.score.high_straight_bonus } else { 0 };
        on(self.score.short_straight).map_or(0, |points| points + bonus)
    }

    /// The short straights among these dice, if they score.
    fn short_straights(&self, dice: Hand) -> impl Iterator<Item = Hand> {
        let runs = Face::ALL.windows(5).filter(|_| self.score.short_straight > 0);
        let runs = runs.map(|run| run.iter().copied().collect());
        runs.filter(move |&run| dice.without(run).is_some())
    }

    /// The greatest number that divides every score: the step by which stakes and totals grow.
    pub(crate) fn unit(&self) -> u64 {
        let Score { straight, three_pairs, four_and_pair, two_triples, .. } = self.score;
        let [low, high] = [false, true].map(|is_high| self.short_straight(is_high));
        let mixed = [straight, low, high, three_pairs, four_and_pair, two_triples];
        let sizes = |face| (1..=DICE).map(move |size| self.group(face, size));
        Face::ALL.into_iter().flat_map(sizes).chain(mixed).fold(0, gcd).max(1).into()
    }

    /// The combinations that take all six dice.
    fn of_all_six(&self, dice: Hand) -> Option<u32> {
        let mut counts = dice.counts();
        counts.sort_unstable();
        on(match counts {
            [1, 1, 1, 1, 1, 1] => self.score.straight,
            [0, 0, 0, 2, 2, 2] => self.score.three_pairs,
            [0, 0, 0, 0, 2, 4] => self.score.four_and_pair,
            [0, 0, 0, 0, 3, 3] => self.score.two_triples,
            _ => 0,
        })
    }

    /// Every way to keep dice of `roll`, in no particular order.
    pub(crate) fn keeps(&self, roll: Hand) -> impl Iterator<Item = Keep> {
        // One or two of a face that is no one or five score only in a short straight or the whole roll.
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
        let straights = self.short_straights(roll).filter(move |&straight| straight != roll);
        let keep = |dice| Some(Keep { dice, points: self.points(dice)? });
        parts.chain(straights).chain(whole).filter_map(keep)
    }

    /// The way to keep dice of `roll` that scores most, or `None` for a farkle.
    pub(crate) fn best_keep(&self, roll: Hand) -> Option<Keep> {
        self.keeps(roll).min_by_key(Keep::rank)
    }

    /// Why these dice can't be kept.
    #[cold]
    pub(crate) fn not_scoring(&self, dice: Hand) -> Refusal {
        let scoring = self.best_keep(dice).map_or(Hand::EMPTY, |keep| keep.dice);
        let idle = dice.without(scoring).unwrap_or(dice);
        let idle = match idle.faces().next().map(|face| (idle.count(face), face)) {
            Some((1, face)) => format!("a single {}", words::number(face.pips())),
            Some((count, face)) => words::of_face(count, face),
            None => "nothing".into(),
        };
        Refusal::new(format!("Every die that you keep must score, and {idle} won't."))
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

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
