//! What is played. Each file is a group of scenarios.

mod following;
mod forms;
mod games;
mod proxy;
mod screens;
mod seats;
mod secrets;
mod site;
mod slips;
mod steps;
mod taps;
mod tunnel;

use anyhow::Result;

use super::phone::{ENTER, Phone};
use super::stage::Stage;
use super::venue::Venue;

pub(super) const GROUPS: &[(&str, &[Scenario])] = &[
    ("games", games::ALL),
    ("seats", seats::ALL),
    ("secrets", secrets::ALL),
    ("slips", slips::ALL),
    ("taps", taps::ALL),
    ("screens", screens::ALL),
    ("following", following::ALL),
    ("forms", forms::ALL),
    ("proxy", proxy::ALL),
    ("site", site::ALL),
    (MEASURES, site::MEASURES),
];

/// The group that prints figures, and is played only when it is named.
pub(super) const MEASURES: &str = "measures";

pub(super) struct Scenario {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) play: fn(&mut Stage) -> Result<()>,
    pub(super) options: &'static [&'static str],
    pub(super) needs_chromium: bool,
    /// Where the site is played from, if it is played in place of a server.
    pub(super) venue: Option<Venue>,
}

impl Scenario {
    const fn new(
        name: &'static str,
        about: &'static str,
        play: fn(&mut Stage) -> Result<()>,
    ) -> Self {
        Self { name, about, play, options: &[], needs_chromium: false, venue: None }
    }

    /// Options for `dice serve`, such as fixed dice, and house rules that keep a game short.
    const fn serving(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    const fn only_on_site(self, venue: Venue) -> Self {
        Self { venue: Some(venue), ..self }
    }

    /// A scenario of the table's, played on the site under another name.
    const fn again_on_site(self, name: &'static str, venue: Venue) -> Self {
        Self { name, ..self.only_on_site(venue) }
    }

    /// For a scenario that needs more than plain WebDriver offers.
    const fn only_in_chromium(self) -> Self {
        Self { needs_chromium: true, ..self }
    }
}
