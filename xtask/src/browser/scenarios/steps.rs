//! Steps that many scenarios take.

use anyhow::{Result, bail};

use super::{Phone, Stage};

/// Ann's, Bob's and Cat's dice. There are four fives.
pub(super) const HANDS: &[&str] = &["--rolls", "2,3,5,5,6,1,1,4,5,6,2,2,3,4,5"];

pub(super) const BID: &str = "button[form^=family]";
pub(super) const OVER: &str = "#felt.over";
pub(super) const OWN_DICE: &str = ".tray:not(#cups) .dice";

/// Goes from the home page to a game's setup, and gives a name.
pub(super) fn choose(player: &Phone, stage: &Stage, game: &str, name: &str) -> Result<()> {
    player.open(&stage.url())?;
    player.click(&format!("a[href$='/games/{game}']"))?;
    player.fill("#name", name)
}

/// Takes a turn whenever there is one to take.
pub(super) fn until_over(player: &Phone, take_turn: impl Fn() -> Result<()>) -> Result<()> {
    for _ in 0..200 {
        player.wait_for(&format!(".own-turn, {OVER}"))?;
        if player.has(OVER)? {
            return Ok(());
        }
        take_turn()?;
    }
    bail!("the game doesn't end")
}

/// Without a quantity, the least that is allowed.
pub(super) fn bid(player: &Phone, quantity: Option<u32>, face: u32) -> Result<()> {
    player.click(&format!("[name=face][value='{face}']"))?;
    if let Some(quantity) = quantity {
        player.click(&format!("[name=quantity][value='{quantity}']"))?;
    }
    player.press(BID)
}

/// Shows the dice of the player on turn, on a shared device.
pub(super) fn look(phone: &Phone) -> Result<()> {
    phone.wait_for("#look")?;
    if phone.has("html:not(.live)")? {
        phone.click("#ready")?;
    }
    phone.press("#look")
}

pub(super) fn add_person(host: &Phone, name: &str) -> Result<()> {
    host.fill("#lobby #name", name)?;
    host.press("[value=add-person]")
}

/// Opens a table for Ann, where Bob and then Cat join from their own phones.
pub(super) fn seat_friends(
    stage: &Stage,
    game: &str,
    ann: &Phone,
    guests: &[&Phone],
) -> Result<()> {
    choose(ann, stage, game, "Ann")?;
    ann.click("[value=friends]")?;
    let link = ann.text(".invitation a")?;
    for (guest, name) in guests.iter().zip(["Bob", "Cat"]) {
        guest.open(&link)?;
        guest.fill("#name", name)?;
        guest.press("[value=join]")?;
    }
    ann.reload()
}

/// Opens a table where Ann and Bob share a phone.
pub(super) fn share_device(stage: &Stage, game: &str, phone: &Phone) -> Result<()> {
    seat_friends(stage, game, phone, &[])?;
    add_person(phone, "Bob")
}
