//! Picking the dice to keep, where a game's choices name them.

use dice_core::{Choice, Die, Face, Hand};

use crate::draw::Picking;

pub(super) struct Picker {
    pub(super) keeps: Vec<Choice>,
    dice: Vec<Face>,
    picked: Vec<bool>,
    /// The die that Space picks or puts back.
    cursor: usize,
}

impl Picker {
    /// Starts with the dice of the first choice. `None` unless every choice keeps some of `dice`.
    pub(super) fn new(choices: &[Choice], dice: &[Die]) -> Option<Self> {
        let dice: Vec<_> = dice.iter().map(|die| die.face()).collect::<Option<_>>()?;
        let hands: Vec<_> = choices.iter().map(|choice| choice.dice).collect::<Option<_>>()?;
        let picked = marks(&dice, *hands.first()?);
        let cursor = picked.iter().position(|&is_picked| is_picked)?;
        Some(Self { keeps: choices.to_vec(), dice, picked, cursor })
    }

    /// Picks the dice of the move that is typed as `mv`, if it is a keep or starts with one.
    pub(super) fn turn_to(&mut self, mv: &str) {
        let is_it =
            |keep: &&Choice| keep.text == mv || keep.then.iter().any(|next| keep.and(next) == mv);
        if let Some(hand) = self.keeps.iter().find(is_it).and_then(|keep| keep.dice) {
            self.picked = marks(&self.dice, hand);
        }
    }

    /// Moves to the next die that is part of any keep, or the one before.
    pub(super) fn step(&mut self, right: bool) {
        let count = self.dice.len();
        let ahead = |by| (self.cursor + if right { by } else { count - by }) % count;
        let may_keep = |&at: &usize| {
            self.keeps.iter().filter_map(|keep| keep.dice).any(|hand| hand.count(self.dice[at]) > 0)
        };
        self.cursor = (1..count).map(ahead).find(may_keep).unwrap_or(self.cursor);
    }

    pub(super) fn toggle(&mut self) {
        self.picked[self.cursor] ^= true;
    }

    /// The choice that keeps just the picked dice, if there is one.
    pub(super) fn keep(&self) -> Option<&Choice> {
        let picked = self.dice.iter().zip(&self.picked).filter(|&(_, &is_picked)| is_picked);
        let hand = picked.fold(Hand::EMPTY, |hand, (&face, _)| hand.with(face, 1));
        self.keeps.iter().find(|keep| keep.dice == Some(hand))
    }

    /// What can be done with the picked dice: each move that may follow, and then keeping alone.
    pub(super) fn moves(&self) -> Vec<Choice> {
        let Some(keep) = self.keep() else { return Vec::new() };
        let both = |next: &Choice| {
            Choice::new(keep.and(next), format!("{} and {}", keep.label, next.label.to_lowercase()))
        };
        keep.then.iter().map(both).chain([keep.clone()]).collect()
    }

    /// The dice as they are picked, or as `typed` would keep them.
    pub(super) fn picture(&self, typed: Option<&Choice>) -> Picking {
        let typed = typed.and_then(|keep| keep.dice).map(|hand| marks(&self.dice, hand));
        let marks = typed.as_ref().unwrap_or(&self.picked);
        Picking {
            dice: self.dice.iter().zip(marks).map(|(&face, &m)| Die::new(face).marked(m)).collect(),
            cursor: typed.is_none().then_some(self.cursor),
        }
    }
}

/// Which of `dice` make up `hand`.
fn marks(dice: &[Face], hand: Hand) -> Vec<bool> {
    let earlier = |at: usize| dice[..at].iter().filter(|&&face| face == dice[at]).count();
    (0..dice.len()).map(|at| earlier(at) < hand.count(dice[at]) as usize).collect()
}
