//! `--csv`: a row for each game.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use super::lineup::Entrant;
use super::series::Set;
use crate::failure::{Failure, Result};

const FIRST_COLUMNS: &str = "game,seed,rotation,winner";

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
        csv.write(&format!("{FIRST_COLUMNS}{}", seats.collect::<String>()))?;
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

/// Only the rows of an earlier run are replaced, so that a slip can't cost a program or a game.
pub(super) fn must_be_replaceable(path: &Path) -> Result<()> {
    if path == Path::new("-") {
        return Err(Failure::Usage("The results go to standard output. Give --csv a file.".into()));
    }
    let mut start = Vec::new();
    // A pipe or a device has nothing to lose, and would wait to be read.
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut start));
        read.map_err(|error| unwritable(path, &error))?;
    }
    if start.is_empty() || String::from_utf8_lossy(&start).contains(FIRST_COLUMNS) {
        return Ok(());
    }
    let path = path.display();
    Err(Failure::Usage(format!(
        "{path} holds something else. Give --csv another file, or delete it."
    )))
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
