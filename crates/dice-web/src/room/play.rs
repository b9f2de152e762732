//! A game under way at a table: its file, and what each browser is looking at.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::time::{Duration, Instant};

use dice_core::{Level, PlayError, Rulebook, Seat, Table, Workshop};
use dice_store::{Save, SavedGame, Store, StoreError};

use super::seating::Seating;
use super::{Denial, Warning};
use crate::config::warn;
use crate::device::Device;

#[derive(Debug)]
pub(super) struct Play {
    pub(super) table: Table,
    /// `None` once the game is over, or while its file can't be made.
    save: Option<Save>,
    /// The name of the game's file in the store.
    pub(super) file: Option<String>,
    pub(super) warning: Option<Warning>,
    /// Whose dice each shared device shows. Every move covers them again.
    pub(super) looking: HashMap<Device, Seat>,
    /// The devices that have not yet gone on from the latest reveal.
    pub(super) at_reveal: HashSet<Device>,
    pub(super) is_playing_out: bool,
    pub(super) moved_at: Instant,
    /// How many dice have been rolled, and whether the last move rolled any.
    pub(super) rolled: (usize, bool),
}

impl Play {
    fn new(table: Table, save: Option<Save>, file: Option<String>) -> Self {
        Self {
            table,
            save,
            file,
            warning: None,
            looking: HashMap::new(),
            at_reveal: HashSet::new(),
            is_playing_out: false,
            moved_at: Instant::now(),
            rolled: (0, false),
        }
    }

    pub(super) fn begin(table: Table, seating: &Seating, store: &Store) -> Self {
        let mut play = Self::new(table, None, None);
        play.moved(seating, store);
        play
    }

    pub(super) fn resume(
        path: &Path,
        rulebook: &Rulebook,
        seating: &Seating,
    ) -> Result<Self, StoreError> {
        let (save, SavedGame { table, .. }) = Save::resume(path, std::slice::from_ref(rulebook))?;
        let save = table.turn().map(|_| save);
        let mut play = Self::new(table, save, file_name(path));
        play.refresh(seating);
        Ok(play)
    }

    /// Follows every change to the game, while the table is still locked: nobody is shown a move
    /// that isn't in the file.
    pub(super) fn moved(&mut self, seating: &Seating, store: &Store) {
        let saved = self.write(store);
        if let (Err(error), None) = (&saved, &self.warning) {
            warn(error);
        }
        self.warning = saved.err().map(|_| Warning::Unsaved);
        self.refresh(seating);
    }

    fn write(&mut self, store: &Store) -> Result<(), StoreError> {
        match &mut self.save {
            Some(save) => save.update(&self.table)?,
            None => {
                let save = self.save.insert(store.create(&self.table)?);
                self.file = file_name(save.path());
            }
        }
        self.save.take_if(|_| self.table.turn().is_none());
        Ok(())
    }

    fn refresh(&mut self, seating: &Seating) {
        self.moved_at = Instant::now();
        self.looking.clear();
        let rolled = self.table.record().rolls().count();
        self.rolled = (rolled, rolled > self.rolled.0);
        if self.has_just_revealed() {
            self.at_reveal = seating.devices().collect();
        }
        self.at_reveal.retain(|&device| seating.is_seated(device) && self.table.turn().is_some());
    }

    pub(super) fn has_just_revealed(&self) -> bool {
        self.table.news().iter().any(|report| report.line.has_pause())
    }

    pub(super) fn has_expert(&self) -> bool {
        self.table.players().iter().any(|player| player.level() == Some(Level::Expert))
    }

    /// How long after the last move the server should make the next, if that is its to make.
    pub(super) fn pause(&self, computer_pause: Duration) -> Option<Duration> {
        let (turn, players) = (self.table.turn()?, self.table.players());
        let may_cut_in =
            |seat| players.level(seat).is_none() && !self.table.choices(seat).is_empty();
        if matches!(self.warning, Some(Warning::Stuck(_))) {
            None
        } else if self.is_playing_out {
            Some(computer_pause / 2)
        } else if players.level(turn).is_none() {
            None
        } else if self.has_just_revealed() {
            Some(if self.at_reveal.is_empty() { computer_pause * 4 } else { computer_pause * 10 })
        } else if Seat::all(players.count()).any(may_cut_in) {
            Some(computer_pause * 3)
        } else {
            Some(computer_pause)
        }
    }

    /// Makes a computer player's move, or a person's only one in a game that plays itself out.
    pub(super) fn advance(&mut self, workshop: &dyn Workshop) -> Result<(), PlayError> {
        let Some(turn) = self.table.turn() else { return Ok(()) };
        match self.table.choices(turn).first() {
            Some(only) if self.is_playing_out => self.table.play(turn, &only.text),
            _ => self.table.play_computer(workshop).map(drop),
        }
    }

    /// Puts the game's refusal into words, with the players' names.
    pub(super) fn deny(&self, error: PlayError) -> Denial {
        Denial::Rules(match error {
            PlayError::Refused(refusal) => refusal.reason().text(self.table.players()),
            error => error.to_string(),
        })
    }
}

fn file_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.to_owned())
}

#[cfg(test)]
mod tests {
    use dice_core::DiceSource;

    use super::*;

    #[test]
    fn the_computer_waits_for_a_person_to_call_and_for_a_reveal_to_be_seen() {
        let beats_after = |rulebook: Rulebook, moves: &[(usize, &str)], is_at_reveal: bool| {
            let players = "Ann,bot:casual,Cat".parse().unwrap();
            let mut table = rulebook.open(players, &[], DiceSource::Seed(1)).unwrap();
            moves.iter().for_each(|&(seat, mv)| table.play(Seat::new(seat), mv).unwrap());
            let mut play = Play::new(table, None, None);
            play.at_reveal.extend(is_at_reveal.then(|| Device::random().unwrap()));
            play.pause(Duration::from_secs(1)).map(|pause| pause.as_secs())
        };
        let (anyone_calls, next_calls) =
            (Rulebook::of::<liars_dice::LiarsDice>, Rulebook::of::<dudo::Dudo>);
        assert_eq!(beats_after(next_calls(), &[], false), None);
        assert_eq!(beats_after(next_calls(), &[(0, "1 2")], false), Some(1));
        assert_eq!(beats_after(anyone_calls(), &[(0, "1 2")], false), Some(3));
        let caught_out = [(0, "1 2"), (1, "15 2"), (2, "liar")];
        assert_eq!(beats_after(next_calls(), &caught_out, true), Some(10));
        assert_eq!(beats_after(next_calls(), &caught_out, false), Some(4));
    }
}
