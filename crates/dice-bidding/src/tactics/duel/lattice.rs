//! The positions of a round for two. Histories that end in the same few bids share one.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use dice_core::Face;

use crate::tactics::chance::Unseen;
use crate::tactics::hands::Hands;
use crate::{Action, Bid, Raising};

/// A bid that is true less often than this, before any dice are seen, is never made.
const FAR_FETCHED: f64 = 0.0005;
/// Above the lowest raise on a face, only those are made that are true more often than this.
const EASY: f64 = 0.4;
/// How many bids a position may recall.
const RECALLS: [usize; 4] = [2, 3, 4, 5];
/// What a move costs to train beside its hands, counted in hands.
pub(super) const OVERHEAD: usize = 16;

/// All that decides how a round for two is played. Its two *sides* are the players, fewest dice first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    pub(super) dice: [u32; 2],
    pub(super) wild: Option<Face>,
    pub(super) raising: Raising,
    /// What a right call of exact is worth to each side, in hundredths, if it may be made.
    pub(super) prizes: Option<[u16; 2]>,
    /// How many times the usual work it is given.
    pub(super) effort: usize,
}

impl Terms {
    /// Players with as many dice are on one side, and share its positions.
    pub(super) fn sides(&self) -> usize {
        if self.dice[0] == self.dice[1] { 1 } else { 2 }
    }

    pub(super) fn other(&self, side: usize) -> usize {
        (side + 1) % self.sides()
    }

    pub(super) fn hands(&self, side: usize) -> &'static Hands {
        Hands::of(self.dice[side], self.wild)
    }

    pub(super) fn prize(&self, side: usize) -> f32 {
        self.prizes.map_or(0.0, |prizes| f32::from(prizes[side]) / 100.0)
    }

    /// The calls, and then the raises that are worth a thought.
    pub(super) fn moves(&self, last: Option<Bid>) -> Vec<Action> {
        let dice = self.dice[0] + self.dice[1];
        let mut moves = Vec::from_iter(last.map(|_| Action::Liar));
        moves.extend(last.and(self.prizes).map(|_| Action::Exact));
        for lowest in self.raising.after(last, dice).lowest() {
            let unseen = Unseen::new(dice, lowest.face, self.wild);
            let is_weighed = |&quantity: &u32| {
                let is_next = last.is_none() || quantity == lowest.quantity;
                unseen.at_least(quantity) > if is_next { FAR_FETCHED } else { EASY }
            };
            let quantities = (lowest.quantity..=dice).filter(is_weighed);
            moves.extend(quantities.map(|quantity| Action::Bid(Bid { quantity, ..lowest })));
        }
        moves
    }
}

/// The side on turn, and the bids that are recalled.
type Key = (usize, Vec<Bid>);

pub(super) struct Position {
    pub(super) side: usize,
    pub(super) last: Option<Bid>,
    /// Each move, and for a raise the position that it leads to.
    pub(super) moves: Vec<(Action, Option<usize>)>,
}

pub(super) struct Lattice {
    /// Each side's opening first. Every raise leads to a later one.
    pub(super) positions: Vec<Position>,
    places: HashMap<Key, usize>,
    recall: usize,
}

impl Lattice {
    /// The one with the longest recall that has no more than `size` numbers to train.
    pub(super) fn of(terms: &Terms, size: usize) -> Self {
        let shortest = keys(terms, RECALLS[0], usize::MAX).unwrap_or_default();
        let longer =
            RECALLS[1..].iter().map_while(|&recall| Some((recall, keys(terms, recall, size)?)));
        let (recall, mut keys) = longer.last().unwrap_or((RECALLS[0], shortest));
        let raises_left = |last| terms.raising.after(last, terms.dice[0] + terms.dice[1]).count();
        keys.sort_by_key(|(_, bids)| {
            (!bids.is_empty(), Reverse(raises_left(bids.last().copied())))
        });

        let places: HashMap<_, _> = keys.iter().cloned().zip(0..).collect();
        let mut moves = HashMap::new();
        let position = |key: &Key| {
            let last = key.1.last().copied();
            let moves = moves.entry(last).or_insert_with(|| terms.moves(last)).iter();
            let lead = |&mv| (mv, after(terms, recall, key, mv).map(|next| places[&next]));
            Position { side: key.0, last, moves: moves.map(lead).collect() }
        };
        Self { positions: keys.iter().map(position).collect(), places, recall }
    }

    /// The position that recalls most of `bids`. There is none after a far-fetched bid.
    pub(super) fn find(&self, side: usize, bids: &[Bid]) -> Option<usize> {
        let mut recalls = (bids.len().min(1)..=bids.len().min(self.recall)).rev();
        recalls
            .find_map(|recall| self.places.get(&(side, bids[bids.len() - recall..].to_vec())))
            .copied()
    }
}

/// Every position that can be reached, unless they have more than `size` numbers.
fn keys(terms: &Terms, recall: usize, mut size: usize) -> Option<Vec<Key>> {
    let mut keys: Vec<Key> = (0..terms.sides()).map(|side| (side, Vec::new())).collect();
    let (mut seen, mut moves) = (HashSet::new(), HashMap::new());
    let mut done = 0;
    while let Some(key) = keys.get(done).cloned() {
        let last = key.1.last().copied();
        let moves = moves.entry(last).or_insert_with(|| terms.moves(last));
        size = size.checked_sub(moves.len() * (terms.hands(key.0).len() + OVERHEAD))?;
        let next = moves.iter().filter_map(|&mv| after(terms, recall, &key, mv));
        keys.extend(next.filter(|next| seen.insert(next.clone())));
        done += 1;
    }
    Some(keys)
}

fn after(terms: &Terms, recall: usize, (side, bids): &Key, mv: Action) -> Option<Key> {
    let Action::Bid(bid) = mv else { return None };
    let kept = &bids[(bids.len() + 1).saturating_sub(recall)..];
    Some((terms.other(*side), [kept, &[bid]].concat()))
}
