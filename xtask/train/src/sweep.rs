//! What each of one player's moves is worth against the other's strategy, over every deal.
//!
//! The other's hands are taken one at a time, each with only the positions that it reaches, and
//! the player's side by side. Where histories merge, this keeps what each says about both hands.

use std::array::from_fn;
use std::ops::Range;

use dice_core::Hand;

use crate::lanes::{LANES, Lanes};
use crate::round::{Bid, Round};

/// A number for each of one player's moves with each hand: by block of hands, and then by move.
pub(crate) type ByMove = Vec<Vec<Lanes>>;

/// How often the player is supposed to make each move by mistake, so that they also learn what to
/// do afterwards.
pub(crate) const SLIP: Lanes = Lanes::all(0.002);

/// Where the other player's strategy leads with one hand.
pub(crate) struct Plan {
    hand: Hand,
    chance: f32,
    /// Each position reached, in order, and whether it is the player's. If it is, the range is of
    /// the round's moves, and otherwise of `answers`.
    steps: Vec<(usize, bool, Range<usize>)>,
    /// The node to which each of the other's moves leads, and how often it is made.
    answers: Vec<(usize, f32)>,
}

impl Plan {
    /// The plan for each hand of `other`, who plays by `strategy`.
    pub(crate) fn all(round: &Round, other: usize, strategy: &ByMove) -> Vec<Self> {
        (0..round.hands[other].len()).map(|hand| Self::new(round, other, strategy, hand)).collect()
    }

    fn new(round: &Round, other: usize, strategy: &ByMove, hand: usize) -> Self {
        let (mut steps, mut answers) = (Vec::new(), Vec::new());
        let mut is_reached = vec![false; round.nodes()];
        is_reached[0] = true;
        for (node, position) in round.positions.iter().enumerate() {
            if !is_reached[node] {
                continue;
            }
            let (mover, moves) = (position.memory.mover, position.moves.clone());
            let nexts = &round.moves[mover][moves.clone()];
            if mover == other {
                let shares = strategy[hand / LANES][moves].iter().map(|all| all.0[hand % LANES]);
                let start = answers.len();
                answers.extend(nexts.iter().copied().zip(shares).filter(|&(_, share)| share > 0.0));
                answers[start..].iter().for_each(|&(next, _)| is_reached[next] = true);
                steps.push((node, false, start..answers.len()));
            } else {
                nexts.iter().for_each(|&next| is_reached[next] = true);
                steps.push((node, true, moves));
            }
        }
        let (hand, chance) = round.hands[other][hand];
        Self { hand, chance: chance as f32, steps, answers }
    }
}

/// What a sweep finds for one block of the player's hands.
pub(crate) struct Swept {
    /// For each move, the chance of coming to it and then winning by it.
    pub(crate) gains: Vec<Lanes>,
    /// The chance of winning the round.
    pub(crate) wins: Lanes,
}

/// Plays one `block` of the hands of `player`, who follows `strategy`, against every plan.
pub(crate) fn sweep(
    round: &Round,
    player: usize,
    block: usize,
    strategy: &[Lanes],
    plans: &[Plan],
) -> Swept {
    let (hands, nexts) = (&round.hands[player][block * LANES..], &round.moves[player]);
    let count = |bid: &Bid| {
        Lanes(from_fn(|lane| hands.get(lane).map_or(0, |&(hand, _)| bid.count_in(hand)) as f32))
    };
    let counts: Vec<_> = round.ladder.iter().map(count).collect();
    let mut swept = Swept { gains: vec![Lanes::ZERO; strategy.len()], wins: Lanes::ZERO };
    let mut reach = vec![Lanes::ZERO; round.nodes()];
    let mut worth = reach.clone();

    for plan in plans {
        for (rung, (bid, own)) in round.ladder.iter().zip(&counts).enumerate() {
            let needed = Lanes::all(bid.quantity as f32 - bid.count_in(plan.hand) as f32);
            let holds = own.with(needed, |own, needed| if own >= needed { 1.0 } else { 0.0 });
            worth[round.showdown(rung, 1 - player)] = holds;
            worth[round.showdown(rung, player)] = Lanes::all(1.0) - holds;
        }

        reach[0] = Lanes::all(plan.chance);
        for (node, is_own, moves) in &plan.steps {
            let here = reach[*node].positive();
            if *is_own {
                for (&next, &share) in nexts[moves.clone()].iter().zip(&strategy[moves.clone()]) {
                    reach[next] += here * (share + SLIP);
                }
            } else {
                for &(next, share) in &plan.answers[moves.clone()] {
                    reach[next] += here * Lanes::all(share);
                }
            }
        }

        for (node, is_own, moves) in plan.steps.iter().rev() {
            let here = std::mem::replace(&mut reach[*node], Lanes::ZERO).positive();
            let mut sum = Lanes::ZERO;
            if *is_own {
                let options = nexts[moves.clone()].iter().zip(&strategy[moves.clone()]);
                for ((&next, &share), gain) in options.zip(&mut swept.gains[moves.clone()]) {
                    sum += share * worth[next];
                    *gain += here * worth[next];
                }
            } else {
                for &(next, share) in &plan.answers[moves.clone()] {
                    sum += Lanes::all(share) * worth[next];
                }
            }
            worth[*node] = sum;
        }
        swept.wins += worth[0] * Lanes::all(plan.chance);
    }
    swept
}

/// The opener's chance of winning the round.
pub(crate) fn value(round: &Round, strategies: &[ByMove; 2]) -> f64 {
    let plans = Plan::all(round, 1, &strategies[1]);
    let blocks = strategies[0].iter().enumerate();
    let wins = blocks.flat_map(|(block, strategy)| sweep(round, 0, block, strategy, &plans).wins.0);
    wins.zip(&round.hands[0]).map(|(wins, (_, chance))| f64::from(wins) * chance).sum()
}
