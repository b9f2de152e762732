//! What a host is asked for, and a new release on it.

use anyhow::{Context, Result, ensure};

use crate::browser::scenarios::steps::choose;
use crate::browser::stage::Stage;
use crate::site::compressed_size;

const MOST_BEFORE_A_ROLL: usize = 1_000_000;

pub(super) fn first_visit(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    ann.open(&stage.url())?;
    ann.sees(".hero", "dice serve")?;
    ensure!(!ann.has("#code")?, "the site asks for a table's code");
    ann.wait_until("!!navigator.serviceWorker.controller")?;
    choose(ann, stage, "n-dice", "Ann")?;
    ann.click(".primary[value=nobody]")?;
    ann.press("[value=roll]")?;
    ann.wait_for("link[rel=manifest]")?;

    let host = stage.site()?.host();
    let mut size = 0;
    for name in &host.asked {
        size += compressed_size(host.files.get(name).with_context(|| format!("no file {name}"))?)?;
    }
    ensure!(size <= MOST_BEFORE_A_ROLL, "{size} bytes were fetched");
    Ok(())
}

pub(super) fn new_release(stage: &mut Stage) -> Result<()> {
    const IS_NEW: &str = "!!document.querySelector('meta[name=later]')";
    let ann = &stage.phone()?;
    choose(ann, stage, "n-dice", "Ann")?;
    ann.click(".primary[value=nobody]")?;
    ann.wait_until("!!navigator.serviceWorker.controller")?;

    for (name, old, new) in [
        ("index.html", "<title>", "<meta name=later><title>"),
        ("offline.js", "= \"", "= \"later "),
    ] {
        let files = &mut stage.site()?.host().files;
        let later = String::from_utf8_lossy(&files[name]).replacen(old, new, 1);
        files.insert(name.into(), later.into());
    }
    ann.run(
        "navigator.serviceWorker.addEventListener('controllerchange', () => (window.hasCome = true));
        navigator.serviceWorker.ready.then((it) => it.update())",
    )?;
    ann.wait_until("!!window.hasCome")?;
    ann.press("[value=roll]")?;
    let game = ann.url()?;
    ann.open("about:blank")?;
    ann.open(&game)?;
    ann.press("[value=roll]")?;
    ensure!(ann.script(&format!("return {IS_NEW}"))? == false, "it took over during a game");

    ann.click(".bar .home")?;
    ann.wait_until(IS_NEW)?;
    ann.click("#tables a")?;
    ann.sees(".heading", "Round 3")
}
