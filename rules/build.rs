//! Lists the rules files for `lib.rs`, so that a new game's are built in without being named.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut entries = Vec::new();
    for folder in ["", "editions/"] {
        for entry in fs::read_dir(format!("./{folder}"))? {
            let name = format!("{folder}{}", entry?.file_name().display());
            if (name.ends_with(".toml") || name.ends_with(".txt")) && name != "Cargo.toml" {
                let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {name:?})");
                entries.push(format!("({name:?}, include_bytes!({path}))"));
            }
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("files.rs"), format!("&[{}]", entries.join(",")))
}
