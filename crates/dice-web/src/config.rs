//! The server's settings.

use dice_store::Store;

use crate::limits::Limits;
use crate::public_url::PublicUrl;

#[derive(Debug)]
pub(crate) struct Config {
    pub(crate) rooms: dice_rooms::Config,
    pub(crate) store: Store,
    pub(crate) limits: Limits,
    pub(crate) is_on_lan: bool,
    pub(crate) lan_urls: Vec<String>,
    pub(crate) public_url: Option<PublicUrl>,
}

impl Config {
    pub(crate) fn new(store: Store) -> Self {
        Self {
            rooms: dice_rooms::Config::default(),
            store,
            limits: Limits::STANDARD,
            is_on_lan: false,
            lan_urls: Vec::new(),
            public_url: None,
        }
    }
}
