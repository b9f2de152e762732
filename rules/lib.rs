//! The built-in copy of every `GAME.toml` and `GAME.txt` in this folder.

/// Each file's name and bytes, in order of name.
pub const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
