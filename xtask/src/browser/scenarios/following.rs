//! Everyone can follow the game.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::steps::{BID, HANDS, OWN_DICE, bid, choose, seat_friends};
use super::{Phone, Scenario, Stage};

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("turn-alert", "a turn buzzes, beeps unless muted, and stays in view", turn_alert)
        .serving(HANDS)
        .only_in_chromium(),
    Scenario::new(
        "small-screen",
        "eight long names and a palifico round fit a phone",
        small_screen,
    )
    .serving(&["--seed", "1", "--set", "dice_per_player=2"]),
    Scenario::new("sideways-hint", "a hint can be read on a phone on its side", sideways_hint)
        .serving(&["--seed", "3"]),
    Scenario::new("far-quantity", "the preselected quantity is in view", far_quantity).serving(&[
        "--seed",
        "1",
        "--set",
        "dice_per_player=20",
    ]),
    Scenario::new("lost-server", "a silent cut is noticed, and a refusal explained", lost_server),
    Scenario::new("old-safari", "without event.submitter the plain forms are sent", old_safari)
        .only_in_chromium(),
];

const COUNT_ALERTS: &str = "window.buzzes = window.beeps = 0;
    navigator.vibrate = () => ++buzzes;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { beeps++; start.call(this, at); };";

fn turn_alert(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone()?, &stage.phone()?);
    bob.before_each_page(COUNT_ALERTS)?;
    seat_friends(stage, "liars-dice", ann, &[bob])?;
    ann.press("[value=start]")?;
    bob.wait_for("#game")?;
    bob.run("scrollTo(0, 9999)")?;
    bid(ann, Some(1), 5)?;
    bob.wait_until("buzzes === 1 && beeps === 1 && scrollY > 50")?;
    bob.sees("#banner", "Your turn")?;
    bob.has_in_view("#banner")?;
    bob.click("#sound")?;
    bob.reload()?;
    bid(bob, None, 5)?;
    bid(ann, None, 5)?;
    bob.wait_until("buzzes === 1 && beeps === 0")?;
    bob.click("#whole-log")?;
    bob.sees("#panel #log", "one five")
}

/// The dice, all that is said of them, and the controls are on one screen, either way up.
fn fits(phone: &Phone, name: &str) -> Result<()> {
    for size in [[640, 360], [360, 640]] {
        phone.resize(size)?;
        phone.run("scrollTo(0, 0); document.getAnimations().forEach((it) => it.finish())")?;
        for part in ["#banner", "#seats", OWN_DICE, ".faces", BID, "[value=hint]"] {
            phone.has_in_view(part)?;
        }
        phone.wait_until("felt.scrollHeight <= felt.clientHeight + 1")?;
    }
    phone.inspect(name)
}

fn small_screen(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone()?, &stage.phone()?);
    choose(ann, stage, "dudo", "Wolfeschlegelsteinhausen")?;
    ann.click("[value=friends]")?;
    bob.open(&ann.text(".invitation a")?)?;
    bob.fill("#name", "Maximiliana Featherstone")?;
    bob.press("[value=join]")?;
    for _ in 0..6 {
        ann.press("[value=add-computer]")?;
    }
    ann.inspect("full-lobby")?;
    ann.press("[value=start]")?;
    bid(ann, Some(16), 6)?;
    bob.wait_for(BID)?;
    fits(bob, "eight-players")?;
    bob.wait_until(
        "[...document.querySelectorAll('#seats small')].every((role) =>
            role.getBoundingClientRect().right <= role.closest('li').getBoundingClientRect().right)",
    )?;
    bob.wait_until(
        "new Set([...seats.children].map((it) => getComputedStyle(it).getPropertyValue('--seat')))
            .size === 8",
    )?;
    bob.press("[value=liar]")?;
    ann.wait_for("#reveal")?;
    ann.inspect("eight-reveal")?;
    ann.press("[value=continue]")?;
    ann.sees("#notes", "Palifico")?;
    fits(ann, "palifico")
}

fn sideways_hint(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "dudo", "Ann")?;
    ann.click("[value=computer]")?;
    ann.resize([640, 360])?;
    ann.click("[value=hint]")?;
    ann.sees("#hint", "chance to win")?;
    ann.has_in_view("#hint")?;
    ann.wait_until("hint.scrollHeight <= hint.clientHeight + 1")?;

    // A longer one may scroll, but leaves the bid to beat in view.
    bid(ann, Some(1), 2)?;
    ann.sees("#felt .strong", "Casual")?;
    ann.click("[value=hint]")?;
    ann.sees("#hint", "The last bid")?;
    ann.wait_until(
        "felt.querySelector('.strong').getBoundingClientRect().bottom
            <= hint.getBoundingClientRect().top",
    )?;
    ann.inspect("sideways-hint")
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

fn lost_server(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "dudo", "Ann")?;
    ann.click("[value=friends]")?;
    ann.press("[value=add-computer]")?;
    stage.server.freeze(true)?;
    let cut = Instant::now();
    ann.wait_for("#offline:not([hidden])")?;
    ensure!(cut.elapsed() < Duration::from_secs(20), "noticed after {:?}", cut.elapsed());
    ann.inspect("offline")?;
    stage.server.restart()?;
    ann.wait_for("#offline[hidden]")?;

    stage.server.stop()?;
    std::fs::remove_dir_all(stage.server.data.path().join("tables"))?;
    stage.server.restart()?;
    ann.sees("#offline", "No table has the code")
}

fn old_safari(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    ann.before_each_page("delete SubmitEvent.prototype.submitter")?;
    choose(ann, stage, "n-dice", "Ann")?;
    ann.click(".primary[value=nobody]")?;
    ann.press("[value=roll]")?;
    ann.sees(".heading", "Round 2")?;
    ann.press("[value=end]")?;
    ann.press("[value=start]")?;
    ann.sees(".heading", "Round 1")
}
