//! The history and practice.

use anyhow::Result;

use crate::browser::scenarios::steps::{OVER, bid, choose};
use crate::browser::stage::Stage;

pub(super) fn mistake(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "liars-dice", "Ann")?;
    ann.click("[value=computer]")?;
    bid(ann, Some(6), 1)?;
    ann.wait_for(OVER)?;
    ann.click(".bar .home")?;
    ann.click("#about a[href$=history]")?;
    ann.sees("#history", "Habits: bids too high.")?;
    ann.inspect("history")?;

    ann.click(".bar .home")?;
    ann.click("#about a[href$=practice]")?;
    ann.click("#practice .primary")?;
    ann.sees("main h2", "Position 1 of 10: Liar's Dice, from your own games")?;
    ann.click("#quiz [name=face][value='5']")?;
    ann.click("#quiz .primary")?;
    ann.click("#graded #next")?;
    ann.sees("main h2", "Position 2 of 10")?;

    ann.run("location.hash = '/practice?game=farkle'")?;
    ann.sees("main h2", "Position 1 of 10: Farkle")?;
    ann.inspect("practice-farkle")?;
    ann.run("location.hash = '/practice?game=yatzy'")?;
    ann.sees("main h2", "Position 1 of 10: Yatzy")?;
    ann.inspect("practice-yatzy")
}
