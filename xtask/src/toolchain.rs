//! Building for a target, so that the same commit and toolchain give the same bytes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, cargo, root};

/// A Rust compiler.
pub(crate) struct Rustc(OsString);

impl Rustc {
    pub(crate) fn usual() -> Self {
        Self("rustc".into())
    }

    /// The one that a variable names, for a target that the usual one can't be given.
    pub(crate) fn named_by(variable: &str) -> Self {
        env::var_os(variable).map_or_else(Self::usual, Self)
    }

    fn print(&self, args: &[&str]) -> Result<String> {
        let output = Command::new(&self.0).arg("--print").args(args).current_dir(root()).output();
        let output = output.with_context(|| format!("can't run {}", self.0.display()))?;
        ensure!(output.status.success(), "rustc --print {} failed", args.join(" "));
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }

    pub(crate) fn host(&self) -> Result<String> {
        self.print(&["host-tuple"])
    }

    /// Whether a target's standard library is installed.
    pub(crate) fn has(&self, target: &str) -> Result<bool> {
        let library = self.print(&["target-libdir", "--target", target]).with_context(|| {
            format!(
                "there is no target {target}; \"rustc --print target-list\" names those there are"
            )
        })?;
        Ok(Path::new(&library).is_dir())
    }

    /// Runs cargo with these arguments, and these flags for every crate.
    pub(crate) fn build(&self, args: &[&str], flags: &[&str]) -> Result<()> {
        // The builder's folders would otherwise be in the binary, for its panic messages.
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home =
            cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))).unwrap_or_default();
        let mut all = vec![format!("--remap-path-prefix={}=dice", root().display())];
        for registry in fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten() {
            all.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
        }
        all.extend(flags.iter().map(|&flag| flag.to_owned()));
        let mut cargo = cargo();
        cargo.args(args).env("RUSTC", &self.0).env("CARGO_ENCODED_RUSTFLAGS", all.join("\x1f"));
        workspace::run(&mut cargo)
    }
}
