//! The site: what only it does, and those of the table's games that need no second phone.

mod hosting;
mod learning;
mod native;
mod solving;
mod storage;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::{Phone, Scenario, games};
use crate::browser::venue::Venue::{Disk, Hosted, Offline};

pub(super) const ALL: &[Scenario] = &[
    games::N_DICE.again_on_site("site-n-dice", Disk),
    games::DUDO.again_on_site("site-dudo", Hosted),
    games::FARKLE.again_on_site("site-farkle", Offline),
    games::YATZY.again_on_site("site-yatzy", Disk),
    games::LCR.again_on_site("site-lcr", Hosted),
    games::TRY_AGAIN.again_on_site("site-try-again", Hosted),
    Scenario::new("learning", "a mistake is in the history, and is practised", learning::mistake)
        .serving(games::TRY_AGAIN.options)
        .only_on_site(Hosted),
    Scenario::new("hosted", "each game is saved as the binary saves it", native::every_game)
        .only_on_site(Hosted),
    Scenario::new("from-disk", "the same, from a file", native::every_game).only_on_site(Disk),
    Scenario::new("offline", "the same after one visit, with no host", native::every_game)
        .only_on_site(Offline),
    Scenario::new("transfer", "games go to the binary and come back", native::transfer)
        .serving(&["--seed", "1"])
        .only_on_site(Hosted),
    Scenario::new("first-visit", "under 1 MB, all of it the site's own", hosting::first_visit)
        .only_on_site(Hosted),
    Scenario::new("new-release", "it takes over between games", hosting::new_release)
        .only_on_site(Hosted),
    Scenario::new("back-and-forth", "Back and a reload keep the game", storage::back_and_forth)
        .only_on_site(Disk),
    Scenario::new("two-tabs", "of two moves at once, one is made", storage::two_tabs)
        .only_on_site(Hosted),
    Scenario::new("full-storage", "it is told, and play goes on", storage::full)
        .only_on_site(Hosted),
    Scenario::new("no-storage", "so it does with none at all", storage::refused)
        .only_on_site(Hosted)
        .only_in_chromium(),
    Scenario::new("solving", "it shows progress, stops, and is done once", solving::stopping)
        .only_on_site(Hosted),
];

pub(super) const MEASURES: &[Scenario] =
    &[Scenario::new("speed", "solves beside the binary's, and moves", solving::speed)
        .only_on_site(Hosted)
        .only_in_chromium()];

/// Goes to the page of saved games by way of the home page.
fn open_saved(phone: &Phone) -> Result<()> {
    phone.run("location.hash = '/'")?;
    phone.click("#about a[href$=saved]")?;
    phone.wait_for("#saved")
}

/// Presses a button that exports, and writes what the browser is given to save into a folder.
fn download(phone: &Phone, button: &str, folder: &Path) -> Result<std::path::PathBuf> {
    phone.run(
        "window.downloaded = undefined;
        let blob;
        URL.createObjectURL = (given) => ((blob = given), '');
        HTMLAnchorElement.prototype.click = async function () {
            window.downloaded = [this.download, [...new Uint8Array(await blob.arrayBuffer())]];
        }",
    )?;
    phone.click(button)?;
    phone.wait_until("!!window.downloaded")?;
    let (name, bytes): (String, Vec<u8>) =
        serde_json::from_value(phone.script("return downloaded")?)?;
    fs::write(folder.join(&name), bytes).with_context(|| format!("writing {name}"))?;
    Ok(folder.join(name))
}

/// The start and the moves of the latest game, as it is exported.
fn latest_moves(phone: &Phone) -> Result<Vec<String>> {
    open_saved(phone)?;
    let folder = tempfile::tempdir()?;
    moves_in(&download(phone, "li [data-export]", folder.path())?)
}

/// The lines of a saved game from its start on, without their checksums.
fn moves_in(file: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(file)?;
    let lines = text.lines().skip(1).filter_map(|line| Some(line.rsplit_once(' ')?.0.trim_end()));
    Ok(lines.skip_while(|line| line.split(' ').next() != Some("start")).map(Into::into).collect())
}
