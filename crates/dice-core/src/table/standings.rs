//! Who is ahead at a table, and who has won.

use std::cmp::Reverse;

use super::Table;
use crate::{Audience, Feat, Seat, words};

impl Table {
    /// The scores, by seat.
    pub fn scores(&self) -> Vec<u64> {
        Seat::all(self.players().count()).map(|seat| self.position.game.score(seat)).collect()
    }

    /// The seats with the highest score, once the game is over.
    pub fn winners(&self) -> Vec<Seat> {
        let scores = if self.turn().is_none() { self.scores() } else { Vec::new() };
        let best = scores.iter().max();
        Seat::all(scores.len()).filter(|seat| Some(&scores[seat.index()]) == best).collect()
    }

    /// Every seat, the leader first.
    pub fn ranking(&self) -> Vec<Seat> {
        let game = &self.position.game;
        let mut seats: Vec<_> = Seat::all(self.players().count()).collect();
        seats.sort_by_cached_key(|&seat| Reverse((game.score(seat), game.tiebreak(seat))));
        seats
    }

    /// The [`ranking`](Self::ranking) with each seat's place, from 1. Seats that tie share one.
    pub fn places(&self) -> Vec<(usize, Seat)> {
        let key = |seat| (self.position.game.score(seat), self.position.game.tiebreak(seat));
        let ranking = self.ranking();
        let place = |seat| 1 + ranking.partition_point(|&other| key(other) > key(seat));
        ranking.iter().map(|&seat| (place(seat), seat)).collect()
    }

    /// Who won, as `viewer` would be told. `None` while the game goes on.
    pub fn verdict(&self, viewer: Audience) -> Option<String> {
        let name = |&seat: &Seat| match self.players().name(seat) {
            name if self.is_stand_in(seat) => format!("{name} (played by the computer)"),
            name => name.to_owned(),
        };
        Some(match &self.winners()[..] {
            [] => return None,
            _ if self.players().count() == 1 => "Game over.".into(),
            &[seat] if viewer == Audience::Only(seat) => "You win!".into(),
            [seat] => format!("{} wins!", name(seat)),
            seats => {
                format!("{} share the win.", words::first_few(seats.iter().map(name), " and "))
            }
        })
    }

    /// How the game stands or ended, in one line: the game's
    /// [`summary`](crate::Describe::summary), or else the first few scores.
    pub fn summary(&self) -> String {
        let (game, players) = (&self.position.game, self.players());
        let score = |seat| format!("{}: {}", players.name(seat), words::digits(game.score(seat)));
        match (self.taken > 0).then(|| game.summary()).flatten() {
            Some(summary) => summary.text(players),
            None => words::first_few(Seat::all(players.count()).map(score), ", "),
        }
    }

    /// What the game is worth in a list of personal bests, once it is over.
    pub fn feat(&self) -> Option<Feat> {
        self.turn().is_none().then(|| self.position.game.feat())?
    }
}
