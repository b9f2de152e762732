//! A seat can always be had back, and a table never dies.

use anyhow::{Result, ensure};

use super::steps::{HANDS, OWN_DICE, bid, choose, seat_friends};
use super::{ENTER, Scenario, Stage};

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("new-phone", "a player is let in from another browser", new_phone).serving(HANDS),
    Scenario::new("stand-in", "a seat goes to the computer, and back", stand_in).serving(HANDS),
    Scenario::new(
        "host-leaves",
        "a guest takes over, and a watcher joins the rematch",
        host_leaves,
    )
    .serving(HANDS),
    Scenario::new("my-tables", "the home page lists this browser's tables", my_tables),
];

fn new_phone(stage: &mut Stage) -> Result<()> {
    let (ann, bob, new) = (&stage.phone()?, &stage.phone()?, &stage.phone()?);
    seat_friends(stage, "liars-dice", ann, &[bob])?;
    ann.press("[value=start]")?;
    new.open(&ann.url()?)?;
    new.inspect("watcher")?;
    new.click("#onward a")?;
    new.wait_for("#claims")?;
    new.inspect("seats-panel")?;
    new.click("#claims [value=Bob]")?;
    let number = new.text("#number")?;
    ensure!(!new.has(OWN_DICE)?, "a name was enough to see dice");
    ann.wait_for(".request a")?;
    ann.inspect("request")?;
    ann.click(".request a")?;
    ann.sees("#panel #number", &number)?;
    ann.inspect("request-panel")?;
    ann.click("[value=agree]")?;
    ensure!(new.attribute(OWN_DICE, "aria-label")? == "1, 1, 4, 5, 6", "not Bob's dice");
    bob.sees("#moves", "You are watching")?;
    ensure!(!bob.has(OWN_DICE)?, "the old device still shows the dice");
    Ok(())
}

fn stand_in(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone_without_script()?, &stage.phone()?);
    seat_friends(stage, "liars-dice", ann, &[bob])?;
    ann.click("[value=start]")?;
    bob.wait_for("#game")?;
    bob.click(".bar a[href$=seats]")?;
    let left = bob.text("#leavers [data-seconds]")?;
    bob.wait_until(&format!("document.querySelector('[data-seconds]').textContent < '{left}'"))?;
    bob.inspect("leavers")?;
    bob.click("#back")?;

    // Neither the link nor the answer does anything else when it is tapped twice.
    ann.click(".bar a[href$=seats]")?;
    let link = ann.point_of("#leavers [href$=Bob]")?;
    ann.tap_at(link)?;
    ann.wait_for("[value=hand-over]")?;
    ann.inspect("hand-over-panel")?;
    ann.has_no_control_at(link, "[value=hand-over]")?;
    let yes = ann.point_of("[value=hand-over]")?;
    ann.tap_at(yes)?;
    ann.sees("#announcement", "The computer plays for Bob")?;
    ann.has_nothing_at(yes)?;
    bob.sees("#announcement", "The computer plays for Bob")?;
    bob.press("#onward [value=Bob]")?;
    bob.wait_for(OWN_DICE)
}

fn host_leaves(stage: &mut Stage) -> Result<()> {
    let (ann, bob, cat) = (&stage.phone()?, &stage.phone()?, &stage.phone()?);
    seat_friends(stage, "liars-dice", ann, &[bob])?;
    ann.press("[value=start]")?;
    cat.open(&ann.url()?)?;
    bid(ann, Some(9), 5)?;
    bob.press(".call")?;
    ann.open("about:blank")?;
    bob.press("[value=ask-to-host]")?;
    cat.click("#onward [href$=queue]")?;
    cat.fill("#queue #name", &format!("Cat{ENTER}"))?;
    bob.sees("#standings", "Waiting for a seat: Cat")?;
    bob.inspect("asking-to-host")?;
    bob.wait_until("document.querySelector('.request [data-seconds]').textContent < '0:15'")?;
    bob.press(".request [value=ask-to-host]")?;
    bob.press("[value=start]")?;
    bob.sees("#banner", "Your turn")?;
    cat.wait_for(OWN_DICE)
}

fn my_tables(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    for (game, with) in [("magic13", "computer"), ("dudo", "friends")] {
        choose(ann, stage, game, "Ann")?;
        ann.click(&format!("[value={with}]"))?;
        ann.wait_for("#board")?;
    }
    stage.server.restart()?;
    ann.open(&stage.url())?;
    ann.sees("#tables a", "Not started")?;
    ann.sees("#tables div:last-child a", "Ann and Casual")?;
    ann.inspect("my-tables")?;
    ann.click("#tables .own-turn")?;
    ann.wait_for("[value='roll 1']")
}
