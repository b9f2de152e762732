//! `--csv`: a row for each game.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;

use dice_contest::{Format, Played};
use dice_core::Seat;
use dice_store::Draft;

use super::lineup::Entrant;
use crate::failure::{Failure, Result};

/// Far more than the row of a thousand players.
const LONGEST_ROW: u64 = 16 << 20;

pub(super) struct Csv<'a> {
    path: &'a Path,
    /// A pipe or a device has none, and is written to directly.
    draft: Option<Draft>,
    file: io::Result<BufWriter<File>>,
    lineup: &'a [Entrant],
    format: Format,
    rows: u64,
}

impl<'a> Csv<'a> {
    pub(super) fn create(
        path: &'a Path,
        lineup: &'a [Entrant],
        seats: usize,
        format: Format,
    ) -> Result<Self> {
        let draft = (path.is_file() || !path.exists()).then(|| Draft::of(path)).transpose();
        let draft = draft.map_err(|error| unwritable(path, &error))?;
        let file = draft.as_ref().map_or_else(|| File::create(path), |it| it.file.try_clone());
        let file = Ok(BufWriter::new(file.map_err(|error| unwritable(path, &error))?));
        let mut csv = Self { path, draft, file, lineup, format, rows: 0 };
        csv.write(&header(seats, matches!(format, Format::Contest { .. })));
        Ok(csv)
    }

    pub(super) fn add(&mut self, played: &Played) {
        let (fixture, lineup) = (&played.fixture, self.lineup);
        let name = |seat: Seat| &lineup[fixture.players[seat.index()]].name[..];
        let winner = text(&Vec::from_iter(played.winners().map(name)).join(" & "));
        let rotation =
            if self.format == Format::AsGiven { 0 } else { self.rows % lineup.len() as u64 };
        self.rows += 1;
        let mut row = format!("{},{},{rotation},{winner}", self.rows, fixture.seed);
        let seats = Seat::all(played.scores.len()).zip(&played.scores);
        row.extend(seats.map(|(seat, score)| format!(",{},{score}", text(name(seat)))));
        if let Format::Contest { .. } = self.format {
            row += &format!(",{}", played.forfeit.map(name).map(text).unwrap_or_default());
        }
        self.write(&row);
    }

    /// Without a single row, an earlier run's file stays as it is.
    pub(super) fn finish(self) -> Result<()> {
        let draft = self.draft.filter(|_| self.rows > 0);
        let flushed = self.file.and_then(|mut file| file.flush());
        let written = flushed.and_then(|()| draft.map_or(Ok(()), Draft::put_in_place));
        written.map_err(|error| unwritable(self.path, &error))
    }

    fn write(&mut self, row: &str) {
        if let Some(Err(error)) = self.file.as_mut().ok().map(|file| writeln!(file, "{row}")) {
            self.file = Err(error);
        }
    }
}

fn header(seats: usize, has_forfeits: bool) -> String {
    let seats = String::from_iter((1..=seats).map(|seat| format!(",player_{seat},score_{seat}")));
    format!("game,seed,rotation,winner{seats}{}", if has_forfeits { ",forfeit" } else { "" })
}

/// Only the untouched rows of an earlier run are replaced, so that a slip can't cost anyone's work.
pub(super) fn must_be_replaceable(path: &Path) -> Result<()> {
    if path == Path::new("-") {
        return Err(Failure::Usage("The results go to standard output. Give --csv a file.".into()));
    }
    // A pipe or a device has nothing to lose, and would wait to be read.
    if !path.is_file() || holds_only_games(path).map_err(|error| unwritable(path, &error))? {
        return Ok(());
    }
    let path = path.display();
    Err(Failure::Usage(format!(
        "{path} holds something else than an earlier run's rows. Give --csv another file, or delete it."
    )))
}

fn holds_only_games(path: &Path) -> io::Result<bool> {
    let (mut file, mut columns) = (BufReader::new(File::open(path)?), None);
    loop {
        let mut row = Vec::new();
        if (&mut file).take(LONGEST_ROW).read_until(b'\n', &mut row)? == 0 {
            return Ok(true);
        }
        let row = String::from_utf8_lossy(&row);
        let row = row.trim_start_matches('\u{feff}').trim_end();
        let cells = 1 + row.split('"').step_by(2).map(|it| it.matches(',').count()).sum::<usize>();
        let is_ours = match columns.replace(cells) {
            None => row == header(cells.saturating_sub(4) / 2, cells % 2 == 1),
            Some(columns) => columns == cells && row.starts_with(char::is_numeric),
        };
        if !is_ours {
            return Ok(false);
        }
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
