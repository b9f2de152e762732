//! `cargo xtask site`: the games as a folder of plain files.

mod files;

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
pub(crate) use files::{Files, compressed_size};

use crate::toolchain::Rustc;
use crate::workspace::target_dir;

const TARGET: &str = "wasm32-unknown-unknown";

/// The link is optimised for the sake of the solvers, which were inlined and unrolled before it.
/// Doing that to the rest, and padding its addresses, would add a tenth to the download.
const SMALL_LINK: [&str; 4] = [
    "--",
    "-Cllvm-args=-inline-threshold=5 -inlinehint-threshold=5",
    "-Cllvm-args=-unroll-threshold=0 -unroll-runtime=false",
    "-Clink-arg=--compress-relocations",
];

pub(crate) const HOW_TO_ADD: &str = "the site needs Rust's WebAssembly target. To add it, run \
    \"rustup target add wasm32-unknown-unknown\"";

fn rustc() -> Rustc {
    Rustc::named_by("DICE_WASM_RUSTC")
}

pub(crate) fn can_be_built() -> Result<bool> {
    rustc().has(TARGET)
}

pub(crate) fn folder() -> PathBuf {
    target_dir().join("site")
}

pub(crate) fn run() -> Result<()> {
    let size = write()?.values().map(|bytes| compressed_size(bytes)).sum::<Result<usize>>()?;
    println!("{} ({} kB in all, compressed)", folder().join("index.html").display(), size / 1000);
    Ok(())
}

/// Builds the site into its folder.
pub(crate) fn write() -> Result<Files> {
    let files = files::all(&engine()?)?;
    // A browser may be playing from the folder, so it is left alone unless the site has changed.
    let is_there = |(name, bytes): (&String, &Vec<u8>)| {
        fs::read(folder().join(name)).is_ok_and(|it| it == *bytes)
    };
    if !files.iter().all(is_there) {
        if folder().exists() {
            fs::remove_dir_all(folder())?;
        }
        fs::create_dir_all(folder())?;
        files.iter().try_for_each(|(name, bytes)| fs::write(folder().join(name), bytes))?;
    }
    Ok(files)
}

fn engine() -> Result<Vec<u8>> {
    ensure!(can_be_built()?, HOW_TO_ADD);
    // The crate type is asked for here, so that no native build links a library that nobody loads.
    let mut args = vec!["rustc", "--locked", "--package=dice-site", "--crate-type=cdylib"];
    args.extend(["--profile=wasm", "--target", TARGET]);
    args.extend(SMALL_LINK);
    rustc().build(&args, &["-Ctarget-feature=+simd128"])?;
    Ok(fs::read(target_dir().join(TARGET).join("wasm/dice_site.wasm"))?)
}
