//! Self-play on a lattice, by predictive regret matching (Farina, Kroer and Sandholm, 2021).
//!
//! Each position holds vectors over both players' hands. A forward pass merges the ranges that
//! reach it, and a backward pass gives each hand's worth and moves the strategy towards what it
//! regrets not doing. A position that is seldom reached waits until enough has gathered there.
//! Merging is an approximation, so nothing guarantees the result: it is measured.

use super::lattice::{Lattice, OVERHEAD, Position, Terms};
use super::showdown::Showdown;
use crate::tactics::lanes::{add, add_products, dot};

/// The most iterations, however small the round.
const MOST_ITERATIONS: u32 = 1500;
/// How often any hand makes any raise, so that every position is trained.
const TREMBLE: f32 = 0.0005;
/// A position waits until so much chance has reached it, or for so many iterations.
const ENOUGH: f32 = 0.002;
const PATIENCE: u32 = 8;

/// The mover comes first in each pair, and a move's vector follows the last move's.
#[derive(Default)]
struct Node {
    regrets: Vec<f32>,
    mix: Vec<f32>,
    /// The mixes so far, weighted by how late they were and how often they were played.
    sums: Vec<f32>,
    /// What has reached it since it was last trained: each player's range, and its total.
    ranges: [Vec<f32>; 2],
    mass: f32,
    /// The mass again, times how often each player's own moves lead here.
    own_doing: [f32; 2],
    worths: [Vec<f32>; 2],
    visits: u32,
    last_visit: u32,
}

/// For each position, how often each hand makes each move, in 255ths.
pub(super) fn train(terms: &Terms, lattice: &Lattice, mut work: usize) -> Vec<Vec<u8>> {
    let positions = &lattice.positions;
    let mut nodes: Vec<_> = positions.iter().map(|position| Node::new(terms, position)).collect();
    let (mut visited, mut iteration) = (Vec::new(), 0);
    while work > 0 && iteration < MOST_ITERATIONS {
        iteration += 1;
        for (side, opening) in nodes.iter_mut().enumerate().take(terms.sides()) {
            (opening.mass, opening.own_doing) = (1.0, [1.0; 2]);
            opening.ranges = [side, terms.other(side)].map(|it| terms.hands(it).chances.clone());
        }
        for (place, position) in positions.iter().enumerate() {
            let (node, later) = split(&mut nodes, place);
            let is_due = iteration <= 2 || iteration - node.last_visit >= PATIENCE;
            if node.mass >= ENOUGH || is_due && node.mass > 1e-20 {
                node.pass_on(position, later, iteration);
                work = work.saturating_sub((position.moves.len() + 2) * (node.hands() + OVERHEAD));
                visited.push(place);
            }
        }
        while let Some(place) = visited.pop() {
            let (node, later) = split(&mut nodes, place);
            node.learn(terms, &positions[place], &later);
        }
    }
    // Rare moves are mostly what is left of early guesses.
    let least = (12.0 / iteration as f32).min(0.1);
    nodes.iter().map(|node| node.shares(least)).collect()
}

/// The nodes after one.
struct Later<'a> {
    nodes: &'a mut [Node],
    first: usize,
}

fn split(nodes: &mut [Node], place: usize) -> (&mut Node, Later<'_>) {
    let (earlier, nodes) = nodes.split_at_mut(place + 1);
    (&mut earlier[place], Later { nodes, first: place + 1 })
}

impl Node {
    fn new(terms: &Terms, Position { side, moves, .. }: &Position) -> Self {
        let zeros = [*side, terms.other(*side)].map(|side| vec![0.0; terms.hands(side).len()]);
        let size = zeros[0].len() * moves.len();
        Self {
            regrets: vec![0.0; size],
            mix: vec![1.0 / moves.len() as f32; size],
            sums: vec![0.0; size],
            ranges: zeros.clone(),
            worths: zeros,
            ..Self::default()
        }
    }

    fn hands(&self) -> usize {
        self.ranges[0].len()
    }

    fn pass_on(&mut self, position: &Position, later: Later<'_>, iteration: u32) {
        (self.visits, self.last_visit) = (self.visits + 1, iteration);
        // Trembling harder and less often lets unused raises be skipped in between.
        let tremble = 4.0 * TREMBLE * f32::from(iteration <= 2 || self.visits.is_multiple_of(4));
        let (hands, [own, other]) = (self.hands(), &self.ranges);
        let vectors = self.mix.chunks(hands).zip(self.sums.chunks_mut(hands));
        for (&(_, next), (mix, sums)) in position.moves.iter().zip(vectors) {
            let share = dot(mix, own) / self.mass;
            if share > 0.0 {
                add_products(sums, (iteration * iteration) as f32, mix, own);
            }
            let Some(next) = next.filter(|_| share + tremble > 0.0) else { continue };
            let (next, taken) = (&mut later.nodes[next - later.first], share + tremble);
            let arrivals = next.ranges[1].iter_mut().zip(mix).zip(own);
            arrivals.for_each(|((sum, mix), own)| *sum += (mix + tremble) * own);
            add(&mut next.ranges[0], taken, other);
            next.mass += taken * self.mass;
            next.own_doing[0] += taken * self.own_doing[1];
            next.own_doing[1] += taken * self.own_doing[0] * (share + TREMBLE);
        }
    }

    fn learn(&mut self, terms: &Terms, position: &Position, later: &Later<'_>) {
        let (hands, per_mass) = (self.hands(), self.mass.recip());
        let calls = position.moves.iter().take_while(|(_, next)| next.is_none());
        let call =
            |&(call, _): &_| Showdown::new(terms, position, call).for_caller(&self.ranges[1]);
        let calls: Vec<_> = calls.map(call).collect();
        let worth_of = |(index, &(_, next)): (usize, &(_, Option<usize>))| match next {
            Some(next) => &later.nodes[next - later.first].worths[1][..],
            None => &calls[index][..],
        };
        let moves = || position.moves.iter().enumerate().map(worth_of);

        let [worth, totals] = [&mut vec![0.0; hands], &mut vec![0.0; hands]];
        self.mix.chunks(hands).zip(moves()).for_each(|(mix, mv)| add_products(worth, 1.0, mix, mv));
        // Regret counts by how often the other player leads here, whatever the mover did.
        let weight = self.mass * (self.mass / self.own_doing[0].max(1e-37));
        let vectors = self.regrets.chunks_mut(hands).zip(self.mix.chunks_mut(hands));
        for ((regrets, mix), mv) in vectors.zip(moves()) {
            let gains = mv.iter().zip(&*worth).map(|(mv, worth)| weight * (mv - worth));
            for (((regret, mix), gain), total) in
                regrets.iter_mut().zip(mix).zip(gains).zip(&mut *totals)
            {
                *regret = positive(*regret + gain);
                // A hand with no regrets goes on as it did.
                *mix = positive(*regret + gain) + weight * 1e-12 * f32::from(*mix > 1e-3);
                *total += *mix;
            }
        }

        totals.iter_mut().for_each(|total| *total = total.max(1e-37).recip());
        let [own, other] = &mut self.worths;
        own.fill(0.0);
        other.fill(0.0);
        for ((mix, mv), &(action, next)) in
            self.mix.chunks_mut(hands).zip(moves()).zip(&position.moves)
        {
            mix.iter_mut().zip(&*totals).for_each(|(mix, scale)| *mix *= scale);
            let share = dot(mix, &self.ranges[0]) * per_mass;
            add_products(own, 1.0, mix, mv);
            match next {
                _ if share == 0.0 => {}
                Some(next) => add(other, share, &later.nodes[next - later.first].worths[0]),
                None => {
                    worth.fill(0.0);
                    add_products(worth, per_mass, mix, &self.ranges[0]);
                    Showdown::new(terms, position, action).add_for_bidder(worth, other);
                }
            }
        }
        self.ranges.iter_mut().for_each(|range| range.fill(0.0));
        (self.mass, self.own_doing) = (0.0, [0.0; 2]);
    }

    /// The average strategy, without the moves that a hand makes less often than `least`.
    fn shares(&self, least: f32) -> Vec<u8> {
        let (hands, mut shares) = (self.hands(), vec![0; self.sums.len()]);
        for hand in 0..hands {
            let is_played = self.sums[hand..].iter().step_by(hands).any(|&sum| sum > 0.0);
            let weights =
                if is_played { &self.sums } else { &self.mix }[hand..].iter().step_by(hands);
            let floor = weights.clone().sum::<f32>() * least;
            let floor = floor.min(weights.clone().copied().fold(0.0, f32::max));
            let kept = weights.map(|&weight| if weight >= floor { weight } else { 0.0 });
            let total: f32 = kept.clone().sum();
            for (share, weight) in shares[hand..].iter_mut().step_by(hands).zip(kept) {
                *share = (255.0 * (weight / total) + 0.5) as u8;
            }
        }
        shares
    }
}

/// Unlike `max`, this is one vector instruction.
#[inline]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
