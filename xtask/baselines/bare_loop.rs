//! The simulator's speed limit: two games as bare loops, with no trait, checks, events or tally.
//!
//! `bare_loop n-dice|liars-dice GAMES` prints the games a second, and the mean result as a check.

use std::time::Instant;

/// Xoshiro256++, cut into dice as the simulator cuts it.
struct Generator {
    state: [u64; 4],
    word: u64,
    dice_left: u32,
}

impl Generator {
    fn word(&mut self) -> u64 {
        let [a, b, c, d] = self.state;
        self.state = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 17), (d ^ b).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    fn below(&mut self, n: u64) -> u64 {
        ((u128::from(self.word()) * u128::from(n)) >> 64) as u64
    }

    /// 0 to 5.
    fn die(&mut self) -> u64 {
        const OUTCOMES: u64 = 6u64.pow(23);
        while self.dice_left == 0 {
            self.word = self.word();
            if self.word.wrapping_mul(OUTCOMES) >= OUTCOMES.wrapping_neg() % OUTCOMES {
                self.dice_left = 23;
            }
        }
        self.dice_left -= 1;
        let wide = u128::from(self.word) * 6;
        self.word = wide as u64;
        (wide >> 64) as u64
    }
}

/// The points of the four dice that are the digits of `roll` in base 6.
fn n_dice_points(roll: u64) -> u8 {
    let mut dice = [1, 6, 36, 216].map(|place| (roll / place % 6) as u8 + 1);
    dice.sort_unstable();
    let sum: u8 = dice.iter().sum();
    match dice {
        [a, _, _, d] if a == d => 60 + sum,
        [a, b, c, d] if a == c || b == d => 40 + sum,
        [a, b, c, d] if a == b || b == c || c == d => 0,
        [a, _, _, d] if d - a == 3 => 20 + sum,
        _ => sum,
    }
}

/// Whether the first of two random players wins, with five dice each, sixes wild, and raises by
/// quantity or face. A bid is its rank among all 60.
fn liars_dice(rng: &mut Generator) -> bool {
    let counts: u64 = (0..10).map(|_| 1 << (8 * rng.die())).sum();
    let (mut rank, mut first_bid_last) = (rng.below(60), true);
    while let raise @ 1.. = rng.below(60 - rank) {
        (rank, first_bid_last) = (rank + raise, !first_bid_last);
    }
    let (quantity, face) = (rank / 6 + 1, rank % 6);
    let count = (counts >> (8 * face) & 0xff) + if face < 5 { counts >> 40 } else { 0 };
    (count >= quantity) == first_bid_last
}

fn main() {
    let [_, game, games] = &std::env::args().collect::<Vec<_>>()[..] else {
        panic!("usage: bare_loop n-dice|liars-dice GAMES");
    };
    let games: u64 = games.parse().expect("GAMES is a number");
    let state = [1u64, 2, 3, games].map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let rng = &mut Generator { state, word: 0, dice_left: 0 };
    let points: Vec<_> = (0..1296).map(n_dice_points).collect();

    let started = Instant::now();
    let total: u64 = if game == "n-dice" {
        let mut round = || points[(0..4).fold(0, |roll, _| roll * 6 + rng.die()) as usize];
        (0..games).map(|_| u64::from(round())).sum()
    } else {
        (0..games).map(|_| u64::from(liars_dice(rng))).sum()
    };
    println!("{} {}", games as f64 / started.elapsed().as_secs_f64(), total as f64 / games as f64);
}
