//! A solved round as bytes, in the format that `crates/dudo/src/duel/book.rs` describes and reads.
//!
//! In full the strategies would take a hundred megabytes. So each hand gets a general answer to
//! each last bid, and a particular one only in positions where that differs enough to matter.

use std::collections::BTreeMap;

use crate::lanes::LANES;
use crate::round::{Memory, Position, Round};
use crate::solve::{ANY_BID, own_reach};
use crate::sweep::{ByMove, value};

const CALL: u8 = 63;
const SHARED: u8 = 64;
const END: u8 = 128;

/// How often the other player is expected to make a bid that their strategy never makes. The
/// answers to such bids are what makes them bad, so those are kept too.
const SURPRISE: f32 = 0.01;

/// How much of a strategy is kept.
#[derive(Clone, Copy)]
pub(crate) struct Detail {
    /// Moves made less often than this are dropped.
    pub(crate) least_share: f32,
    /// A particular answer is kept if it changes a move in this share of rounds.
    pub(crate) least_effect: f32,
}

/// How often each of a position's moves is made.
type Mix = Vec<f32>;

pub(crate) fn write(round: &Round, strategies: &[ByMove; 2], detail: Detail) -> Vec<u8> {
    let mut bytes = ((value(round, strategies) * 65536.0).round() as u16).to_le_bytes().to_vec();
    bytes.push(round.recall as u8);
    for (player, strategy) in strategies.iter().enumerate() {
        let others = frequencies(round, 1 - player, &strategies[1 - player]);
        let reach = Reach::new(round, player, strategy, |mv| others[mv] + SURPRISE);
        let mut by_last_bid = BTreeMap::<_, Vec<_>>::new();
        for turn in round.turns(player) {
            by_last_bid.entry(turn.1.memory.last()).or_default().push(turn);
        }
        for (last, turns) in by_last_bid {
            let hands = 0..round.hands[player].len();
            let general: Vec<_> = hands.map(|hand| reach.mean_mix(&turns, hand, detail)).collect();
            let moves = codes(round, turns[0].1);
            let is_call = |mix: &Mix| moves[0] == CALL && mix[0] == 1.0;
            let rungs = last.map_or(0, |last| 1 << last);
            let memory = Memory { rungs, mover: player, is_partial: true };
            let mixes = general.iter().map(|mix| Some(mix.clone()).filter(|mix| !is_call(mix)));
            write_position(&mut bytes, memory, &moves, mixes);

            for &(node, position) in &turns {
                let mixes = general.iter().enumerate().map(|(hand, general)| {
                    let mix = reach.mean_mix(&[(node, position)], hand, detail);
                    let change: f32 = mix.iter().zip(general).map(|(a, b)| (a - b).max(0.0)).sum();
                    (change * reach.of(node, hand) >= detail.least_effect).then_some(mix)
                });
                write_position(&mut bytes, position.memory, &moves, mixes);
            }
        }
    }
    bytes
}

/// How often one player comes to each position with each hand.
struct Reach<'a> {
    strategy: &'a ByMove,
    by_hand: Vec<Vec<f32>>,
}

impl<'a> Reach<'a> {
    fn new(
        round: &Round,
        player: usize,
        strategy: &'a ByMove,
        others: impl Fn(usize) -> f32,
    ) -> Self {
        let blocks: Vec<_> =
            strategy.iter().map(|block| own_reach(round, player, block, &others)).collect();
        let by_hand = round.hands[player].iter().enumerate().map(|(hand, &(_, chance))| {
            blocks[hand / LANES].iter().map(|all| all.0[hand % LANES] * chance as f32).collect()
        });
        Self { strategy, by_hand: by_hand.collect() }
    }

    fn of(&self, node: usize, hand: usize) -> f32 {
        self.by_hand[hand][node].max(1e-30)
    }

    fn share(&self, mv: usize, hand: usize) -> f32 {
        self.strategy[hand / LANES][mv].0[hand % LANES]
    }

    /// The mix of `hand` over some positions with the same moves, without its rare moves.
    fn mean_mix(&self, turns: &[(usize, &Position)], hand: usize, detail: Detail) -> Mix {
        let mut mix = vec![0.0; turns[0].1.moves.len()];
        for &(node, position) in turns {
            for (sum, mv) in mix.iter_mut().zip(position.moves.clone()) {
                *sum += self.of(node, hand) * self.share(mv, hand);
            }
        }
        let least = detail.least_share * mix.iter().sum::<f32>();
        mix.iter_mut().filter(|share| **share < least).for_each(|share| *share = 0.0);
        let total: f32 = mix.iter().sum();
        mix.iter().map(|share| share / total).collect()
    }
}

/// How often `player` makes each move when they can, whatever their hand.
fn frequencies(round: &Round, player: usize, strategy: &ByMove) -> Vec<f32> {
    let reach = Reach::new(round, player, strategy, |_| ANY_BID);
    let hands = || 0..round.hands[player].len();
    let mut frequencies = Vec::new();
    for (node, position) in round.turns(player) {
        let total: f32 = hands().map(|hand| reach.of(node, hand)).sum();
        frequencies.extend(position.moves.clone().map(|mv| {
            hands().map(|hand| reach.of(node, hand) * reach.share(mv, hand)).sum::<f32>() / total
        }));
    }
    frequencies
}

/// A position's moves as they are written: a rung, or the call.
fn codes(round: &Round, position: &Position) -> Vec<u8> {
    let nexts = &round.moves[position.memory.mover][position.moves.clone()];
    let rung = |&next: &usize| round.positions.get(next)?.memory.last();
    nexts.iter().map(|next| rung(next).map_or(CALL, |rung| rung as u8)).collect()
}

/// Writes the hands that have a mix, and nothing if none has.
fn write_position(
    bytes: &mut Vec<u8>,
    memory: Memory,
    moves: &[u8],
    mixes: impl Iterator<Item = Option<Mix>>,
) {
    let (mut entries, mut skipped) = (Vec::new(), 0);
    for mix in mixes {
        let Some(mix) = mix else {
            skipped += 1;
            continue;
        };
        while skipped > 0 {
            let step = skipped.min(u8::MAX - END);
            entries.push(END + step);
            skipped -= step;
        }
        write_mix(&mut entries, moves, &mix);
    }
    if !entries.is_empty() {
        let flags = u8::from(memory.is_partial) << 7 | (memory.mover as u8) << 6;
        bytes.push(flags | memory.rungs.count_ones() as u8);
        bytes.extend((0..64).filter(|rung| memory.rungs >> rung & 1 == 1));
        bytes.extend(entries.into_iter().chain([END]));
    }
}

fn write_mix(bytes: &mut Vec<u8>, moves: &[u8], mix: &Mix) {
    // Rounding the running total keeps the errors from adding up.
    let (mut total, mut written) = (0.0, 0);
    for (&code, share) in moves.iter().zip(mix) {
        total += share;
        match (256.0 * total).round() as u32 {
            256.. => return bytes.push(code),
            rounded if rounded > written => {
                bytes.extend([SHARED + code, (rounded - written) as u8]);
                written = rounded;
            }
            _ => {}
        }
    }
    unreachable!("a mix adds up to 1");
}
