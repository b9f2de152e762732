//! No move that was shown is lost.

use anyhow::{Result, ensure};

use super::{Phone, latest_moves};
use crate::browser::scenarios::steps::choose;
use crate::browser::stage::Stage;

fn roll_alone(ann: &Phone, stage: &Stage) -> Result<()> {
    choose(ann, stage, "n-dice", "Ann")?;
    ann.click(".primary[value=nobody]")?;
    ann.press("[value=roll]")
}

pub(super) fn back_and_forth(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    roll_alone(ann, stage)?;
    ann.click(".bar a[href$=rules]")?;
    ann.wait_for("#panel")?;
    ann.reload()?;
    ann.wait_for("#panel")?;
    ann.back()?;
    ann.press("[value=roll]")?;
    ann.back()?;
    ann.wait_for("#setup")?;
    ann.back()?;
    ann.click("#tables a")?;
    ann.sees(".heading", "Round 3")
}

pub(super) fn two_tabs(stage: &mut Stage) -> Result<()> {
    const ROLL: &str = "document.querySelector(\"[value='roll 1']\")";
    let ann = &stage.phone()?;
    choose(ann, stage, "magic13", "Ann")?;
    ann.click("[value=computer]")?;
    ann.wait_for("#game")?;
    // A browser opens a window only for a tap.
    ann.run(
        "document.querySelector('h1').onclick = () => (window.other = open(location, '', 'popup'))",
    )?;
    ann.click("h1")?;
    ann.wait_until(&format!("!!other.{ROLL} && !other.document.body.matches('.settling')"))?;
    ann.run(&format!("{ROLL}.click(); other.{ROLL}.click()"))?;
    ann.wait_until(
        "[window, other].filter((tab) => tab.document.getElementById('denied')).length === 1",
    )?;
    ann.wait_until("other.felt.textContent === felt.textContent")?;
    ann.run("other.close()")?;
    let moves = latest_moves(ann)?;
    ensure!(moves.len() == 2, "not the start and one move: {moves:?}");
    Ok(())
}

pub(super) fn full(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    roll_alone(ann, stage)?;
    ann.run(
        "window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); }",
    )?;
    ann.press("[value=roll]")?;
    ann.wait_for("#unsaved:not([hidden])")?;
    ann.inspect("unsaved")?;
    ann.run("IDBObjectStore.prototype.put = put")?;
    ann.press("[value=roll]")?;
    ann.wait_for("#unsaved[hidden]")?;
    ann.reload()?;
    ann.sees(".heading", "Round 4")
}

pub(super) fn refused(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    ann.before_each_page(
        "for (const name of ['indexedDB', 'localStorage']) {
            Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError'); } });
        }",
    )?;
    roll_alone(ann, stage)?;
    ann.wait_for("#unsaved:not([hidden])")?;
    ensure!(latest_moves(ann)?.len() == 2, "the export lacks the roll");
    Ok(())
}
