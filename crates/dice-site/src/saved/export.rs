//! Games as files that `dice resume` and `dice review` open.

use std::io::Write;

use rawzip::ZipArchiveWriter;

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
        self.zip_all(file).expect("memory can be written");
        "dice-games.zip".to_owned()
    }

    fn zip_all(&self, file: &mut Vec<u8>) -> Result<(), rawzip::Error> {
        let mut zip = ZipArchiveWriter::new(file);
        for (name, bytes) in self.files.list(GAMES) {
            let (mut entry, settings) = zip.new_file(name.as_str()).start()?;
            let mut contents = settings.wrap(&mut entry);
            contents.write_all(&bytes)?;
            let (_, summary) = contents.finish()?;
            entry.finish(summary)?;
        }
        zip.finish().map(drop)
    }
}
