//! A benchmark opponent for two, who learns by playing itself and shares nothing with the expert.
//!
//! The method is fixed-strategy-iteration CFR (Neller and Hnath, 2011): deal two hands, pass the
//! chances of reaching each position forwards, and pass values and regrets back. A position is the
//! mover and the last two bids.

use std::path::Path;
use std::{fs, io};

use dice_core::{Face, Hand, Rng};
use dudo::{Bid, Move, Placed};
use rayon::prelude::*;

const MOST_DICE: u32 = 5;
/// It never makes a bid that is true less often than this, and always calls one.
const FAR_FETCHED: f64 = 0.002;
/// Moves are padded to whole groups of this many, which the compiler turns into vector arithmetic.
const GROUP: usize = 8;

/// The rules, beside five dice each and wild ones.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub(crate) halves_ones: bool,
    /// Whether a right call of exact regains a die.
    pub(crate) has_exact: bool,
    pub(crate) is_one_round: bool,
}

/// How often, in 255ths, it makes each move: by table, mover, hand and position.
pub(crate) struct Rival {
    tables: Vec<(Table, [Vec<u8>; 2])>,
}

impl Rival {
    /// The rival after `deals` deals at each table. It is read from `folder` if it was kept there.
    pub(crate) fn trained(terms: Terms, deals: u32, folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let table = |index| {
            let dice = [index / MOST_DICE + 1, index % MOST_DICE + 1];
            let table = Table::new(terms, dice);
            let kind = [terms.halves_ones, terms.has_exact].map(u8::from);
            let file =
                folder.join(format!("{deals}-{}{}-{}-{}", kind[0], kind[1], dice[0], dice[1]));
            if !file.exists() {
                fs::write(&file, table.train(deals).concat())?;
            }
            let mut opener = fs::read(&file)?;
            let other = opener.split_off(table.hands[0].len() * table.moves);
            Ok((table, [opener, other]))
        };
        let all = MOST_DICE * MOST_DICE;
        let tables = if terms.is_one_round { all - 1 } else { 0 }..all;
        let tables = tables.into_par_iter().rev().with_max_len(1).map(table);
        Ok(Self { tables: tables.collect::<io::Result<_>>()? })
    }

    /// Its move with `hand`, at a table of `dice`.
    pub(crate) fn choose(&self, hand: Hand, dice: u32, bids: &[Placed], rng: &mut Rng) -> Move {
        let mover = bids.len() % 2;
        let is_it = |table: &Table| {
            table.dice[mover] == hand.len() && table.dice[1 - mover] == dice - hand.len()
        };
        let (table, shares) =
            self.tables.iter().find(|it| is_it(&it.0)).expect("every table is trained");

        let number = |bid| table.bids.iter().position(|&other| other == bid).map(|i| i + 1);
        let mut latest = bids.iter().rev().map(|placed| number(placed.bid));
        let Some(last) = latest.next().unwrap_or(Some(0)) else { return Move::Liar };
        let before = latest.next().flatten().unwrap_or(0);
        let start = table.index(mover, hand) * table.moves + table.starts[last][before];
        let shares = &shares[mover][start..][..table.width(last)];

        let mut ticket = rng.below(shares.iter().map(|&share| u32::from(share)).sum());
        for (column, &share) in (first(last)..).zip(shares) {
            match ticket.checked_sub(share.into()) {
                Some(left) => ticket = left,
                // Even its opening may be unlearnt, with a hand that it was never dealt.
                None if last == 0 && column == 0 => return Move::Bid(table.bids[0]),
                None if column + 1 == last => return Move::Exact,
                None if column == last => break,
                None => return Move::Bid(table.bids[column - 1]),
            }
        }
        Move::Liar
    }
}

/// A round with given numbers of dice. Bids are numbered from 1, and 0 is none. A position has a
/// column for each higher bid, liar takes the column of the last, and exact the one before.
struct Table {
    terms: Terms,
    dice: [u32; 2],
    hands: [Vec<Hand>; 2],
    bids: Vec<Bid>,
    /// By the last bid and the one before it, where the position's moves start.
    starts: Vec<Vec<usize>>,
    moves: usize,
}

impl Table {
    fn new(terms: Terms, dice: [u32; 2]) -> Self {
        let all = |quantity| Face::ALL.map(|face| Bid { quantity, face });
        let mut bids: Vec<_> = (1..=dice[0] + dice[1]).flat_map(all).collect();
        let deals = Hand::all(dice[0] + dice[1]);
        bids.retain(|&bid| {
            let holds = |hand| bid.count_in(hand, Some(Face::ONE)) >= bid.quantity;
            let chances = deals.iter().filter(|&&(hand, _)| holds(hand)).map(|(_, chance)| chance);
            chances.sum::<f64>() >= FAR_FETCHED
        });
        bids.sort_by_key(|bid| match bid.face {
            Face::ONE if terms.halves_ones => (2 * bid.quantity, 7),
            face => (bid.quantity, face.pips()),
        });
        let hands = dice.map(|dice| {
            let mut hands: Vec<_> = Hand::all(dice).into_iter().map(|(hand, _)| hand).collect();
            hands.sort();
            hands
        });
        let mut table = Self { terms, dice, hands, bids, starts: Vec::new(), moves: 0 };
        for last in 0..=table.bids.len() {
            let (positions, width) = (last.max(1), table.width(last));
            table.starts.push((0..positions).map(|before| table.moves + before * width).collect());
            table.moves += positions * width;
        }
        table
    }

    /// What a right call of exact is worth to `mover`, where a round is worth from -1 to 1.
    fn prize(&self, mover: usize) -> f32 {
        let (own, other) = (self.dice[mover], self.dice[1 - mover]);
        let (lost, won) = (match_chance(own - 1, other), match_chance(own, other - 1));
        2.0 * (match_chance((own + 1).min(MOST_DICE), other) - lost) / (won - lost) - 1.0
    }

    fn width(&self, last: usize) -> usize {
        (self.bids.len() + 1).next_multiple_of(GROUP) - first(last)
    }

    fn index(&self, mover: usize, hand: Hand) -> usize {
        self.hands[mover].binary_search(&hand).expect("every hand is listed")
    }

    fn train(&self, deals: u32) -> [Vec<u8>; 2] {
        let zeros = || self.hands.each_ref().map(|hands| vec![0.0; hands.len() * self.moves]);
        let (mut regrets, mut sums) = (zeros(), zeros());
        let (mut rng, mut pass) = (Rng::new(1), Pass::new(self));
        for deal in 1..=deals {
            let hands = self.dice.map(|dice| rng.roll_hand(dice));
            let starts = [0, 1].map(|mover| self.index(mover, hands[mover]) * self.moves);
            // Later deals count for more, so that the first blunders fade.
            let weight = deal as f32 / deals as f32;
            pass.forwards(starts, &regrets, &mut sums, weight * weight);
            pass.backwards(starts, hands, &mut regrets, weight);
        }
        sums.map(|sums| sums.chunks(self.moves).flat_map(|sums| self.shares(sums)).collect())
    }

    /// One hand's average strategy. It calls in a position that it never met.
    fn shares(&self, sums: &[f32]) -> Vec<u8> {
        let mut shares = Vec::new();
        for (last, starts) in self.starts.iter().enumerate() {
            for &start in starts {
                let sums = &sums[start..][..self.width(last)];
                let total: f32 = sums.iter().sum();
                shares.extend(sums.iter().map(|sum| (255.0 * sum / total).round() as u8));
                shares[start + last - first(last)] |= u8::from(total == 0.0);
            }
        }
        shares
    }
}

/// The first column that is kept for a position.
fn first(last: usize) -> usize {
    last.saturating_sub(1) / GROUP * GROUP
}

/// A rough chance of winning a match with calls of exact, where more dice win more rounds.
fn match_chance(own: u32, other: u32) -> f32 {
    if own == 0 || other == 0 {
        return f32::from(own > 0);
    }
    let wins = (own as f32 + 2.0) / ((own + other) as f32 + 4.0);
    wins * match_chance(own, other - 1) + (1.0 - wins) * match_chance(own - 1, other)
}

/// The working figures of one deal, by mover. Positions are at `before * side + last`.
struct Pass<'a> {
    table: &'a Table,
    side: usize,
    prizes: [f32; 2],
    /// By the last bid, 1 in each column that is a move, and 0 in the padding.
    legal: Vec<Vec<f32>>,
    mix: [Vec<f32>; 2],
    /// How far the mover's own choices lead to a position, and how far the other's do.
    own: [Vec<f32>; 2],
    other: [Vec<f32>; 2],
    /// What a position is worth to the player who made its last bid, from -1 to 1.
    worth: [Vec<f32>; 2],
    reached: Vec<(usize, usize, usize)>,
}

impl<'a> Pass<'a> {
    fn new(table: &'a Table) -> Self {
        let side = table.width(0);
        let zeros = |len| [vec![0.0; len], vec![0.0; len]];
        let [own, other, worth] = [side * side; 3].map(zeros);
        let is_legal = |last: usize, column: usize| {
            let bid = column.checked_sub(1).and_then(|index| table.bids.get(index));
            let opens = |bid: &Bid| !table.terms.halves_ones || bid.face != Face::ONE;
            let is_exact = table.terms.has_exact && column + 1 == last;
            is_exact || bid.is_some_and(|bid| column >= last && (last > 0 || opens(bid)))
        };
        let row = |last| (first(last)..side).map(|column| is_legal(last, column).into()).collect();
        let legal = (0..table.starts.len()).map(row).collect();
        let prizes = [0, 1].map(|mover| table.prize(mover));
        Self {
            table,
            side,
            prizes,
            legal,
            mix: zeros(table.moves),
            own,
            other,
            worth,
            reached: vec![],
        }
    }

    fn forwards(
        &mut self,
        hands: [usize; 2],
        regrets: &[Vec<f32>; 2],
        sums: &mut [Vec<f32>; 2],
        weight: f32,
    ) {
        self.own.iter_mut().chain(&mut self.other).for_each(|reach| reach.fill(0.0));
        (self.own[0][0], self.other[0][0]) = (1.0, 1.0);
        self.reached.clear();
        for (last, starts) in self.table.starts.iter().enumerate() {
            let (width, next) = (self.table.width(last), last * self.side + first(last));
            for (before, &start) in starts.iter().enumerate() {
                for mover in 0..if last == 0 { 1 } else { 2 } {
                    let at = before * self.side + last;
                    let (own, other) = (self.own[mover][at], self.other[mover][at]);
                    if own == 0.0 && other == 0.0 {
                        continue;
                    }
                    self.reached.push((mover, before, last));
                    let mix = &mut self.mix[mover][start..][..width];
                    let regrets = &regrets[mover][hands[mover] + start..][..width];
                    match_regrets(mix, regrets, &self.legal[last], last);
                    if own > 0.0 {
                        add(&mut sums[mover][hands[mover] + start..], weight * own, mix);
                        add(&mut self.other[1 - mover][next..], own, mix);
                    }
                    add(&mut self.own[1 - mover][next..], other, &self.legal[last]);
                }
            }
        }
    }

    fn backwards(
        &mut self,
        starts: [usize; 2],
        hands: [Hand; 2],
        regrets: &mut [Vec<f32>; 2],
        weight: f32,
    ) {
        // The calls' worths are kept just before the raises', so that a position's moves are a slice.
        for (last, &bid) in (1..).zip(&self.table.bids) {
            let count: u32 = hands.iter().map(|&hand| bid.count_in(hand, Some(Face::ONE))).sum();
            for (worth, prize) in self.worth.iter_mut().rev().zip(self.prizes) {
                worth[last * self.side + last] = if count < bid.quantity { 1.0 } else { -1.0 };
                worth[last * self.side + last - 1] =
                    if count == bid.quantity { prize } else { -1.0 };
            }
        }
        for &(mover, before, last) in self.reached.iter().rev() {
            let (start, width) = (self.table.starts[last][before], self.table.width(last));
            let at = before * self.side + last;
            let moves = &self.worth[1 - mover][last * self.side + first(last)..][..width];
            let mix = &self.mix[mover][start..][..width];
            let worth = dot(mix, moves);
            let weight = weight * self.other[mover][at];
            if weight > 0.0 {
                let regrets = &mut regrets[mover][starts[mover] + start..];
                update(regrets, moves, |regret, other| regret + weight * (other - worth));
            }
            if last > 0 {
                self.worth[mover][at] = -worth;
            }
        }
    }
}

/// Plays each move in proportion to its positive regret. With none, it calls or opens at random.
fn match_regrets(mix: &mut [f32], regrets: &[f32], legal: &[f32], last: usize) {
    update(mix, regrets, |_, regret| if regret > 0.0 { regret } else { 0.0 });
    match dot(mix, legal) {
        0.0 if last == 0 => mix.fill(dot(legal, legal).recip()),
        0.0 => mix[last - first(last)] = 1.0,
        total => update(mix, legal, |share, _| share / total),
    }
    update(mix, legal, |share, legal| share * legal);
}

fn add(sums: &mut [f32], weight: f32, terms: &[f32]) {
    update(sums, terms, |sum, term| sum + weight * term);
}

#[inline]
fn update(values: &mut [f32], others: &[f32], rule: impl Fn(f32, f32) -> f32) {
    let groups = values.as_chunks_mut::<GROUP>().0.iter_mut().zip(others.as_chunks::<GROUP>().0);
    groups.for_each(|(own, other)| *own = std::array::from_fn(|i| rule(own[i], other[i])));
}

#[inline]
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let groups = left.as_chunks::<GROUP>().0.iter().zip(right.as_chunks::<GROUP>().0);
    let sums = groups.fold([0.0; GROUP], |sums, (left, right)| {
        std::array::from_fn(|i| sums[i] + left[i] * right[i])
    });
    sums.iter().sum()
}
