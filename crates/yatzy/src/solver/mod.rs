//! The points to come from every position of a card, with best play.
//!
//! A turn fills one box, so positions are solved by the number of their open boxes, and those with
//! as many don't depend on each other. They are shared among the threads, and among the
//! [lanes](Lanes) of each. Every position takes the same steps wherever it falls, so the results
//! are the same to the bit on any machine.

mod census;
mod index;

use dice_core::{Interrupted, Workshop};
use index::Index;
use rayon::prelude::*;

use crate::position::{Fill, Position};
use crate::turn::{Endings, Ends, LANES, Lanes, Nodes, Worth};
use crate::{Category, Rules};

/// How many positions a thread takes at a time.
const BATCH: usize = 64 * LANES;

/// How many are solved between two reports of progress.
const BLOCK: usize = 32 * BATCH;

pub(crate) struct Solution {
    pub(crate) endings: Endings,
    index: Index,
    to_come: Vec<f32>,
}

impl Solution {
    /// The solution of an earlier run, or else a fresh one.
    pub(crate) fn load_or_solve(rules: &Rules, shop: &dyn Workshop) -> Result<Self, Interrupted> {
        let Rules { card, rolls, upper_goal, upper_bonus, five_alike, extra_bonus, joker } = rules;
        let name = format!(
            "yatzy-1-{card:?}-{rolls}-{upper_goal}-{upper_bonus}-{five_alike}-{extra_bonus}-{joker:?}"
        );
        let mut solution = Self::blank(rules);
        match shop.load(&name) {
            Some(bytes) if bytes.len() == size_of_val(&solution.to_come[..]) => {
                let numbers = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
                solution.to_come = numbers.collect();
            }
            _ => {
                solution.fill(&|done| shop.progress(done))?;
                let numbers = Vec::from_iter(solution.to_come.iter().map(|it| it.to_le_bytes()));
                shop.store(&name, numbers.as_flattened());
            }
        }
        Ok(solution)
    }

    pub(crate) fn solve(rules: &Rules, progress: Progress<'_>) -> Result<Self, Interrupted> {
        let mut solution = Self::blank(rules);
        solution.fill(progress).map(|()| solution)
    }

    /// The points to come from the start of a turn.
    #[inline(always)]
    pub(crate) fn to_come(&self, position: Position) -> f32 {
        self.to_come[self.index.place(position)]
    }

    /// The points that a fill adds, and those to come after it.
    #[inline(always)]
    pub(crate) fn worth(&self, fill: &Fill) -> f64 {
        f64::from(fill.gain()) + f64::from(self.to_come(fill.next))
    }

    /// The expected score of a whole game. Its first turn is planned again, with more digits.
    pub(crate) fn expected_score(&self) -> f64 {
        self.endings.turn(Position::start(&self.endings.rules), |fill| self.worth(fill))
    }

    fn blank(rules: &Rules) -> Self {
        let index = Index::new(rules);
        Self { endings: Endings::new(rules), to_come: vec![0.0; index.len()], index }
    }

    fn fill(&mut self, progress: Progress<'_>) -> Result<(), Interrupted> {
        let mut done = 0;
        for open in 1..=self.endings.rules.boxes().len() {
            for block in self.index.positions(open).chunks(BLOCK) {
                progress(done as f64 / self.to_come.len() as f64)?;
                let batches = block.par_chunks(BATCH).map(|batch| solve_batch(self, batch));
                for (&position, worth) in block.iter().zip(batches.collect::<Vec<_>>().concat()) {
                    self.to_come[self.index.place(position)] = worth;
                }
                done += block.len();
            }
        }
        Ok(())
    }

    /// What each ending is worth in each of up to [`LANES`] positions.
    #[inline(always)]
    fn ends(&self, positions: &[Position]) -> Ends<Lanes> {
        let (endings, rules) = (&self.endings, &self.endings.rules);
        let (mut ends, mut after) = ([Lanes::BARRED; _], [Lanes::BARRED; Category::ALL.len()]);
        // The points in most lower boxes don't change the position that follows.
        let is_plain =
            |category: Category| category.face().is_none() && category != Category::Yatzy;
        for (lane, &position) in (0..LANES).zip(positions) {
            for category in position.open.iter() {
                if is_plain(category) {
                    let next = position.write(rules, category, 0).next;
                    after[category as usize].0[lane] = self.to_come(next);
                    continue;
                }
                for (at, points) in endings.in_box(category) {
                    let fill = position.write(rules, category, points);
                    ends[at].0[lane] = fill.gain() as f32 + self.to_come(fill.next);
                }
            }
            let visit = |at: usize, _, worth| ends[at].0[lane] = worth as f32;
            endings.each_yatzy(position, &mut |fill| self.worth(fill), visit);
        }
        for category in Category::ALL.into_iter().filter(|&category| is_plain(category)) {
            for (at, points) in endings.in_box(category) {
                ends[at] = after[category as usize].plus(Lanes([points as f32; LANES]));
            }
        }
        ends
    }
}

/// Hears how much is done, as a [`Workshop`] does.
type Progress<'a> = &'a dyn Fn(f64) -> Result<(), Interrupted>;

fn solve_batch(solution: &Solution, positions: &[Position]) -> Vec<f32> {
    let (endings, mut keeps) = (&solution.endings, Nodes::ZERO);
    let mut solved = Vec::with_capacity(positions.len());
    for positions in positions.chunks(LANES) {
        endings.plan(&solution.ends(positions), endings.rules.rolls, &mut keeps);
        solved.extend(&keeps[0].0[..positions.len()]);
    }
    solved
}
