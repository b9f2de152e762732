//! Filling a box: the bonuses, and the joker.

use dice_core::{Face, Hand};

use crate::category::Boxes;
use crate::rules::DICE;
use crate::{Category, Joker, Rules};

/// All that matters of a card to the rest of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) open: Boxes,
    /// What the upper boxes lack of their goal.
    pub(crate) to_bonus: u8,
    /// Whether the Yatzy box holds its points, and five alike would earn the extra bonus.
    pub(crate) earns_extra: bool,
}

/// What comes of filling a box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fill {
    pub(crate) category: Category,
    /// What is written in the box.
    pub(crate) points: u32,
    /// The upper bonus, if this earns it.
    pub(crate) bonus: u32,
    /// The extra bonus, if this earns it.
    pub(crate) extra: u32,
    pub(crate) next: Position,
}

impl Fill {
    /// All that it adds to the total.
    pub(crate) fn gain(&self) -> u32 {
        self.points + self.bonus + self.extra
    }
}

impl Position {
    /// An empty card.
    pub(crate) fn start(rules: &Rules) -> Self {
        Self { open: rules.boxes(), to_bonus: rules.upper_goal as u8, earns_extra: false }
    }

    /// Whether the bonus is still to be earned, and can be.
    pub(crate) fn seeks_bonus(self) -> bool {
        (1..=DICE * self.open.pips()).contains(&self.to_bonus.into())
    }

    /// The same game to play, with a bonus that is out of reach no longer counted.
    pub(crate) fn plain(self) -> Self {
        Self { to_bonus: if self.seeks_bonus() { self.to_bonus } else { 0 }, ..self }
    }

    /// Writes points in an open box.
    #[inline]
    pub(crate) fn write(self, rules: &Rules, category: Category, points: u32) -> Fill {
        let upper_points = if category.face().is_some() { points as u8 } else { 0 };
        let is_yatzy = category == Category::Yatzy && points > 0;
        let next = Self {
            open: self.open.without(category),
            to_bonus: self.to_bonus.saturating_sub(upper_points),
            earns_extra: self.earns_extra || is_yatzy && rules.extra_bonus > 0,
        };
        let bonus = if self.to_bonus > 0 && next.to_bonus == 0 { rules.upper_bonus } else { 0 };
        Fill { category, points, bonus, extra: 0, next }
    }

    /// Whether five alike would come under rules of their own.
    pub(crate) fn has_yatzy_rules(self, rules: &Rules) -> bool {
        self.earns_extra || rules.joker != Joker::None && !self.open.has(Category::Yatzy)
    }

    /// The face of five alike that come under those rules.
    fn further_yatzy(self, rules: &Rules, dice: Hand) -> Option<Face> {
        let face = Face::ALL.into_iter().find(|&face| dice.count(face) == DICE);
        face.filter(|_| self.has_yatzy_rules(rules))
    }

    /// The boxes that these dice may go in.
    pub(crate) fn allowed(self, rules: &Rules, dice: Hand) -> Boxes {
        let forced = self.further_yatzy(rules, dice).filter(|_| rules.joker == Joker::Forced);
        match forced.map(Category::of) {
            Some(own) if self.open.has(own) => Boxes::only(own),
            Some(_) if !self.open.lower().is_empty() => self.open.lower(),
            _ => self.open,
        }
    }

    /// Puts dice in a box that is [allowed](Self::allowed).
    pub(crate) fn fill(self, rules: &Rules, category: Category, dice: Hand) -> Fill {
        let points = rules.points(category, dice);
        let Some(face) = self.further_yatzy(rules, dice) else {
            return self.write(rules, category, points);
        };
        let is_joker = rules.joker != Joker::None && !self.open.has(Category::of(face));
        let points = category.fixed_points().filter(|_| is_joker).unwrap_or(points);
        let extra = if self.earns_extra { rules.extra_bonus } else { 0 };
        Fill { extra, ..self.write(rules, category, points) }
    }

    /// Every way to end a turn on these dice, in the order of the card.
    pub(crate) fn fills(self, rules: &Rules, dice: Hand) -> impl Iterator<Item = Fill> {
        self.allowed(rules, dice).iter().map(move |category| self.fill(rules, category, dice))
    }
}
