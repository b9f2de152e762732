//! Runs the binary in a home of its own, so that no test touches the user's files.

#[cfg(unix)]
pub(crate) mod terminal;
mod watchdog;

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fmt, fs, thread};

use serde_json::Value;
use tempfile::TempDir;
use watchdog::Watchdog;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_dice");

/// A home folder, which is also the working folder.
pub(crate) struct Home {
    folder: TempDir,
    _watchdog: Watchdog,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), _watchdog: Watchdog::start() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn environment(&self) -> Vec<(&'static str, OsString)> {
        let mut variables =
            vec![("HOME", self.path("").into()), ("DICE_DATA_DIR", self.path("data").into())];
        // Windows takes no notice of HOME, so there the user's rules folder is outranked instead.
        if cfg!(windows) {
            variables.push(("DICE_RULES_DIR", checkout("rules").into()));
        }
        variables
    }

    /// A command line for `program`, whose arguments are parted by spaces.
    pub(crate) fn command(&self, program: impl AsRef<Path>, args: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(args.split_whitespace()).env_clear().envs(self.environment());
        command.current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn spawn(&self, args: &str) -> Child {
        self.command(BINARY, args).spawn().unwrap()
    }

    /// Runs `dice` to its end. The lines of `input` are parted by `;`.
    pub(crate) fn run(&self, args: &str, input: &str) -> Run {
        Run { args: args.to_owned(), ..Run::of(&mut self.command(BINARY, args), input) }
    }
}

/// Runs `dice` in a fresh home.
pub(crate) fn dice(args: &str, input: &str) -> Run {
    Home::new().run(args, input)
}

/// A path in the checkout.
pub(crate) fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The name of every game and edition, by its rules file.
pub(crate) fn games() -> impl Iterator<Item = &'static str> {
    dice_rules::FILES.iter().filter_map(|(name, _)| name.rsplit('/').next()?.strip_suffix(".toml"))
}

/// A `--players` list of computer players that suits a game.
pub(crate) fn bots_for(game: &str) -> &'static str {
    if game == "n-dice" { "bot:casual --dice 4" } else { "bot:casual,bot:random" }
}

/// What came of a run. As text, it is a transcript.
pub(crate) struct Run {
    args: String,
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input: String = input.split_terminator(';').flat_map(|line| [line, "\n"]).collect();
        // The program may end without reading it all.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { args: String::new(), status: output.status.code().unwrap(), out, err }
    }

    /// Each line of the output as JSON.
    pub(crate) fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The last line of a run that must have succeeded, as JSON.
    #[track_caller]
    pub(crate) fn last(&self) -> Value {
        assert_eq!(self.status, 0, "{self}");
        self.objects().pop().unwrap()
    }

    /// Checks that the run ended with `status` and a message that holds all of `parts`.
    #[track_caller]
    pub(crate) fn assert_failed(&self, status: i32, parts: &[&str]) {
        assert!(
            self.status == status && parts.iter().all(|part| self.err.contains(part)),
            "{self}"
        );
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "$ dice {}\n{}", self.args, self.out)?;
        self.err.lines().try_for_each(|line| writeln!(f, "[stderr] {line}"))?;
        writeln!(f, "[exit {}]", self.status)
    }
}
