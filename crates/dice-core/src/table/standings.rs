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

    /// Every seat with its place from 1, the leader first. Seats that tie share a place.
    pub fn places(&self) -> Vec<(usize, Seat)> {
        let game = &self.position.game;
        let rank = |seat| (Reverse((game.score(seat), game.tiebreak(seat))), seat);
        let mut ranked: Vec<_> = Seat::all(self.players().count()).map(rank).collect();
        ranked.sort_unstable();
        let place = |own| 1 + ranked.partition_point(|&(other, _)| other < own);
        ranked.iter().map(|&(own, seat)| (place(own), seat)).collect()
    }

    /// The name under which a seat's result is told, which says if the computer stood in.
    pub fn credit(&self, seat: Seat) -> String {
        let stand_in = if self.is_stand_in(seat) { " (played by the computer)" } else { "" };
        format!("{}{stand_in}", self.players().name(seat))
    }

    /// Who won, as `viewer` would be told. `None` while the game goes on.
    pub fn verdict(&self, viewer: Audience) -> Option<String> {
        let name = |&seat: &Seat| self.credit(seat);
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
