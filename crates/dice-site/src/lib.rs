//! The browser table inside a page: the shell that stands in for `dice-web`'s server.
//!
//! `cargo xtask site` builds this crate as WebAssembly, and puts it in a folder with the scripts in
//! `assets/`. A tap passes through these, and the answer comes back the same way:
//!
//! | Where | Job |
//! |---|---|
//! | `router.js`, `transport.js` | Turn links and forms into calls, and time the computer's moves |
//! | `engine.js`, `storage.js` | Make one call at a time, and store what it wrote before showing it |
//! | `worker.js`, `exports` | Carry a [`Call`] into the module, and [`Message`]s out of it |
//! | `site` | Has `dice-rooms` answer, with `host` for its shell and `files` for its storage |
//! | `saved` | Export and import, which a server lacks |
//! | `learning` | The history and practice, likewise |
//!
//! The page holds the files, and a [`Site`] only a copy. So a worker can be ended at any moment,
//! which is how long work is stopped, and another goes on as a server does after a restart.

mod cookies;
#[cfg(target_family = "wasm")]
mod exports;
mod files;
mod host;
mod learning;
mod options;
mod page;
mod saved;
mod site;
#[cfg(test)]
mod tests;

pub use page::{Answer, Call, Message, Page};
pub use site::Site;
