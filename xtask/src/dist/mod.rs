//! `cargo xtask dist`: the release archives, the same to the byte for the same commit.

mod archive;
mod docs;
mod manual;
mod trial;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use archive::Entry;
use clap::ValueEnum;
use clap_complete::{Generator, Shell};
use sha2::{Digest, Sha256};

use crate::site;
use crate::toolchain::Rustc;
use crate::workspace::{root, target_dir};

pub(crate) fn run(target: Option<String>) -> Result<()> {
    let host = Rustc::usual().host()?;
    let target = target.unwrap_or_else(|| host.clone());
    let (is_windows, dist) = (target.contains("windows"), target_dir().join("dist"));
    let binary = if is_windows { "dice.exe" } else { "dice" };
    let built = build(&target)?.join(binary);

    let folder = format!("dice-{}-{target}", env!("CARGO_PKG_VERSION"));
    let mut entries = vec![Entry::program(binary, fs::read(built)?)];
    entries.extend(documents()?);
    let path = dist.join(format!("{folder}.{}", if is_windows { "zip" } else { "tar.gz" }));
    fs::create_dir_all(&dist)?;
    archive::write(&path, &folder, &entries)?;

    // An archive that fails its trial isn't left lying about to be shipped.
    let tried = if target == host { trial::run(&path, &folder, binary) } else { Ok(()) };
    if tried.is_err() {
        fs::remove_file(&path)?;
    }
    write_checksums(&dist)?;
    tried.context("the unpacked archive doesn't play")?;
    println!("{}", path.display());
    pack_site(&dist)?;
    write_checksums(&dist)
}

/// The site is the same for every platform, and needs a target that not every builder has.
fn pack_site(dist: &Path) -> Result<()> {
    if !site::can_be_built()? {
        eprintln!("There is no archive of the site: {}.", site::HOW_TO_ADD);
        return Ok(());
    }
    let mut entries = vec![Entry::file("LICENSE", fs::read(root().join("LICENSE"))?)];
    entries.extend(site::write()?.into_iter().map(|(name, bytes)| Entry::file(&name, bytes)));
    let folder = format!("dice-{}-site", env!("CARGO_PKG_VERSION"));
    let path = dist.join(format!("{folder}.zip"));
    archive::write(&path, &folder, &entries)?;
    println!("{}", path.display());
    Ok(())
}

/// Builds the binary, and says in which folder it is.
fn build(target: &str) -> Result<PathBuf> {
    ensure!(
        Rustc::usual().has(target)?,
        "the target {target} isn't installed. Run \"rustup target add {target}\", and see that a \
         linker for it is installed too"
    );
    let mut flags = Vec::new();
    if target.contains("linux") || target.contains("windows") {
        flags.push("-Ctarget-feature=+crt-static");
    }
    if target.ends_with("msvc") {
        flags.push("-Clink-arg=/Brepro");
    }
    let args = ["build", "--release", "--locked", "--package", "launcher", "--target", target];
    Rustc::usual().build(&args, &flags)?;
    Ok(target_dir().join(target).join("release"))
}

/// All that goes into the archive beside the binary.
fn documents() -> Result<Vec<Entry>> {
    let dice = launcher::Launcher::new("dice").standard_games();
    let mut entries = vec![Entry::file("dice.1", manual::render(dice.command())?)];
    for name in docs::files(root())?.iter().filter(|name| !name.starts_with("rules/")) {
        entries.push(Entry::file(name, fs::read(root().join(name))?));
    }
    for (name, bytes) in dice_rules::FILES {
        entries.push(Entry::file(&format!("rules/{name}"), bytes.to_vec()));
    }
    for shell in Shell::value_variants() {
        let mut script = Vec::new();
        clap_complete::generate(*shell, &mut dice.command(), "dice", &mut script);
        entries.push(Entry::file(&format!("completions/{}", shell.file_name("dice")), script));
    }
    Ok(entries)
}

/// Covers every archive in the folder, so that those of several targets share one list.
fn write_checksums(dist: &Path) -> Result<()> {
    let names =
        fs::read_dir(dist)?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> =
        names.filter(|n| n.ends_with(".tar.gz") || n.ends_with(".zip")).collect();
    names.sort();
    let mut sums = String::new();
    for name in names {
        for byte in Sha256::digest(fs::read(dist.join(&name))?) {
            write!(sums, "{byte:02x}")?;
        }
        writeln!(sums, "  {name}")?;
    }
    Ok(fs::write(dist.join("SHA256SUMS"), sums)?)
}
