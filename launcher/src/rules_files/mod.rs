//! Finds each game's rules files.

mod decode;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dice_core::HouseRules;

use crate::failure::{Failure, Result};
use crate::games::Games;

const LARGEST_FILE: u64 = 1 << 20;

/// Where rules files are looked for, in order. After them all comes the built-in copy.
pub(crate) struct Folders<'a>(Vec<PathBuf>, &'a Games);

/// The user's own rules folder, which need not exist.
pub(crate) fn user_folder(program: &str) -> Option<PathBuf> {
    Some(dirs::config_dir()?.join(program).join("rules"))
}

impl<'a> Folders<'a> {
    /// Only the built-in copy.
    pub(crate) fn none(games: &'a Games) -> Self {
        Self(Vec::new(), games)
    }

    /// The folders given by the flag and the variable, which must exist, and then the usual ones.
    pub(crate) fn new(
        program: &str,
        games: &'a Games,
        flag: Option<PathBuf>,
        variable: Option<PathBuf>,
    ) -> Result<Self> {
        for (source, folder) in [("--rules-dir", &flag), ("DICE_RULES_DIR", &variable)] {
            if let Some(folder) = folder.as_ref().filter(|folder| !folder.is_dir()) {
                return Err(Failure::Usage(format!(
                    "{source} names {}, which is no folder. \"dice rules --export DIR\" makes one.",
                    folder.display()
                )));
            }
        }
        let exe = std::env::current_exe().ok();
        let beside_exe = exe.map(|exe| exe.with_file_name("rules"));
        let usual =
            [user_folder(program), beside_exe].into_iter().flatten().filter(|dir| dir.is_dir());
        Ok(Self(flag.into_iter().chain(variable).chain(usual).collect(), games))
    }

    /// A game's TOML file and its text, each from the first place that has it.
    pub(crate) fn house_rules(&self, game: &str) -> Result<HouseRules> {
        let (name, contents) = self.read(&format!("{game}.toml"))?;
        Ok(self.text_only(game)?.toml(&name, &contents))
    }

    pub(crate) fn text_only(&self, game: &str) -> Result<HouseRules> {
        let (name, contents) = self.read(&format!("{game}.txt"))?;
        Ok(HouseRules::default().text(&name, &contents))
    }

    /// The first of the folders' files with this name.
    pub(crate) fn find(&self, file: &str) -> Option<PathBuf> {
        // Notepad adds ".txt" unasked. Passing over such a file would be a silent default.
        let paths = self.0.iter().flat_map(|dir| [dir.join(file), dir.join(format!("{file}.txt"))]);
        paths.into_iter().find(|path| path.symlink_metadata().is_ok())
    }

    /// What to call a file, and its contents.
    fn read(&self, file: &str) -> Result<(String, String)> {
        let (name, bytes) = match self.find(file) {
            Some(path) => (path.display().to_string(), read_limited(&path)),
            None => {
                let built_in = self.1.files().find(|(name, _)| *name == file);
                let bytes = built_in.map(|(_, bytes)| bytes.to_vec()).unwrap_or_default();
                (format!("the built-in {file}"), Ok(bytes))
            }
        };
        match bytes.and_then(|bytes| decode::text(&bytes)) {
            Ok(contents) => Ok((name, contents)),
            Err(cause) => Err(Failure::Usage(format!("{name}: {cause}"))),
        }
    }
}

fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for its other end.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("this is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(io::Error::other("a rules file can't be over 1 MiB; is this the right file?"));
    }
    Ok(bytes)
}
