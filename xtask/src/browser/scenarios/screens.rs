//! What a player needs is on the screen, however small it is.

use anyhow::Result;

use super::steps::{BID, OWN_DICE, add_person, bid, choose, look, seat_friends, share_device};
use super::{Phone, Scenario, Stage};

pub(super) const ALL: &[Scenario] = &[
    Scenario::new(
        "small-screen",
        "eight long names and a palifico round fit a phone",
        small_screen,
    )
    .serving(&["--seed", "1", "--set", "dice_per_player=2"]),
    Scenario::new("hint", "a hint works visibly, is short, opens out and closes", hint)
        .serving(&["--seed", "3"]),
    Scenario::new("sideways-cover", "dice can be asked for on a phone on its side", sideways_cover),
    Scenario::new(
        "nine-seats",
        "a ninth seat shows, and names that start alike differ",
        nine_seats,
    ),
    Scenario::new("far-quantity", "the preselected quantity is in view", far_quantity).serving(&[
        "--seed",
        "1",
        "--set",
        "dice_per_player=20",
    ]),
];

const SHORT: [i64; 2] = [360, 560];
const SIDEWAYS: [i64; 2] = [667, 320];

/// These parts of the page are uncovered on one screen, either way up.
fn shows(phone: &Phone, name: &str, parts: &[&str]) -> Result<()> {
    for (size, way) in [(SIDEWAYS, "-sideways"), (SHORT, "")] {
        phone.resize(size)?;
        phone.run("scrollTo(0, 0)")?;
        phone.inspect(&format!("{name}{way}"))?;
        parts.iter().try_for_each(|part| phone.shows_whole(part))?;
    }
    Ok(())
}

fn small_screen(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone()?, &stage.phone()?);
    choose(ann, stage, "dudo", "Wolfeschlegelsteinhausen")?;
    ann.click("[value=friends]")?;
    let link = ann.text(".invitation a")?;
    bob.open(&link)?;
    bob.fill("#name", "Maximiliana Featherstone")?;
    bob.press("[value=join]")?;
    for _ in 0..6 {
        ann.press("[value=add-computer]")?;
    }
    ann.inspect("full-lobby")?;
    ann.press("[value=start]")?;
    bid(ann, Some(16), 6)?;
    bob.wait_for(BID)?;
    let needed = ["#banner", OWN_DICE, ".pressing", ".faces", BID, "[value=hint]"];
    shows(bob, "eight-players", &[&needed[..], &["#seats li:last-child"]].concat())?;
    bob.wait_until(
        "[...document.querySelectorAll('#seats small')].every((role) =>
            role.getBoundingClientRect().right <= role.closest('li').getBoundingClientRect().right)",
    )?;
    bob.wait_until(
        "new Set([...seats.children].map((it) => getComputedStyle(it).getPropertyValue('--seat')))
            .size === 8",
    )?;

    // The longest hint, and a notice too.
    bob.click("[value=hint]")?;
    bob.wait_for("#hint")?;
    shows(bob, "eight-hint", &needed)?;
    bob.click("#hint .more")?;
    ann.click(".bar a[href$=seats]")?;
    ann.click("#claims [value^=Maximiliana]")?;
    bob.wait_for(".request")?;
    shows(bob, "eight-notices", &[&needed[..], &["#hint .close", ".request a"]].concat())?;
    bob.click(".request a")?;
    bob.click("[value=refuse]")?;

    bob.press("[value=liar]")?;
    ann.wait_for("#reveal")?;
    ann.sees("#banner", "loses")?;
    shows(ann, "eight-reveal", &["[value=continue]", "#reveal .strong:has(+ .hand)"])?;
    ann.press("[value=continue]")?;
    ann.sees("#notes", "Palifico")?;
    ann.wait_for_no(".request")?;
    shows(ann, "palifico", &[&needed[..], &["#notes .strong"]].concat())
}

fn hint(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "dudo", "Ann")?;
    ann.click("[value=computer]")?;
    bid(ann, Some(1), 2)?;
    ann.sees(".pressing", "Casual")?;
    ann.hold_answers()?;
    ann.click("[value=hint]")?;
    ann.shows_whole("[value=hint] .working")?;
    ann.inspect("hint-working")?;
    ann.release_answers()?;
    shows(ann, "hint", &["#hint summary", OWN_DICE, ".pressing"])?;
    ann.wait_for_no(".hinting")?;
    ann.click("#hint .more")?;
    shows(ann, "hint-details", &["#hint [open] summary", OWN_DICE, ".pressing"])?;
    ann.click("#hint .close")?;
    ann.wait_for_no("#hint")
}

fn sideways_cover(stage: &mut Stage) -> Result<()> {
    let both = &stage.phone()?;
    share_device(stage, "liars-dice", both)?;
    add_person(both, "Cat")?;
    both.press("[value=start]")?;
    look(both)?;
    bid(both, Some(2), 5)?;
    shows(both, "covered", &["#look", "#pass", ".call", ".pressing"])
}

fn nine_seats(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "dudo", "Maximiliana Featherstone")?;
    ann.click("[value=friends]")?;
    add_person(ann, "Maximiliana Fotheringay")?;
    for _ in 0..7 {
        ann.press("[value=add-computer]")?;
    }
    ann.press("[value=start]")?;
    look(ann)?;
    ann.inspect("nine-seats")?;
    ann.shows_whole("#seats li:nth-child(9) .who")?;
    for (seat, own_part) in [(1, "eatherstone"), (2, "otheringay")] {
        let rest = format!("#seats li:nth-child({seat}) .alike :last-child");
        ann.sees(&rest, own_part)?;
        ann.wait_until(&format!("document.querySelector({rest:?}).offsetWidth > 25"))?;
    }
    Ok(())
}

fn far_quantity(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone()?, &stage.phone_without_script()?);
    seat_friends(stage, "dudo", ann, &[bob])?;
    ann.press("[value=start]")?;
    // Ones may be bid from half the quantity, so the list starts well below the usual raise.
    bid(ann, Some(20), 5)?;
    bob.wait_for(BID)?;
    bob.has_in_view(".quantities :checked")?;
    bid(bob, Some(22), 5)?;
    ann.wait_for(BID)?;
    ann.has_in_view(".quantities :checked")
}
