//! The styles, the script and the icon, which are built into the program.

use std::sync::LazyLock;

use maud::{Markup, html};

pub(crate) struct Asset {
    name: &'static str,
    pub(crate) kind: &'static str,
    pub(crate) text: &'static str,
}

const STYLE: Asset = Asset {
    name: "style.css",
    kind: "text/css; charset=utf-8",
    text: concat!(
        include_str!("../../assets/base.css"),
        include_str!("../../assets/dice.css"),
        include_str!("../../assets/front.css"),
        include_str!("../../assets/table.css"),
        include_str!("../../assets/layout.css"),
        include_str!("../../assets/moves.css"),
        include_str!("../../assets/picker.css"),
        include_str!("../../assets/house-rules.css"),
        include_str!("../../assets/review.css"),
    ),
};

const SCRIPT: Asset = Asset {
    name: "table.js",
    kind: "text/javascript; charset=utf-8",
    text: concat!(
        include_str!("../../assets/morph.js"),
        include_str!("../../assets/guard.js"),
        include_str!("../../assets/alert.js"),
        include_str!("../../assets/bid.js"),
        include_str!("../../assets/table.js"),
    ),
};

const ICON: Asset =
    Asset { name: "icon.svg", kind: "image/svg+xml", text: include_str!("../../assets/icon.svg") };

pub(crate) fn find(name: &str) -> Option<Asset> {
    [STYLE, SCRIPT, ICON].into_iter().find(|asset| asset.name == name)
}

/// The elements that load the assets.
pub(super) fn links() -> &'static Markup {
    static LINKS: LazyLock<Markup> = LazyLock::new(|| {
        let url = |Asset { name, text, .. }| {
            format!("/assets/{name}?{:08x}", crc32fast::hash(text.as_bytes()))
        };
        html! {
            link rel="stylesheet" href=(url(STYLE));
            link rel="icon" href=(url(ICON));
            script type="module" src=(url(SCRIPT)) {}
        }
    });
    &LINKS
}
