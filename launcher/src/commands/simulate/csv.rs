//! `--csv`: a row for each game.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::lineup::Entrant;
use super::series::Set;
use crate::failure::{Failure, Result};

pub(super) struct Csv<'a> {
    path: &'a Path,
    file: BufWriter<File>,
    lineup: &'a [Entrant],
    rows: u64,
}

impl<'a> Csv<'a> {
    pub(super) fn create(path: &'a Path, lineup: &'a [Entrant]) -> Result<Self> {
        let file = File::create(path).map_err(|error| unwritable(path, &error))?;
        let mut csv = Self { path, file: BufWriter::new(file), lineup, rows: 0 };
        let seats = (1..=lineup.len()).map(|seat| format!(",player_{seat},score_{seat}"));
        csv.write(&format!("game,seed,rotation,winner{}", seats.collect::<String>()))?;
        Ok(csv)
    }

    pub(super) fn add(&mut self, set: &Set) -> Result<()> {
        for (rotation, scores) in set.scores.iter().enumerate() {
            let mut seats: Vec<_> = self.lineup.iter().map(|e| &e.name[..]).zip(scores).collect();
            seats.rotate_left(rotation);
            let best = scores.iter().max();
            let winners = seats.iter().filter(|seat| Some(seat.1) == best).map(|seat| seat.0);
            let winner = text(&winners.collect::<Vec<_>>().join(" & "));
            self.rows += 1;
            let mut row = format!("{},{},{rotation},{winner}", self.rows, set.seed);
            row.extend(seats.iter().map(|(name, score)| format!(",{},{score}", text(name))));
            self.write(&row)?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.file.flush().map_err(|error| unwritable(self.path, &error))
    }

    fn write(&mut self, row: &str) -> Result<()> {
        writeln!(self.file, "{row}").map_err(|error| unwritable(self.path, &error))
    }
}

/// A cell of text. An apostrophe goes before what a spreadsheet would take for a formula, a number
/// or a date.
fn text(name: &str) -> String {
    let mark = if name.starts_with(char::is_alphabetic) { "" } else { "'" };
    format!("\"{mark}{}\"", name.replace('"', "\"\""))
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::Failed(format!("{} can't be written: {error}.", path.display()))
}
