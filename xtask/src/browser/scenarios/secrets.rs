//! On a device that is passed round, nobody sees another's dice.

use anyhow::{Result, ensure};

use super::steps::{BID, HANDS, OWN_DICE, bid, look, share_device};
use super::{ENTER, Phone, Scenario, Stage};

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("shared-device", "a second Enter, Back, and hiding dice offline", shared_device)
        .serving(HANDS),
    Scenario::new("back-button", "nor does Back show covered dice without JavaScript", back_button),
    Scenario::new("stray-taps", "nor do taps in one place, wherever it is", stray_taps),
    Scenario::new("late-hint", "a hint that comes after the dice are hidden is dropped", late_hint)
        .serving(HANDS),
];

fn shared_device(stage: &mut Stage) -> Result<()> {
    let all = &stage.phone()?;
    share_device(stage, "liars-dice", all)?;
    all.fill("#name", "Cat")?;
    all.press("[value=start]")?;
    all.press("#look")?;
    bid(all, Some(2), 5)?;
    all.inspect("covered-with-calls")?;
    all.changes_table(|| all.keys("#look", ENTER))?;
    all.hit_key(ENTER)?;
    all.wait_until("document.activeElement.id === 'status'")?;

    // The page that showed Bob's dice is left, the dice are hidden, and Back returns to that page.
    all.run("onpageshow = () => (window.hadDice = !!document.querySelector('.tray:not(#cups)'))")?;
    all.click(".bar a[href$=rules]")?;
    all.click("#back")?;
    all.press("[value=cover]")?;
    all.back()?;
    all.back()?;
    all.wait_for("#look")?;
    ensure!(all.script("return !window.hadDice")? == true, "Back brought covered dice back");
    all.press("#look")?;

    stage.server.stop()?;
    all.click("[value=cover]")?;
    all.wait_for_no(OWN_DICE)?;
    stage.server.restart()?;
    all.wait_for("#look")
}

fn back_button(stage: &mut Stage) -> Result<()> {
    let is_shown = |part| format!("!!document.querySelector('{part}')?.offsetParent");
    let both = &stage.phone_without_script()?;
    share_device(stage, "liars-dice", both)?;
    both.press("[value=start]")?;
    look(both)?;
    if both.script(&format!("return {}", is_shown("[for=lift]")))? == true {
        both.click("[for=lift]")?;
    }
    both.wait_until(&is_shown(OWN_DICE))?;
    both.press("[value=cover]")?;
    both.back()?;
    both.wait_for("#game")?;
    both.wait_until(&format!("!{}", is_shown(OWN_DICE)))
}

fn stray_taps(stage: &mut Stage) -> Result<()> {
    let is_covered = |phone: &Phone| {
        phone.reload()?;
        ensure!(phone.has("#look")? && !phone.has(OWN_DICE)?, "stray taps have shown dice");
        Ok(())
    };
    // A page without the script starts at its top, so Bid may have been anywhere on it.
    let plain = &stage.phone_without_script()?;
    share_device(stage, "dudo", plain)?;
    plain.press("[value=start]")?;
    plain.resize([390, 720])?;
    for part in ["#look", "#ready"] {
        plain.taps_at(plain.point_of(part)?, 3, 200)?;
        is_covered(plain)?;
    }

    // The script keeps the page where it is. Even if the button does come under the finger, it
    // waits for the tapping to stop.
    let live = &stage.phone()?;
    share_device(stage, "dudo", live)?;
    live.press("[value=start]")?;
    look(live)?;
    live.click("[name=face][value='3']")?;
    live.run(&format!(
        "const {{ x, y }} = document.querySelector({BID:?}).getBoundingClientRect();
        document.styleSheets[0].insertRule(`#look {{ position: fixed; left: ${{x}}px; top: ${{y}}px; z-index: 9 }}`)"
    ))?;
    let point = live.point_of(BID)?;
    live.changes_table(|| live.taps_at(point, 12, 150))?;
    is_covered(live)
}

fn late_hint(stage: &mut Stage) -> Result<()> {
    let both = &stage.phone()?;
    share_device(stage, "liars-dice", both)?;
    both.press("[value=start]")?;
    look(both)?;
    both.run(
        "window.wasHinted = false;
        new MutationObserver(() => (wasHinted ||= !!document.getElementById('hint')))
            .observe(document.body, { childList: true, subtree: true })",
    )?;
    both.hold_answers()?;
    both.click("[value=hint]")?;
    both.click("[value=cover]")?;
    both.wait_for("#look")?;
    both.release_answers()?;
    both.wait_for_no(".sending, .hinting")?;
    both.wait_until("wasHinted === false")?;

    // One that is there already goes with the dice.
    look(both)?;
    both.click("[value=hint]")?;
    both.wait_for("#hint")?;
    both.press("[value=cover]")?;
    both.wait_for_no("#hint")
}
