//! All that passes between the engine and the page's script, where it is JSON.

use std::time::SystemTime;

use dice_core::Entropy;
use serde::{Deserialize, Serialize};

/// The page around the engine.
pub trait Page: Send + Sync {
    /// The time.
    fn now(&self) -> SystemTime;

    /// Bits that nobody can predict.
    fn entropy(&self) -> Entropy;

    /// Tells the script something at once, even in the middle of a call.
    fn tell(&self, message: Message<'_>, bytes: &[u8]);
}

/// What the script asks. Those that carry a file have its bytes beside them.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each call's comment tells of its fields")]
pub enum Call {
    /// Storage holds this file, which the engine didn't write.
    Put { name: String },
    /// Storage doesn't hold this file.
    Forget { name: String },
    /// A link was followed, or a form sent. If the last answer was [`Answer::Unready`], `solved`
    /// says that the solving is done.
    Request { address: String, form: Option<String>, solved: bool },
    /// The table's page at this address is on the screen, so the computer is to move when due.
    Follow { address: String, solved: bool },
    /// Solves the experts of a table's game, for the cache. It is asked of a second worker.
    Solve { table: String },
    /// A file was picked. The bytes of a huge one are left out.
    Import { name: String, size: u64 },
    /// The game of this name is wanted as a file, or else all games as one.
    Export { name: Option<String> },
}

/// How a [`Call`] ends.
#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each answer's comment tells of its fields")]
pub enum Answer {
    /// A page, and its address after any redirect.
    Page { address: String, html: String, redirected: bool },
    /// A table's `<main>`, and in how many milliseconds to ask again. The computer doesn't move while
    /// the table is `unready`.
    Board { html: String, wait: Option<u64>, unready: Option<String> },
    /// Nothing was done, as this table's experts are yet to be [solved](Call::Solve).
    Unready { table: String },
    /// A file to download, with its bytes.
    File { name: String },
    /// There is nothing to show.
    Nothing {},
}

/// What the script is told.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Message<'a> {
    /// This file now holds the bytes.
    Wrote(&'a str),
    /// This file is no longer wanted.
    Deleted(&'a str),
    /// Long work has come this far, from 0 to 1.
    Done(f64),
    /// A fault, for the console.
    Warning(&'a str),
    /// The engine can't go on.
    Panic(&'a str),
    /// The call has ended.
    Answer(Answer),
}
