//! Who plays the next game, who sits it out, and who opens it.

use std::collections::HashSet;

use super::{Evening, Person, PersonId};
use crate::Shell;

/// Who opens a game. Everyone keeps their neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    /// The player who is first now.
    Same,
    /// The player after them, as in a rematch.
    Next,
    /// Anyone.
    Random,
}

impl Evening {
    /// Those who play the next game, the opener first. If it seats fewer than are here, people go
    /// before the computer, and of them those who have waited longest, both to play and to open.
    pub fn lineup(&self) -> Vec<&Person> {
        let mut lineup: Vec<_> = self.people().enumerate().collect();
        let seats = self.rulebook.info().max_players;
        if lineup.len() > seats {
            let is_computer = |it: &Person| it.player().level().is_some() || it.is_away();
            lineup.sort_by_key(|(_, it)| (is_computer(it), it.played, it.opened != it.played));
            lineup.truncate(seats);
            lineup.sort_by_key(|&(place, _)| place);
            let opener = (0..seats).min_by_key(|&seat| lineup[seat].1.opened);
            lineup.rotate_left(opener.unwrap_or_default());
        }
        lineup.into_iter().map(|(_, person)| person).collect()
    }

    /// Those who are here but not in the [lineup](Self::lineup).
    pub fn sitting_out(&self) -> Vec<&Person> {
        let playing: HashSet<_> = self.lineup().into_iter().map(Person::id).collect();
        self.people().filter(|person| !playing.contains(&person.id())).collect()
    }

    /// Turns the table, so that `opener` comes first.
    pub fn pass_opening(&mut self, opener: Opener, shell: &dyn Shell) {
        let places = match opener {
            Opener::Same => 0,
            Opener::Next => 1,
            Opener::Random => {
                shell.entropy().0.iter().fold(0, |places, &byte| places << 8 | usize::from(byte))
            }
        };
        self.turn(places);
    }

    fn turn(&mut self, places: usize) {
        self.people.sort_by_key(|person| !person.is_here);
        let here = self.people().count();
        self.people[..here].rotate_left(places % here.max(1));
    }

    /// Notes who plays and who opens the game that has just begun.
    pub(super) fn note_turns(&mut self, seats: &[PersonId]) {
        let playing: HashSet<_> = seats.iter().collect();
        for person in self.people.iter_mut().filter(|person| playing.contains(&person.id())) {
            person.played = self.begun;
            if seats.first() == Some(&person.id()) {
                person.opened = self.begun;
            }
        }
    }
}
