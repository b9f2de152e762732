//! What surrounds every page.

use maud::{DOCTYPE, Markup, html};

use super::{assets, dice};
use crate::Base;

/// A whole page. `head` is added to its head.
pub(super) fn document(base: &Base, title: &str, head: Markup, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                title { (title) }
                (assets::links(base))
                (head)
            }
            body { (body) }
        }
    }
}

/// The bar at the top of every page but the home page.
pub(super) fn top_bar(base: &Base, title: &str, aside: Markup) -> Markup {
    html! {
        header.bar {
            a.home href=(base.home()) aria-label="All games" { (dice::logo()) }
            h1 { (title) }
            (aside)
        }
    }
}

/// A page with nothing but its title in the bar.
pub(crate) fn titled(base: &Base, title: &str, main: Markup) -> Markup {
    let body = html! { (top_bar(base, title, html! {})) (main) };
    document(base, &format!("{title} · Dice"), html! {}, body)
}

/// The page of a request that was refused.
pub(crate) fn problem(base: &Base, message: &str) -> Markup {
    let body = html! {
        (top_bar(base, "No dice", html! {}))
        main.narrow {
            section.card {
                p #problem { (message) }
                a.button.primary href=(base.home()) { "All games" }
            }
        }
    };
    document(base, "No dice", html! {}, body)
}
