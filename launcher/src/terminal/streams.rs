//! The standard streams.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;

use dice_core::words;

use crate::failure::Result;

/// Asked once, since line mode needs to know for every line.
static IS_TYPED: LazyLock<bool> = LazyLock::new(|| io::stdin().is_terminal());
static IS_WATCHED: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());

/// Writes to standard output. Unlike `print!`, it reports a closed pipe and doesn't panic.
pub(crate) fn write(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes())?;
    Ok(stdout.flush()?)
}

/// The escape sequence of one of crossterm's commands, to be written along with text.
pub(crate) fn code(command: impl crossterm::Command) -> String {
    let mut code = String::new();
    // Writing to a string can't fail.
    let _ = command.write_ansi(&mut code);
    code
}

/// Writes whole lines to standard output.
pub(crate) fn print(rows: &[impl AsRef<str>]) -> Result<()> {
    write(&rows.iter().flat_map(|row| [row.as_ref(), "\n"]).collect::<String>())
}

/// Writes a line to standard error. It may quote anything, so it is made printable.
pub(crate) fn complain(message: &str) {
    for line in message.split('\n') {
        let _ = writeln!(io::stderr(), "{}", words::printable(line));
    }
}

pub(crate) fn warn(message: &str) {
    complain(&format!("warning: {message}"));
}

/// Whether a person is typing, as against a program or a file.
pub(crate) fn is_typed() -> bool {
    *IS_TYPED
}

/// Whether standard output is a terminal.
pub(crate) fn is_watched() -> bool {
    *IS_WATCHED
}

/// Whether all three streams are a terminal that understands escape sequences.
pub(crate) fn is_capable() -> bool {
    is_typed() && is_watched() && io::stderr().is_terminal() && !is_dumb()
}

pub(crate) fn is_dumb() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// The rows and columns of standard output, or 24 and 80 if it is no terminal.
pub(crate) fn size() -> (usize, usize) {
    let (rows, columns) =
        is_watched().then(|| console::Term::stdout().size_checked()).flatten().unwrap_or((24, 80));
    (rows.into(), columns.into())
}

/// Text as one word of a command that the user is to copy into their shell.
pub(crate) fn shell_word(text: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:,=".contains(c) || std::path::is_separator(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", text.replace('"', "\\\""))
    } else {
        shell_words::quote(text).into_owned()
    }
}
