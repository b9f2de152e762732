//! Games as files that `dice resume` and `dice review` open.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::Site;
use crate::files::GAMES;

impl Site {
    /// Writes the game of this name, or else a zip of all games, and says what to call the file.
    pub(crate) fn export(&self, name: Option<String>, file: &mut Vec<u8>) -> String {
        let game = name.and_then(|name| Some((self.files.read(&format!("{GAMES}{name}"))?, name)));
        if let Some((bytes, name)) = game {
            file.extend_from_slice(&bytes);
            return name;
        }
        self.zip_all(file).expect("memory can be written, and no name is there twice");
        "dice-games.zip".to_owned()
    }

    fn zip_all(&self, file: &mut Vec<u8>) -> ZipResult<()> {
        let mut zip = ZipWriter::new(Cursor::new(file));
        for (name, bytes) in self.files.list(GAMES) {
            zip.start_file(name, SimpleFileOptions::DEFAULT)?;
            zip.write_all(&bytes)?;
        }
        zip.finish().map(drop)
    }
}
