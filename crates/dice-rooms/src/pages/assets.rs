//! The styles, the script and the icon, which are built into the program.

use std::sync::LazyLock;

use maud::{Markup, html};

use crate::Base;

/// A file that every page loads.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Asset {
    /// Its name under `/assets`.
    pub name: &'static str,
    /// Its media type.
    pub kind: &'static str,
    /// What it holds.
    pub text: &'static str,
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
        include_str!("../../assets/reply.css"),
        include_str!("../../assets/sheet.css"),
        include_str!("../../assets/house-rules.css"),
        include_str!("../../assets/review.css"),
        include_str!("../../assets/quiz.css"),
    ),
};

/// The files of the script that don't depend on where pages come from, and then any others.
macro_rules! script {
    ($($more:expr),*) => {
        concat!(
            include_str!("../../assets/page.js"),
            include_str!("../../assets/morph.js"),
            include_str!("../../assets/guard.js"),
            include_str!("../../assets/draft.js"),
            include_str!("../../assets/alert.js"),
            include_str!("../../assets/awake.js"),
            include_str!("../../assets/cover.js"),
            include_str!("../../assets/bid.js"),
            include_str!("../../assets/table.js"),
            include_str!("../../assets/send.js"),
            $($more),*
        )
    };
}

/// The script of every page, for a shell that adds a `transport` of its own.
pub const PAGE_SCRIPT: &str = script!();

const SCRIPT: Asset = Asset {
    name: "table.js",
    kind: "text/javascript; charset=utf-8",
    text: script!(
        include_str!("../../assets/review.js"),
        include_str!("../../assets/transport.js")
    ),
};

const ICON: Asset =
    Asset { name: "icon.svg", kind: "image/svg+xml", text: include_str!("../../assets/icon.svg") };

/// The styles, the icon and the script.
pub const ASSETS: [Asset; 3] = [STYLE, ICON, SCRIPT];

/// The elements that load the assets. Each address has a checksum, so a copy never goes stale.
pub(super) fn links(base: &Base) -> Markup {
    static PATHS: LazyLock<[String; 3]> = LazyLock::new(|| {
        ASSETS.map(|Asset { name, text, .. }| {
            format!("/assets/{name}?{:08x}", crc32fast::hash(text.as_bytes()))
        })
    });
    let [style, icon, script] = PATHS.each_ref().map(|path| base.at(path));
    html! {
        link rel="stylesheet" href=(style);
        link rel="icon" href=(icon);
        script type="module" src=(script) {}
    }
}
