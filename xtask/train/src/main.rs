//! Solves every round of Dudo for two, and writes the strategies to the file that it is given.
//!
//! Run it with `cargo xtask train`. It draws no random numbers, and each round is solved on one
//! thread with the four basic operations alone, so the bytes are the same on every machine.

mod lanes;
mod round;
mod solve;
mod sweep;
mod write;

use std::{env, fs, io};

use rayon::prelude::*;

use round::Round;
use write::Detail;

/// The most dice in a hand.
const MOST_DICE: u32 = 5;

fn main() -> io::Result<()> {
    let path = env::args_os().nth(1).ok_or_else(|| io::Error::other("name the file to write"))?;
    let hands = || 1..=MOST_DICE;
    let tables: Vec<_> = hands().flat_map(|a| hands().map(move |b| [a, b])).collect();
    let rounds: Vec<_> = tables.into_par_iter().with_max_len(1).map(train).collect();
    let mut bytes = Vec::new();
    for round in rounds {
        bytes.extend((round.len() as u32).to_le_bytes());
        bytes.extend(round);
    }
    fs::write(path, bytes)
}

fn train(dice: [u32; 2]) -> Vec<u8> {
    let (recall, iterations, detail) = effort(dice[0] + dice[1]);
    let round = Round::new(dice, recall);
    let bytes = write::write(&round, &solve::solve(&round, iterations), detail);
    eprintln!("{} against {}: {} bytes", dice[0], dice[1], bytes.len());
    bytes
}

/// How many bids are remembered, how many iterations are run and how much is kept, with so many
/// `dice` on the table. The last rounds decide most, and cost least.
fn effort(dice: u32) -> (u32, u32, Detail) {
    let detail = |least_share, least_effect| Detail { least_share, least_effect };
    match dice {
        ..=3 => (4, 2500, detail(0.0005, 1e-11)),
        4 => (3, 600, detail(0.03, 3e-6)),
        5 => (3, 300, detail(0.03, 3e-6)),
        6 => (2, 500, detail(0.03, 1e-5)),
        _ => (2, 300, detail(0.03, 1e-5)),
    }
}
