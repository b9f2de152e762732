//! The built-in copy of every `GAME.toml` and `GAME.txt` in this folder, and of its editions.

/// Each file's path in this folder and its bytes, in order of path.
pub const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The name of each edition.
pub fn editions() -> impl Iterator<Item = &'static str> {
    FILES.iter().filter_map(|(path, _)| path.strip_prefix("editions/")?.strip_suffix(".toml"))
}
