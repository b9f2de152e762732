//! The balanced strategy for every round of two players, which `cargo xtask train` makes.
//!
//! The file holds 25 rounds, by the opener's dice and then the other's. Numbers are little-endian.
//!
//! | Part | Bytes |
//! |---|---|
//! | Round | The length of the rest (4), the opener's chance in 65,536ths (2), how many bids are recalled (1), and positions |
//! | Position | The number of recalled bids, plus 64 if player 1 moves and 128 if there may have been earlier bids; their rungs; a mix for each hand in the order of `Hand::all`, with 128 + N to skip N hands; and 128 |
//! | Mix | 64 + a step and its share in 256ths, any number of times; then the step that takes the rest |
//!
//! A hand that a position skips plays as in the position that recalls only the last bid, and if
//! that skips it too, it calls.

use std::collections::HashMap;
use std::iter;
use std::sync::{LazyLock, OnceLock};

use super::table::{History, MOST_DICE, Step, Table};

const SHARED: u8 = 64;
const END: u8 = 128;

/// Each round's bytes, and its book from the first time that it is needed.
static ROUNDS: LazyLock<Vec<(&[u8], OnceLock<Book>)>> = LazyLock::new(|| {
    let mut rest = &include_bytes!("../../data/duel.bin")[..];
    let next = || {
        let length = rest.split_off(..4)?.try_into().map(u32::from_le_bytes).ok()?;
        Some((rest.split_off(..length as usize)?, OnceLock::new()))
    };
    iter::from_fn(next).collect()
});

fn round([opener, other]: [u32; 2]) -> &'static (&'static [u8], OnceLock<Book>) {
    &ROUNDS[((opener - 1) * MOST_DICE + other - 1) as usize]
}

/// The chance that the opener wins a round of balanced play with these `dice`, the opener's first.
pub(super) fn round_chance(dice: [u32; 2]) -> f64 {
    let (bytes, _) = round(dice);
    f64::from(u16::from_le_bytes([bytes[0], bytes[1]])) / 65536.0
}

/// The chance that the opener of that round goes on to win the match. Whoever loses opens next.
pub(super) fn match_chance([opener, other]: [u32; 2]) -> f64 {
    if opener == 0 {
        return 0.0;
    }
    let wins = round_chance([opener, other]);
    wins * (1.0 - match_chance([other - 1, opener]))
        + (1.0 - wins) * match_chance([opener - 1, other])
}

/// The recalled bids, the mover, and whether there may have been earlier bids.
type Position = (History, usize, bool);

/// A position's bytes, and where each hand's mix starts in them.
type Mixes = (&'static [u8], Vec<Option<u16>>);

/// One round's strategy.
pub(super) struct Book {
    pub(super) table: Table,
    recall: u32,
    positions: HashMap<Position, Mixes>,
}

impl Book {
    /// The book for a round with these `dice`, the opener's first.
    pub(super) fn of(dice: [u32; 2]) -> &'static Self {
        let (bytes, book) = round(dice);
        book.get_or_init(|| Self::read(Table::new(dice), bytes))
    }

    fn read(table: Table, bytes: &'static [u8]) -> Self {
        let mut book = Self { table, recall: bytes[2].into(), positions: HashMap::new() };
        let mut rest = &bytes[3..];
        while let Some((&head, tail)) = rest.split_first() {
            let (rungs, mixes) = tail.split_at(usize::from(head % 64));
            let (mut starts, mut at) = (Vec::new(), 0);
            while mixes[at] != END {
                match mixes[at].checked_sub(END) {
                    Some(skipped) => starts.extend(iter::repeat_n(None, skipped.into())),
                    None => {
                        starts.push(Some(at as u16));
                        at += 2 * (mix(&mixes[at..]).count() - 1);
                    }
                }
                at += 1;
            }
            let recalled = rungs.iter().copied().map(Step).fold(History::default(), History::then);
            let position = (recalled, usize::from(head / 64 % 2), head >= 128);
            book.positions.insert(position, (mixes, starts));
            rest = &mixes[at + 1..];
        }
        book
    }

    /// What is played after `history`.
    pub(super) fn page(&self, history: History) -> Page<'_> {
        let (recalled, mover) = (history.latest(self.recall), history.mover());
        let positions = [(recalled, mover, recalled != history), (history.latest(1), mover, true)];
        Page(positions.map(|position| self.positions.get(&position)))
    }
}

/// The particular and the general answers to one history.
pub(super) struct Page<'a>([Option<&'a Mixes>; 2]);

impl Page<'_> {
    /// The moves of a hand, and how often each is made.
    pub(super) fn mix(&self, hand: usize) -> impl Iterator<Item = (Step, f32)> + use<> {
        let mut positions = self.0.iter().flatten();
        let found =
            positions.find_map(|&(mixes, starts)| mixes.get((*starts.get(hand)?)?.into()..));
        mix(found.unwrap_or(&[Step::CALL.0]))
    }

    /// How often a hand makes one move.
    pub(super) fn share(&self, hand: usize, step: Step) -> f32 {
        self.mix(hand).find(|&(other, _)| other == step).map_or(0.0, |(_, share)| share)
    }
}

fn mix(bytes: &[u8]) -> impl Iterator<Item = (Step, f32)> {
    bytes.chunks(2).scan(1.0, |left: &mut f32, pair| {
        let share = if pair[0] < SHARED { *left } else { f32::from(*pair.get(1)?) / 256.0 };
        let was_left = std::mem::replace(left, *left - share);
        (was_left > 0.0).then_some((Step(pair[0] % SHARED), share))
    })
}
