//! Everyone can follow the game.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::steps::{HANDS, OVER, bid, choose, seat_friends};
use super::{Scenario, Stage, tunnel};

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("turn-alert", "a turn buzzes, beeps unless muted, and stays in view", turn_alert)
        .serving(HANDS)
        .only_in_chromium(),
    Scenario::new("lasting-sound", "the sound outlasts Rules and an interruption", lasting_sound)
        .serving(HANDS)
        .only_in_chromium(),
    Scenario::new("awake", "the screen is kept on during a game, and no longer", awake)
        .only_in_chromium(),
    Scenario::new(
        "held-back",
        "behind a tunnel that holds streams back, the page polls",
        held_back,
    )
    .serving(HANDS),
    Scenario::new("lost-server", "a silent cut is noticed, and a refusal explained", lost_server),
    Scenario::new("old-safari", "without event.submitter the plain forms are sent", old_safari)
        .only_in_chromium(),
];

const COUNT_ALERTS: &str = "window.buzzes = window.beeps = 0;
    navigator.vibrate = () => ++buzzes;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        beeps++;
        window.lastOutput = this.context;
        start.call(this, at);
    };";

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

fn lasting_sound(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone()?, &stage.phone()?);
    bob.before_each_page(COUNT_ALERTS)?;
    seat_friends(stage, "liars-dice", ann, &[bob])?;
    ann.press("[value=start]")?;
    // On an iPhone a page that is loaded afresh is silent until it is tapped.
    bob.run("window.isSamePage = true")?;
    bob.click(".bar a[href$=rules]")?;
    bob.wait_for("#panel")?;
    bob.back()?;
    bob.wait_for("#game")?;
    bid(ann, Some(1), 5)?;
    bob.wait_until("window.isSamePage && beeps === 1")?;

    // After a call, an iPhone's sound is "interrupted" and can't be resumed.
    bob.run(
        "Object.defineProperty(lastOutput, 'state', { value: 'interrupted' });
        lastOutput.resume = () => new Promise(() => {})",
    )?;
    bid(bob, None, 5)?;
    bid(ann, None, 5)?;
    bob.wait_until("beeps === 2")
}

fn awake(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    ann.before_each_page(
        "window.locks = 0;
        navigator.wakeLock.request = async () =>
            (locks++, Object.assign(new EventTarget(), { release: () => locks-- }))",
    )?;
    choose(ann, stage, "n-dice", "Ann")?;
    ann.wait_until("locks === 0")?;
    ann.click(".primary[value=nobody]")?;
    ann.press("[value=roll]")?;
    ann.wait_until("locks === 1")?;
    ann.press("[value=end]")?;
    ann.wait_until("locks === 0")
}

fn held_back(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone()?, &stage.phone()?);
    seat_friends(stage, "liars-dice", ann, &[])?;
    let port = stage.server.port;
    let link = ann.text(".invitation a")?;
    bob.open(&link.replace(&format!(":{port}/"), &format!(":{}/", tunnel::open(port)?)))?;
    bob.fill("#name", "Bob")?;
    bob.press("[value=join]")?;
    ann.sees(".roster", "Bob")?;
    ann.press("[value=start]")?;
    bid(ann, Some(2), 5)?;
    bid(bob, None, 5)?;
    ann.press(".call")?;
    bob.wait_for(OVER)?;
    ensure!(bob.has("#offline[hidden]")?, "a table that works is said to be out of reach");
    Ok(())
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
