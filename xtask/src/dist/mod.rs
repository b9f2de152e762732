//! `cargo xtask dist`: a release archive, the same to the byte for the same commit.

mod archive;
mod docs;
mod manual;
mod trial;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use archive::Entry;
use clap::ValueEnum;
use clap_complete::{Generator, Shell};
use sha2::{Digest, Sha256};

use crate::workspace::{self, cargo, root, target_dir};

pub(crate) fn run(target: Option<String>) -> Result<()> {
    let host = ask_rustc(&["--print", "host-tuple"])?;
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
    Ok(())
}

fn ask_rustc(args: &[&str]) -> Result<String> {
    let output = Command::new("rustc").args(args).current_dir(root()).output()?;
    ensure!(output.status.success(), "rustc {} failed", args.join(" "));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// Builds the binary, and says in which folder it is.
fn build(target: &str) -> Result<PathBuf> {
    let library = ask_rustc(&["--print", "target-libdir", "--target", target]).ok();
    let library = library.with_context(|| {
        format!("there is no target {target}; \"rustc --print target-list\" names those there are")
    })?;
    ensure!(
        Path::new(&library).is_dir(),
        "the target {target} isn't installed. Run \"rustup target add {target}\", and see that a \
         linker for it is installed too"
    );

    // The builder's folders would otherwise be in the binary, for its panic messages.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home =
        cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
    let mut flags = vec![format!("--remap-path-prefix={}=dice", root().display())];
    for registry in fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
    }
    if target.contains("linux") || target.contains("windows") {
        flags.push("-Ctarget-feature=+crt-static".into());
    }
    if target.ends_with("msvc") {
        flags.push("-Clink-arg=/Brepro".into());
    }
    let args = ["build", "--release", "--locked", "--package", "launcher", "--target", target];
    workspace::run(cargo().args(args).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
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
