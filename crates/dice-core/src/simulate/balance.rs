//! Finds the tables that make a [`Schedule`](super::Schedule) even.
//!
//! A round moves one table around a ring of players. Two of its seats whose players are `gap` apart
//! on the ring so bring together every pair that is `gap` apart, once each. All pairs then meet
//! equally often if every gap occurs equally often among the tables: a difference family, in the
//! theory of block designs. No formula gives one for every size, so it is searched for.

use crate::Rng;

/// How many pairs of seats a search may look at. It then settles for nearly even.
const EFFORT: usize = 4_000_000;

/// The first table of each round of a cycle.
pub(super) fn first_tables(players: usize, seats: usize) -> Vec<Vec<u16>> {
    let mut rng = Rng::new(0);
    let mut orders = first_guess(players, seats, &mut rng);
    if seats > 2 {
        if seats < players {
            even_out(&mut orders, Tie::Rivals, seats, &mut rng);
        }
        even_out(&mut orders, Tie::Neighbours, seats, &mut rng);
    }
    orders.into_iter().map(|order| order[..seats].to_vec()).collect()
}

/// For each round, all the players in an order whose first `seats` sit down. For a table of two, or
/// a prime number of players, this is even already.
fn first_guess(players: usize, seats: usize, rng: &mut Rng) -> Vec<Vec<u16>> {
    let gaps = (players - 1).max(1);
    // With an even number of players, parity can rule out a cycle that has a round for each gap.
    let rounds = if players.is_multiple_of(2) && seats > 2 { 2 * gaps } else { gaps };
    let is_prime = (2..players).all(|divisor| !players.is_multiple_of(divisor));
    let mut order: Vec<u16> = (0..players as u16).collect();
    shuffle(&mut order[2.min(players)..], rng);
    let mut guess = |gap: usize| {
        if is_prime {
            return order.iter().map(|&part| (usize::from(part) * gap % players) as u16).collect();
        }
        let mut order: Vec<u16> = (0..players as u16).collect();
        order.swap(1, gap);
        shuffle(&mut order[2..], rng);
        order
    };
    (0..rounds).map(|round| guess(round % gaps + 1)).collect()
}

/// What a pair of seats is to each other.
#[derive(Clone, Copy)]
enum Tie {
    /// They are at one table.
    Rivals,
    /// The second plays right after the first.
    Neighbours,
}

impl Tie {
    fn all_pairs(self, seats: usize) -> Vec<(usize, usize)> {
        let others = |a| (0..seats).filter(move |&b| b != a).map(move |b| (a, b));
        match self {
            Self::Rivals => (0..seats).flat_map(others).collect(),
            Self::Neighbours => (0..seats).map(|a| (a, (a + 1) % seats)).collect(),
        }
    }

    /// Picks two places of an order to swap, and lists the `pairs` of seats that this would change.
    /// A swap among neighbours leaves the rivals as they were.
    fn propose(
        self,
        (players, seats): (usize, usize),
        pairs: &mut Vec<(usize, usize)>,
        rng: &mut Rng,
    ) -> (usize, usize) {
        let mut below = |n: usize| rng.below(n as u32) as usize;
        let a = below(seats);
        pairs.clear();
        match self {
            Self::Rivals => {
                pairs.extend((0..seats).filter(|&b| b != a).flat_map(|b| [(a, b), (b, a)]));
                (a, seats + below(players - seats))
            }
            Self::Neighbours => {
                let b = (a + 1 + below(seats - 1)) % seats;
                for first in [a, b, a + seats - 1, b + seats - 1] {
                    let pair = (first % seats, (first + 1) % seats);
                    pairs.extend((!pairs.contains(&pair)).then_some(pair));
                }
                (a, b)
            }
        }
    }
}

/// How far the count of each gap is from its share.
struct Gaps {
    surplus: Vec<i64>,
    /// The sum of their squares.
    unevenness: i64,
}

impl Gaps {
    fn count(&mut self, order: &[u16], pairs: &[(usize, usize)], change: i64) {
        for &(a, b) in pairs {
            let gap = (order.len() + usize::from(order[b]) - usize::from(order[a])) % order.len();
            self.unevenness += 2 * change * self.surplus[gap] + 1;
            self.surplus[gap] += change;
        }
    }

    fn swap(&mut self, order: &mut [u16], (a, b): (usize, usize), pairs: &[(usize, usize)]) {
        self.count(order, pairs, -1);
        order.swap(a, b);
        self.count(order, pairs, 1);
    }
}

/// Makes random swaps, and keeps those that do no harm.
fn even_out(orders: &mut [Vec<u16>], tie: Tie, seats: usize, rng: &mut Rng) {
    let (players, mut pairs) = (orders[0].len(), tie.all_pairs(seats));
    let share = (orders.len() * pairs.len() / (players - 1)) as i64;
    let unevenness = share * share * (players as i64 - 1);
    let mut gaps = Gaps { surplus: vec![-share; players], unevenness };
    orders.iter().for_each(|order| gaps.count(order, &pairs, 1));

    let (mut effort, mut swaps_in_vain) = (0, 0);
    while gaps.unevenness > 0 && effort < EFFORT {
        let order = &mut orders[rng.below(orders.len() as u32) as usize];
        let (swap, before) = (tie.propose((players, seats), &mut pairs, rng), gaps.unevenness);
        gaps.swap(order, swap, &pairs);
        effort += pairs.len();
        swaps_in_vain = if gaps.unevenness < before { 0 } else { swaps_in_vain + 1 };
        // A dead end is left by a step back, while there is time to make up for it.
        if swaps_in_vain > players * players * seats && effort < EFFORT / 2 {
            swaps_in_vain = 0;
        } else if gaps.unevenness > before {
            gaps.swap(order, swap, &pairs);
        }
    }
}

/// Fisher and Yates's shuffle.
#[inline]
pub(super) fn shuffle(items: &mut [u16], rng: &mut Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.below(last as u32 + 1) as usize);
    }
}
