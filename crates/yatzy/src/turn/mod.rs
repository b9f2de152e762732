//! The best way to play one turn, for any measure of what its ending is worth.

mod endings;
mod lattice;
mod worth;

use std::borrow::Cow;

use dice_core::Hand;
pub(crate) use endings::{Endings, Ends};
pub(crate) use lattice::{LATTICE, Nodes};
pub(crate) use worth::{LANES, Lanes, Worth};

use crate::position::{Fill, Position};
use crate::{Move, Yatzy};

impl Endings {
    /// Works out what keeping each hand is worth, with so many rolls to come. The first of the
    /// nodes is the empty hand.
    #[inline(always)]
    pub(crate) fn plan<W: Worth>(&self, ends: &Ends<W>, rolls: u32, worth: &mut Nodes<W>) {
        self.score(ends, worth);
        LATTICE.average(worth);
        add_rolls(worth, rolls - 1);
    }

    /// The chance of each ending for a player who keeps `kept` and then follows the plan, times
    /// `weight`. `stages` is room to work in, with a place for each roll to come.
    #[inline(always)]
    pub(crate) fn follow<W: Worth>(
        &self,
        ends: &Ends<W>,
        (kept, weight): (Hand, W),
        stages: &mut [Nodes<W>],
    ) -> Ends<W> {
        let lattice = &*LATTICE;
        self.score(ends, &mut stages[0]);
        for stage in 1..stages.len() {
            let (later, stage) = stages.split_at_mut(stage);
            stage[0].clone_from(&later[later.len() - 1]);
            lattice.average(&mut stage[0]);
            lattice.maximize(&mut stage[0]);
        }
        let mut chance = Nodes::ZERO;
        chance[lattice.node(kept)] = weight;
        lattice.roll(&mut chance);
        for best in stages[1..].iter().rev() {
            lattice.keep(best, &mut chance);
            lattice.roll(&mut chance);
        }
        self.claim(ends, &stages[0], &mut chance)
    }

    /// What each ending of a position is worth.
    fn ends(&self, position: Position, mut worth: impl FnMut(&Fill) -> f64) -> Ends<f64> {
        let mut ends = [f64::BARRED; _];
        for category in position.open.iter() {
            for (at, points) in self.in_box(category) {
                ends[at] = worth(&position.write(&self.rules, category, points));
            }
        }
        self.each_yatzy(position, &mut worth, |at, _, worth| ends[at] = worth);
        ends
    }

    /// What a whole turn is worth.
    pub(crate) fn turn(&self, position: Position, worth: impl FnMut(&Fill) -> f64) -> f64 {
        let mut keeps = self.last_roll(position, worth);
        add_rolls(&mut keeps, self.rules.rolls - 1);
        keeps[0]
    }

    /// What keeping each hand is worth before the last roll.
    pub(crate) fn last_roll(
        &self,
        position: Position,
        worth: impl FnMut(&Fill) -> f64,
    ) -> Nodes<f64> {
        let mut keeps = Nodes::ZERO;
        self.plan(&self.ends(position, worth), 1, &mut keeps);
        keeps
    }

    /// Every legal move with its worth: the boxes in the order of the card, and then the keeps.
    pub(crate) fn weigh(
        &self,
        game: &Yatzy,
        mut worth: impl FnMut(&Fill) -> f64,
    ) -> Vec<(Move, f64)> {
        let mut moves = weigh_fills(game, &mut worth);
        if game.rolls_left() > 0 {
            weigh_keeps(game, &self.last_roll(game.position(), worth), &mut moves);
        }
        moves
    }

    /// The ways in which the turn may end after a keep, each with its chance.
    pub(crate) fn prospects(
        &self,
        game: &Yatzy,
        kept: Hand,
        mut worth: impl FnMut(&Fill) -> f64,
    ) -> Vec<(Fill, f64)> {
        let mut stages = vec![Nodes::ZERO; game.rolls_left() as usize];
        let chances =
            self.follow(&self.ends(game.position(), &mut worth), (kept, 1.0), &mut stages);
        let mut prospects = Vec::new();
        self.each(game.position(), &mut worth, |at, fill| prospects.push((fill, chances[at])));
        prospects
    }
}

/// Turns a plan into one with more rolls to come.
#[inline(always)]
fn add_rolls<W: Worth>(worth: &mut Nodes<W>, rolls: u32) {
    let lattice = &*LATTICE;
    for _ in 0..rolls {
        lattice.maximize(worth);
        lattice.average(worth);
    }
}

/// The boxes that may be filled, each with its worth.
pub(crate) fn weigh_fills(game: &Yatzy, mut worth: impl FnMut(&Fill) -> f64) -> Vec<(Move, f64)> {
    let mut moves = Vec::with_capacity(48);
    game.fills().for_each(|fill| moves.push((Move::Score(fill.category), worth(&fill))));
    moves
}

/// Adds the keeps to `moves`, from the plan for the [last roll](Endings::last_roll).
pub(crate) fn weigh_keeps(game: &Yatzy, last_roll: &Nodes<f64>, moves: &mut Vec<(Move, f64)>) {
    let mut plan = Cow::Borrowed(last_roll);
    if game.rolls_left() > 1 {
        add_rolls(plan.to_mut(), game.rolls_left() - 1);
    }
    moves.extend(LATTICE.keeps(game.dice()).map(|(node, kept)| (Move::keeping(kept), plan[node])));
}

/// The first of the moves that are worth most.
pub(crate) fn best(moves: &[(Move, f64)]) -> Move {
    let most = moves.iter().fold(f64::BARRED, |most, mv| most.or_better(mv.1));
    moves.iter().find(|mv| mv.1 == most).map_or(Move::Roll, |mv| mv.0)
}
