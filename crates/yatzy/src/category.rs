//! The boxes of a card, and what dice score in each.

use std::fmt;

use dice_core::{Face, Hand};
use serde::{Serialize, Serializer};

use crate::rules::DICE;
use crate::{Card, Rules};

/// A box of the card. It is written as in a move: `full-house`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are those on the card")]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    Pair,
    TwoPairs,
    ThreeAlike,
    FourAlike,
    SmallStraight,
    LargeStraight,
    FullHouse,
    Chance,
    Yatzy,
}

use Category::*;

impl Category {
    /// Every box, in the order of the card. The American card has no pair and no two pairs.
    #[rustfmt::skip]
    pub const ALL: [Self; 15] = [
        Ones, Twos, Threes, Fours, Fives, Sixes,
        Pair, TwoPairs, ThreeAlike, FourAlike, SmallStraight, LargeStraight, FullHouse, Chance, Yatzy,
    ];

    /// The upper box of a face.
    pub const fn of(face: Face) -> Self {
        Self::ALL[face.index()]
    }

    /// The face that an upper box counts.
    pub const fn face(self) -> Option<Face> {
        Face::new(self as u32 + 1)
    }

    /// The box in a move, on the card, and in short.
    pub(crate) const fn names(self) -> [&'static str; 3] {
        match self {
            Ones => ["ones", "Ones", "1s"],
            Twos => ["twos", "Twos", "2s"],
            Threes => ["threes", "Threes", "3s"],
            Fours => ["fours", "Fours", "4s"],
            Fives => ["fives", "Fives", "5s"],
            Sixes => ["sixes", "Sixes", "6s"],
            Pair => ["pair", "One pair", "1p"],
            TwoPairs => ["two-pairs", "Two pairs", "2p"],
            ThreeAlike => ["three-alike", "Three of a kind", "3k"],
            FourAlike => ["four-alike", "Four of a kind", "4k"],
            SmallStraight => ["small-straight", "Small straight", "ss"],
            LargeStraight => ["large-straight", "Large straight", "ls"],
            FullHouse => ["full-house", "Full house", "fh"],
            Chance => ["chance", "Chance", "ch"],
            Yatzy => ["yatzy", "Yatzy", "ya"],
        }
    }

    pub(crate) const fn title(self) -> &'static str {
        self.names()[1]
    }

    /// What the full house and the straights score on the American card.
    pub(crate) const fn fixed_points(self) -> Option<u32> {
        match self {
            FullHouse => Some(25),
            SmallStraight => Some(30),
            LargeStraight => Some(40),
            _ => None,
        }
    }
}

impl Rules {
    /// What five dice score in a box, jokers and bonuses aside.
    ///
    /// ```
    /// # use yatzy::{Category, Rules};
    /// let dice = dice_core::Face::list("3 3 3 5 5")?.into_iter().collect();
    /// assert_eq!(Rules::default().points(Category::TwoPairs, dice), 16);
    /// # Ok::<(), dice_core::NotAFace>(())
    /// ```
    pub fn points(&self, category: Category, dice: Hand) -> u32 {
        // The faces of which there are so many, the highest first.
        let with = |least| {
            let faces = Face::ALL.into_iter().rev();
            faces.filter(move |&face| dice.count(face) >= least).map(Face::pips)
        };
        let alike = |count| with(count).next().map(|pips| count * pips);
        let is_run = |faces: &[Face]| faces.iter().all(|&face| dice.count(face) > 0);
        let in_a_row = |length| Face::ALL.windows(length).any(is_run);
        let is_full = || with(3).count() == 1 && with(2).count() == 2;
        let fixed = |fits: bool| category.fixed_points().filter(|_| fits);

        let points = match (category, self.card) {
            (Ones | Twos | Threes | Fours | Fives | Sixes, _) => {
                category.face().map(|face| face.pips() * dice.count(face))
            }
            (Pair, _) => alike(2),
            (TwoPairs, _) => (with(2).count() == 2).then(|| 2 * with(2).sum::<u32>()),
            (ThreeAlike, Card::Nordic) => alike(3),
            (ThreeAlike, Card::American) => alike(3).map(|_| dice.sum()),
            (FourAlike, Card::Nordic) => alike(4),
            (FourAlike, Card::American) => alike(4).map(|_| dice.sum()),
            (SmallStraight, Card::Nordic) => is_run(&Face::ALL[..5]).then_some(15),
            (SmallStraight, Card::American) => fixed(in_a_row(4)),
            (LargeStraight, Card::Nordic) => is_run(&Face::ALL[1..]).then_some(20),
            (LargeStraight, Card::American) => fixed(in_a_row(5)),
            (FullHouse, Card::Nordic) => is_full().then(|| dice.sum()),
            (FullHouse, Card::American) => fixed(is_full()),
            (Chance, _) => Some(dice.sum()),
            (Yatzy, _) => alike(DICE).map(|_| self.five_alike),
        };
        points.unwrap_or(0)
    }

    /// The boxes of the card.
    pub(crate) fn boxes(&self) -> Boxes {
        let all = Boxes((1 << Category::ALL.len()) - 1);
        if self.card == Card::Nordic { all } else { all.without(Pair).without(TwoPairs) }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names()[0])
    }
}

impl Serialize for Category {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A set of boxes: a bit for each, the ones lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Boxes(pub(crate) u16);

impl Boxes {
    const UPPER: u16 = 0b11_1111;

    pub(crate) fn only(category: Category) -> Self {
        Self(1 << category as u16)
    }

    pub(crate) fn has(self, category: Category) -> bool {
        self.0 >> category as u16 & 1 == 1
    }

    pub(crate) fn without(self, category: Category) -> Self {
        Self(self.0 & !(1 << category as u16))
    }

    pub(crate) fn upper(self) -> Self {
        Self(self.0 & Self::UPPER)
    }

    pub(crate) fn lower(self) -> Self {
        Self(self.0 & !Self::UPPER)
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The boxes, in the order of the card.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Category> + Clone {
        std::iter::from_fn(move || {
            let first = *Category::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The pips of the upper boxes' faces, added up.
    pub(crate) fn pips(self) -> u32 {
        self.iter().filter_map(Category::face).map(Face::pips).sum()
    }
}
