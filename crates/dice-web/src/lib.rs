//! The browser table: any game in a web page, each player with their own dice.
//!
//! ```no_run
//! use dice_core::Rulebook;
//! use dice_store::Store;
//! use dice_web::Builder;
//!
//! let server = Builder::new(Store::new("saved-games"))
//!     .game(Rulebook::of::<magic13::Magic13>())
//!     .port(6060)
//!     .bind()?;
//! println!("Open {}", server.url());
//! server.run();
//! # Ok::<(), dice_web::BindError>(())
//! ```
//!
//! A request passes through the modules in this order:
//!
//! | Module | Job |
//! |---|---|
//! | `connections` | Accepts connections, and bounds their number and how long they may take |
//! | `http` | Checks a request, and turns it into an action or a page |
//! | `registry` | Holds the tables that are in memory, their locks and their timers |
//! | `room` | One table: who sits there, what they may do, and its files. Nothing here is async |
//! | `pages` | HTML, made from a `room::View`, which holds only what one browser may know |

mod address;
mod client;
mod code;
mod config;
mod connections;
mod device;
mod http;
mod limits;
mod operator;
mod pages;
mod public_url;
mod registry;
mod room;
mod server;
mod table_files;
#[cfg(test)]
mod tests;
mod threads;

pub use public_url::{PublicUrl, PublicUrlError};
pub use server::{BindError, Builder, Server};
