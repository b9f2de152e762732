//! Taking in saved games, one by one or as a zip. No game that is here already loses a move.

use std::io::Read;

use dice_core::Record;
use dice_session::ReadError;
use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use crate::Site;
use crate::files::GAMES;

/// The most bytes of a file, and of the games in a zip together.
pub(super) const LARGEST: u64 = Record::LIMIT as u64;

/// What came of one file.
#[derive(Debug)]
pub(crate) struct Imported {
    pub(super) file: String,
    pub(super) outcome: Result<Taken, Refused>,
    /// Whether its last move was written only in part, and so left out.
    pub(super) is_torn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Taken {
    New,
    /// It was here, with fewer moves.
    Longer,
    Known,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Refused {
    #[error(transparent)]
    Game(#[from] ReadError),
    #[error("this zip can't be read ({0}); unpack it, and pick its .dice files")]
    Zip(#[from] rawzip::Error),
    #[error("this zip has no .dice file in it")]
    NoGames,
    #[error("this zip unpacks to over {} MiB; pick its other games a few at a time", LARGEST >> 20)]
    ZipTooLarge,
}

impl Site {
    pub(crate) fn import(&mut self, file: &str, size: u64, bytes: &[u8]) {
        let refused = match bytes {
            _ if size > LARGEST => Some(ReadError::TooLarge.into()),
            [b'P', b'K', ..] => self.import_zip(bytes).err(),
            _ => return self.import_game(file, bytes),
        };
        let of_file = |why| Imported { file: file.to_owned(), outcome: Err(why), is_torn: false };
        self.imported.extend(refused.map(of_file));
    }

    fn import_zip(&mut self, bytes: &[u8]) -> Result<(), Refused> {
        let (zip, mut room) = (ZipArchive::from_slice(bytes)?, LARGEST);
        let (mut entries, before) = (zip.entries(), self.imported.len());
        while let Some(entry) = entries.next_entry()? {
            let path = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
            let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
            // macOS adds a hidden file beside each one that it packs.
            if !file.ends_with(".dice") || file.starts_with("._") {
                continue;
            }
            let packed = zip.get_entry(entry.wayfinder())?;
            let unpacked: Box<dyn Read> = match entry.compression_method() {
                CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed.data())),
                _ => Box::new(packed.data()),
            };
            let (mut checked, mut game) =
                (packed.verifying_reader(unpacked).take(room + 1), vec![]);
            checked.read_to_end(&mut game).map_err(rawzip::Error::from)?;
            room = room.checked_sub(game.len() as u64).ok_or(Refused::ZipTooLarge)?;
            self.import_game(file, &game);
        }
        if self.imported.len() > before { Ok(()) } else { Err(Refused::NoGames) }
    }

    fn import_game(&mut self, file: &str, bytes: &[u8]) {
        let read = dice_session::read_game(bytes, &self.games, self.host.page.entropy());
        let is_torn = matches!(read, Ok((_, true)));
        let outcome = read.map(|(table, _)| self.take(table.record())).map_err(Refused::from);
        self.imported.push(Imported { file: file.to_owned(), outcome, is_torn });
    }

    /// A game that went on differently here and elsewhere is kept both ways.
    fn take(&self, record: &Record) -> Taken {
        // A file's name has the microsecond of its game's start, and its text only the second.
        let usual = record.file_name();
        let second = usual.rsplit_once('-').map_or(&*usual, |(start, _)| start);
        let namesakes = self.files.list(&format!("{GAMES}{second}"));
        let text = record.as_str().as_bytes();
        if namesakes.iter().any(|(_, kept)| moves(kept).starts_with(moves(text))) {
            return Taken::Known;
        }
        let (name, taken) = match namesakes.iter().find(|it| moves(text).starts_with(moves(&it.1)))
        {
            Some((rest, _)) => (format!("{GAMES}{second}{rest}"), Taken::Longer),
            None => (format!("{GAMES}{}", self.files.name_for(record)), Taken::New),
        };
        self.files.write(&name, text);
        self.release(&name);
        taken
    }
}

/// A record without its first line, on which the version may rise during a game.
fn moves(text: &[u8]) -> &[u8] {
    text.splitn(2, |&byte| byte == b'\n').last().unwrap_or_default()
}
