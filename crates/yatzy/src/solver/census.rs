//! Follows best play forwards, to find how games end.
//!
//! The chance of each position is passed on to those that follow it, which gives the chances of
//! the bonus and of a Yatzy. The same for every score would take gigabytes, so the spread of scores
//! comes from sample games, which go from position to position by those chances.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use dice_core::{Hand, Interrupted, Rng};
use rayon::prelude::*;

use super::{Progress, Solution};
use crate::Category;
use crate::position::{Fill, Position};
use crate::turn::{LANES, Lanes, Nodes};

/// How many sample games there are.
const GAMES: usize = 100_000;

/// Chances are added up as whole numbers of this part, so that the order doesn't matter.
const CERTAIN: f64 = (1u64 << 60) as f64;

/// Positions rarer than one in a billion are left out.
const NEGLIGIBLE: u64 = 1 << 30;

const BATCH: usize = 16 * LANES;

/// How games end under best play.
pub(crate) struct Census {
    pub(crate) upper_bonus: f64,
    /// The chance that the Yatzy box gets its points.
    pub(crate) five_alike: f64,
    /// The scores of the sample games, the lowest first.
    pub(crate) scores: Vec<u32>,
}

/// A sample game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sample {
    place: u32,
    total: u32,
}

/// The chance of each position, of the bonus and of a Yatzy.
struct Chances {
    by_place: Vec<AtomicU64>,
    upper_bonus: AtomicU64,
    five_alike: AtomicU64,
}

impl Solution {
    pub(crate) fn census(&self, progress: Progress<'_>) -> Result<Census, Interrupted> {
        let start = Position::start(&self.endings.rules);
        let by_place = self.to_come.iter().map(|_| AtomicU64::new(0)).collect();
        let chances = Chances { by_place, upper_bonus: 0.into(), five_alike: 0.into() };
        chances.by_place[self.index.place(start)].store(CERTAIN as u64, Relaxed);
        let mut samples = vec![Sample { place: self.index.place(start) as u32, total: 0 }; GAMES];

        for open in (1..=start.open.len()).rev() {
            progress(1.0 - f64::from(open) / f64::from(start.open.len()))?;
            let mut positions = self.index.positions(open);
            positions
                .retain(|&it| chances.by_place[self.index.place(it)].load(Relaxed) >= NEGLIGIBLE);
            let turns =
                positions.par_chunks(BATCH).map(|it| follow_batch(self, it, &chances, &samples));
            samples = turns.collect::<Vec<_>>().concat();
            samples.par_sort_unstable();
            // No sample may be left out with its position.
            for sample in &samples {
                chances.by_place[sample.place as usize].fetch_max(NEGLIGIBLE, Relaxed);
            }
        }
        let mut scores = Vec::from_iter(samples.iter().map(|sample| sample.total));
        scores.sort_unstable();
        let [upper_bonus, five_alike] =
            [chances.upper_bonus, chances.five_alike].map(|it| it.into_inner() as f64 / CERTAIN);
        Ok(Census { upper_bonus, five_alike, scores })
    }
}

/// Passes on the chances of these positions, and gives their samples as they stand a turn later.
fn follow_batch(
    solution: &Solution,
    positions: &[Position],
    chances: &Chances,
    samples: &[Sample],
) -> Vec<Sample> {
    let (Solution { endings, index, .. }, first) = (solution, solution.index.place(positions[0]));
    let mut stages = vec![Nodes::ZERO; endings.rules.rolls as usize];
    let mut samples = samples[samples.partition_point(|it| (it.place as usize) < first)..].iter();
    let (mut rng, mut moved, mut outcomes) = (Rng::new(first as u64), Vec::new(), Vec::new());
    let (mut upper_bonus, mut five_alike) = (0, 0);

    for positions in positions.chunks(LANES) {
        let whole_turn = (Hand::EMPTY, Lanes([1.0; LANES]));
        let by_ending = endings.follow(&solution.ends(positions), whole_turn, &mut stages);
        for (lane, &position) in (0..LANES).zip(positions) {
            let place = index.place(position);
            let (reached, mut so_far) = (chances.by_place[place].load(Relaxed) as f64, 0.0);
            outcomes.clear();
            endings.each(position, &mut |fill| solution.worth(fill), |at, fill: Fill| {
                let chance = f64::from(by_ending[at].0[lane]);
                if chance > 0.0 {
                    let (next, part) = (index.place(fill.next), (reached * chance) as u64);
                    chances.by_place[next].fetch_add(part, Relaxed);
                    upper_bonus +=
                        part * u64::from(position.to_bonus > 0 && fill.next.to_bonus == 0);
                    five_alike +=
                        part * u64::from(fill.category == Category::Yatzy && fill.points > 0);
                    so_far += chance;
                    outcomes.push((so_far, next as u32, fill.gain()));
                }
            });
            let here =
                samples.as_slice().iter().take_while(|it| it.place as usize == place).count();
            for sample in samples.by_ref().take(here) {
                let drawn = rng.fraction() * so_far;
                let (_, place, gain) = outcomes[outcomes.partition_point(|it| it.0 < drawn)];
                moved.push(Sample { place, total: sample.total + gain });
            }
        }
    }
    chances.upper_bonus.fetch_add(upper_bonus, Relaxed);
    chances.five_alike.fetch_add(five_alike, Relaxed);
    moved
}
