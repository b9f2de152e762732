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
//! The tables and their pages are in [`dice_rooms`]. This crate gives them sockets, threads and files:
//!
//! | Module | Job |
//! |---|---|
//! | `connections` | Accepts connections, and bounds their number and how long they may take |
//! | `http` | Checks a request, hands it to the rooms, and sends their answer |
//! | `live` | Queues each table's requests, wakes its listeners and times its computer players |
//! | `shell` | Runs solvers and reviews |
//! | `table_files` | Keeps tables and games in the data folder |

mod address;
mod client;
mod config;
mod connections;
mod http;
mod limits;
mod live;
mod operator;
mod public_url;
mod server;
mod shell;
mod space;
mod table_files;
#[cfg(test)]
mod tests;
mod threads;

pub use public_url::{PublicUrl, PublicUrlError};
pub use server::{BindError, Builder, Server};
