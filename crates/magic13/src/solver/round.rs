//! Best play within one round, given what each result is worth.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use dice_core::Face;

use crate::Rules;

/// Rolling one die at a time lands within 3 of any target for sure. An opener who is this far over
/// has lost the round, and rolling on would only let the other player win it with more.
const HOPELESS: usize = 7;

/// The opener's chance of winning the game if the round adds so much to the opener's total and so
/// much to the other's.
pub(super) trait Stakes: Fn(usize, usize) -> f64 {}

impl<F: Fn(usize, usize) -> f64> Stakes for F {}

/// What a position is worth to the player on turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Worth {
    /// The chance of winning the game.
    pub(super) chance: f64,
    /// The chance that the round changes no total: the slope that Newton's method needs.
    pub(super) ties: f64,
}

impl Worth {
    fn plus(self, weight: f64, other: Self) -> Self {
        Self { chance: self.chance + weight * other.chance, ties: self.ties + weight * other.ties }
    }

    fn or(self, other: Self) -> Self {
        if other.chance > self.chance { other } else { self }
    }

    fn for_the_other(self) -> Self {
        Self { chance: 1.0 - self.chance, ..self }
    }
}

/// How the points of a turn grow.
pub(super) struct Turn {
    pub(super) rules: Rules,
    /// What two dice may score, and how often.
    pairs: Vec<(usize, f64)>,
    /// The most that one roll scores.
    longest_step: usize,
}

impl Turn {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut pairs = BTreeMap::new();
        for (a, b) in Face::ALL.into_iter().flat_map(|a| Face::ALL.map(|b| (a, b))) {
            *pairs.entry(rules.pair(a, b) as usize).or_default() += 1.0 / 36.0;
        }
        let longest_step = pairs.keys().copied().fold(6, usize::max);
        Self { rules: *rules, pairs: pairs.into_iter().collect(), longest_step }
    }

    /// The points from which an opener gains nothing by rolling.
    pub(super) fn hopeless(&self) -> usize {
        self.rules.target as usize + HOPELESS
    }

    /// About how many steps it takes to settle one pair of totals.
    pub(super) fn work(&self) -> f64 {
        let reach = (self.hopeless() + self.longest_step) as f64;
        reach * reach * 24.0
    }

    /// What each move is worth on `points`, in the order of `Move::ALL`, to a player who gets
    /// `stop(points)` by stopping and gains nothing by rolling from `ceiling` on.
    fn moves(&self, points: usize, ceiling: usize, stop: impl Fn(usize) -> Worth) -> [Worth; 3] {
        // `best[n]` is the worth of `points + n`, filled in from the top.
        let open = ceiling.saturating_sub(points).max(1);
        let mut best: Vec<_> = (points..points + open + self.longest_step).map(stop).collect();
        let mut moves = [Worth::default(); 3];
        for at in (0..open).rev() {
            let one = (1..=6).fold(Worth::default(), |sum, n| sum.plus(1.0 / 6.0, best[at + n]));
            // Two ones may be worth nothing, and then lead back here.
            let (mut onward, mut stays) = (Worth::default(), 0.0);
            for &(step, chance) in &self.pairs {
                match step {
                    0 => stays = chance,
                    _ => onward = onward.plus(chance, best[at + step]),
                }
            }
            let stop = best[at];
            best[at] = stop.or(one).or(Worth::default().plus(1.0 / (1.0 - stays), onward));
            moves = [one, onward.plus(stays, best[at]), stop];
        }
        moves
    }
}

/// One round at known totals.
pub(super) struct Round<'a, S> {
    turn: &'a Turn,
    stakes: S,
    answerer_needs: usize,
}

impl<'a, S: Stakes> Round<'a, S> {
    pub(super) fn new(turn: &'a Turn, stakes: S, answerer_needs: usize) -> Self {
        Self { turn, stakes, answerer_needs }
    }

    /// What the round is worth to its opener.
    pub(super) fn opening(&self) -> Worth {
        let [one, two, _] = self.open(0);
        one.or(two)
    }

    /// The opener's chance of winning the game after each move.
    pub(super) fn opener_moves(&self, points: usize) -> [f64; 3] {
        self.open(points).map(|worth| worth.chance)
    }

    /// The same on every number of points short of hopeless, for the work of about two.
    pub(super) fn opener_table(&self) -> Vec<[f64; 3]> {
        let hopeless = self.turn.hopeless();
        let stops = Vec::from_iter((0..hopeless + self.turn.longest_step).map(|at| self.stop(at)));
        let moves = |points| self.turn.moves(points, hopeless, |opening| stops[opening]);
        (0..hopeless).map(|points| moves(points).map(|worth| worth.chance)).collect()
    }

    /// The other player's chance of winning the game after each move.
    pub(super) fn answerer_moves(&self, opening: usize, points: usize) -> [f64; 3] {
        self.answer(opening, points).map(|worth| worth.chance)
    }

    fn open(&self, points: usize) -> [Worth; 3] {
        self.turn.moves(points, self.turn.hopeless(), |opening| self.stop(opening))
    }

    /// What it is worth to the opener to stop on `opening`.
    fn stop(&self, opening: usize) -> Worth {
        let [one, two, _] = self.answer(opening, 0);
        one.or(two).for_the_other()
    }

    fn answer(&self, opening: usize, points: usize) -> [Worth; 3] {
        let (rules, target) = (&self.turn.rules, self.turn.rules.target as usize);
        // Rolling is of no use once it can only lose the round, or stopping would win the game.
        let ceiling = (target + opening.abs_diff(target)).min(target.max(self.answerer_needs));
        self.turn.moves(points, ceiling, |points| {
            let adds = match rules.compare(opening as u64, points as u64) {
                Ordering::Greater => (opening, 0),
                Ordering::Less => (0, points),
                Ordering::Equal => (0, 0),
            };
            let ties = f64::from(u8::from(adds == (0, 0)));
            Worth { chance: (self.stakes)(adds.0, adds.1), ties }.for_the_other()
        })
    }
}
