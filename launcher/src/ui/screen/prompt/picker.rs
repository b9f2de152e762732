//! Picking the dice to keep, where a game's choices name them.

use dice_core::{Choice, Die, Face, Hand, Scene};

use super::row::Row;

pub(super) struct Picker {
    keeps: Vec<Choice>,
    dice: Vec<Face>,
    picked: Vec<bool>,
    /// The die that Space picks or puts back.
    cursor: usize,
    /// What to say while no choice keeps just the picked dice.
    rule: String,
}

impl Picker {
    /// Starts with the dice that the scene holds, or else with those of the first keep. `None`
    /// unless a choice keeps some of the scene's dice.
    pub(super) fn new(choices: &[Choice], scene: &Scene) -> Option<Self> {
        let dice: Vec<_> = scene.dice.iter().map(|die| die.face()).collect::<Option<_>>()?;
        let keeps: Vec<_> =
            choices.iter().filter(|choice| choice.dice.is_some()).cloned().collect();
        let held = keeps.iter().find(|keep| keep.dice == Some(scene.held)).or(keeps.first())?;
        let picked = marks(&dice, held.dice.filter(|_| !dice.is_empty())?);
        let cursor = picked.iter().position(|&is_picked| is_picked).unwrap_or(0);
        Some(Self { keeps, dice, picked, cursor, rule: scene.pick_rule.clone() })
    }

    pub(super) fn cursor(&self) -> usize {
        self.cursor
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
        self.keep_of(picked.map(|(&face, _)| face).collect())
    }

    pub(super) fn keep_of(&self, dice: Hand) -> Option<&Choice> {
        self.keeps.iter().find(|keep| keep.dice == Some(dice))
    }

    /// What can be done with the picked dice: each move that may follow, and then keeping alone.
    pub(super) fn rows(&self) -> Vec<Row> {
        let Some(keep) = self.keep() else { return vec![Row::Rule(self.rule.clone())] };
        let both = |next: &Choice| {
            Choice::new(keep.and(next), format!("{} and {}", keep.label, next.label.to_lowercase()))
        };
        keep.then.iter().map(both).chain([keep.clone()]).map(Row::Move).collect()
    }

    /// The most [`rows`](Self::rows) that any dice could have.
    pub(super) fn most_rows(&self) -> usize {
        self.keeps.iter().map(|keep| keep.then.len() + 1).fold(0, usize::max)
    }

    /// The dice as they are picked, or as `typed` would keep them.
    pub(super) fn picture(&self, typed: Option<&Choice>) -> Vec<Die> {
        let typed = typed.and_then(|keep| keep.dice).map(|hand| marks(&self.dice, hand));
        let marks = typed.as_ref().unwrap_or(&self.picked);
        self.dice.iter().zip(marks).map(|(&face, &mark)| Die::new(face).marked(mark)).collect()
    }
}

/// Which of `dice` make up `hand`.
fn marks(dice: &[Face], hand: Hand) -> Vec<bool> {
    let earlier = |at: usize| dice[..at].iter().filter(|&&face| face == dice[at]).count();
    (0..dice.len()).map(|at| earlier(at) < hand.count(dice[at]) as usize).collect()
}
