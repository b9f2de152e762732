//! The browser table with no I/O: a [`Request`] goes in, and a page comes out.
//!
//! Nothing here opens a file or a socket, starts a thread, reads a clock or draws entropy. The
//! program around it does that as a [`Shell`] and a [`Storage`], so the same [`Rooms`] run in the
//! server of `dice-web` and inside a page.
//!
//! A request passes through the modules in this order:
//!
//! | Module | Job |
//! |---|---|
//! | `routes` | Turns a request into an action or a page |
//! | `registry` | Holds the tables that are in memory, and their locks |
//! | `room` | One table: who sits there, what they may do, and its file |
//! | `pages` | HTML, made from a `room::View`, which holds only what one browser may know |

mod base;
mod client;
mod code;
mod config;
mod device;
mod house;
mod limits;
mod pages;
mod qr;
mod registry;
mod room;
mod rooms;
mod routes;
mod shell;
mod table_file;

pub use base::Base;
pub use client::Client;
pub use code::Code;
pub use config::{Config, OfferedGame};
pub use limits::Limits;
pub use pages::assets::{ASSETS, Asset, PAGE_SCRIPT};
pub use pages::{Quiz, Reach};
pub use qr::qr_code;
pub use registry::Chore;
pub use rooms::Rooms;
pub use routes::{Body, Feed, Request, Response};
pub use shell::{LoadError, Shell, Storage, Task, TaskKind};
pub use table_file::TableFile;
