//! All that matters of the table to the player on turn.

use std::cmp::Reverse;

use dice_core::{Game, Seat};

use crate::game::Player;
use crate::{Farkle, Rules};

/// The most players who are reckoned with. At a larger table the rest are given no chance.
pub(crate) const MOST_PLAYERS: usize = 64;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    /// In the order of play, from the one on turn.
    pub(super) players: Vec<(Seat, Player)>,
    /// In the final round, how many of the others still have a turn.
    pub(super) to_come: Option<usize>,
}

impl Field {
    pub(super) fn of(game: &Farkle) -> Self {
        let (turn, seats) = (game.turn().unwrap_or_default(), game.players.len());
        let place = |seat: Seat| (seat.index() + seats - turn.index()) % seats;
        let mut rivals: Vec<_> = turn.others(seats).collect();
        if seats > MOST_PLAYERS {
            rivals.select_nth_unstable_by_key(MOST_PLAYERS - 1, |&seat| Reverse(game.score(seat)));
            rivals.truncate(MOST_PLAYERS - 1);
            rivals.sort_by_key(|&seat| place(seat));
        }
        let before = |finisher| rivals.partition_point(|&seat| place(seat) < place(finisher));
        let to_come = game.finisher.map(before);
        let players = [turn].into_iter().chain(rivals).map(|s| (s, game.players[s.index()]));
        Self { players: players.collect(), to_come }
    }

    /// Before the final round, with these totals.
    pub(crate) fn with_totals(totals: &[u64]) -> Self {
        let player = |&total| Player { total, has_opened: total > 0, farkles: 0 };
        let players = Seat::all(totals.len()).zip(totals.iter().map(player));
        Self { players: players.collect(), to_come: None }
    }

    /// The player on turn.
    pub(super) fn mover(&self) -> Player {
        self.players[0].1
    }

    /// Everyone, once the turn has left its player as `mover`.
    pub(super) fn with(&self, mover: Player) -> impl Iterator<Item = Player> + Clone {
        [mover].into_iter().chain(self.players[1..].iter().map(|&(_, player)| player))
    }

    /// The stake that both reaches the goal and takes the lead.
    pub(super) fn to_finish(&self, rules: &Rules) -> u64 {
        let past_rivals = self.players[1..].iter().map(|(_, player)| player.total + 1);
        past_rivals.fold(rules.goal.into(), u64::max) - self.mover().total
    }
}
