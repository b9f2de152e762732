//! The chance of winning in the last few rounds.
//!
//! Each rival is taken to play for passing the total that the player ends on. In the last round
//! that is just what a rival can do. Before it, the rival can't yet know that total, so the chance
//! errs on the low side.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use dice_core::Game;

use crate::position::{Fill, Position};
use crate::turn::Endings;
use crate::{Move, Scorecard, Yatzy};

/// The most boxes that may be open. Each one more makes about five times the work.
const MOST_ROUNDS: u32 = 3;

/// The most rivals with a turn to come who are reckoned with.
const MOST_RIVALS: usize = 12;

/// How many chances are remembered, for the tables and threads that share an expert.
const MOST_CHASES: usize = 50_000;

/// The best chance of making more than so many points from a position, a tie counting half.
#[derive(Default)]
pub(super) struct Chases(Mutex<HashMap<(Position, u32), f64>>);

impl Chases {
    fn passing(&self, endings: &Endings, position: Position, gap: Option<u32>) -> f64 {
        let Some(gap) = gap else { return 1.0 };
        if gap > endings.most_to_come(position) {
            return 0.0;
        } else if position.open.is_empty() {
            return 0.5;
        }
        let (known, key) =
            (|| self.0.lock().unwrap_or_else(PoisonError::into_inner), (position.plain(), gap));
        if let Some(&chance) = known().get(&key) {
            return chance;
        }
        let after = |fill: &Fill| self.passing(endings, fill.next, gap.checked_sub(fill.gain()));
        let chance = endings.turn(position, after);
        let mut known = known();
        if known.len() >= MOST_CHASES {
            known.clear();
        }
        known.insert(key, chance);
        chance
    }
}

/// The end of a game, as the player on turn faces it.
pub(super) struct Endgame<'a> {
    endings: &'a Endings,
    chases: &'a Chases,
    rivals: Vec<Scorecard>,
    /// The chance of winning from a position with a total.
    known: HashMap<(Position, u32), f64>,
}

impl<'a> Endgame<'a> {
    /// `None` for a lone player, and where the end is too far off.
    pub(super) fn of(game: &Yatzy, endings: &'a Endings, chases: &'a Chases) -> Option<Self> {
        let (seat, seats, rounds) = (game.turn()?, game.cards.len(), game.position().open.len());
        let to_come = if rounds == 1 { seats - 1 - seat.index() } else { seats - 1 };
        (seats > 1 && rounds <= MOST_ROUNDS && to_come <= MOST_RIVALS).then(|| {
            let rivals = seat.others(seats).take(to_come).chain(game.leader);
            let rivals = rivals.map(|rival| *game.card(rival)).collect();
            Self { endings, chases, rivals, known: HashMap::new() }
        })
    }

    /// Every legal move with its chance, in the order of [`Endings::weigh`].
    pub(super) fn weigh(&mut self, game: &Yatzy) -> Vec<(Move, f64)> {
        self.endings.weigh(game, |fill| self.after(game.own_card().total(), fill))
    }

    /// The chance after a fill, for a player who had this total.
    pub(super) fn after(&mut self, total: u32, fill: &Fill) -> f64 {
        let key @ (position, total) = (fill.next.plain(), total + fill.gain());
        if let Some(&chance) = self.known.get(&key) {
            return chance;
        }
        let chance = if position.open.is_empty() {
            let passes = |rival: &Scorecard| {
                self.chases.passing(self.endings, rival.position, total.checked_sub(rival.total()))
            };
            self.rivals.iter().map(|rival| 1.0 - passes(rival)).product()
        } else {
            self.endings.turn(position, |fill| self.after(total, fill))
        };
        self.known.insert(key, chance);
        chance
    }
}
