//! A tap does what the screen said.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::steps::{BID, HANDS, OVER, bid, choose, seat_friends};
use super::{ENTER, Phone, Scenario, Stage};

const FARKLE: &[&str] = &["--rolls", "1,1,1,1,5,3,2,2,2,6,6,4", "--set", "goal=2000"];

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("other-dice", "the tutor's warning is for the dice that are ticked", |it| {
        other_dice(&*it.phone()?, it)
    })
    .serving(FARKLE),
    Scenario::new("other-dice-plain", "the same with no script", |it| {
        other_dice(&*it.phone_without_script()?, it)
    })
    .serving(FARKLE),
    Scenario::new(
        "undo-bank",
        "the computer waits for an undo, and one takes Bank back",
        undo_bank,
    )
    .serving(FARKLE),
    Scenario::new(
        "steady-picks",
        "Join and a half-picked bid outlast others' doings",
        steady_picks,
    )
    .serving(HANDS),
    Scenario::new("next-game", "asking for the next game claims no seat", next_game).serving(HANDS),
    Scenario::new("typed-rules", "Enter, Back and an error keep what was typed", typed_rules),
    Scenario::new("no-lobby", "a game for one goes from its rules to play", no_lobby),
];

fn other_dice(ann: &Phone, stage: &Stage) -> Result<()> {
    const IS_WARNED: &str = "!!document.querySelector('#tutor')?.innerText";
    choose(ann, stage, "farkle", "Ann")?;
    ann.click("[name=tutor]")?;
    ann.click(".card > [value=nobody]:not(.unseen)")?;
    ann.press("[value=roll]")?;
    // The dice lie in order: 1 1 1 1 3 5.
    ann.click(".die-5")?;
    ann.click("[value='keep 5 roll']")?;
    ann.sees("#tutor button", "Keep 5")?;
    ann.wait_for(".pick-5:checked")?;
    ann.wait_until(IS_WARNED)?;
    ann.inspect("tutor-picker")?;
    ann.click(".die-0")?;
    ann.wait_until(&format!("!{IS_WARNED}"))
}

fn undo_bank(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "farkle", "Ann")?;
    ann.click("[value=computer]")?;
    ann.press("[value=roll]")?;
    let pick = || (0..4).try_for_each(|die| ann.click(&format!(".die-{die}")));
    let bank = "[value='keep 1 1 1 1 bank']";
    pick()?;
    ann.click(bank)?;
    ann.click("[value=undo]")?;
    ann.wait_for("#picker .die-5")?;
    pick()?;
    // Measured from before the tap, a slow machine can only lengthen it.
    let tapped = Instant::now();
    ann.press(bank)?;
    ann.sees("#log", "Casual")?;
    ensure!(tapped.elapsed() > Duration::from_millis(3400), "it moved in {:?}", tapped.elapsed());
    Ok(())
}

fn steady_picks(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone()?, &stage.phone()?);
    seat_friends(stage, "liars-dice", ann, &[])?;
    bob.open(&ann.text(".invitation a")?)?;
    bob.fill("#name", "Bob")?;
    let join = bob.point_of("[value=join]")?;
    ann.press("[value=add-computer]")?;
    bob.sees(".roster", "Casual")?;
    ensure!(bob.point_of("[value=join]")? == join, "Join has moved");
    bob.press("[value=join]")?;

    ann.sees(".roster", "Bob")?;
    ann.press("[value=start]")?;
    ann.click("[name=face][value='4']")?;
    ann.click("[name=quantity][value='3']")?;
    bob.click(".bar a[href$=seats]")?;
    bob.click("#leavers [href$=Bob]")?;
    bob.click("[value=hand-over]")?;
    ann.sees("#announcement", "The computer plays for Bob")?;
    ann.press(BID)?;
    ann.sees("#log", "three fours")
}

fn next_game(stage: &mut Stage) -> Result<()> {
    let (ann, cat) = (&stage.phone()?, &stage.phone_without_script()?);
    choose(ann, stage, "liars-dice", "Ann")?;
    ann.click("[value=computer]")?;
    bid(ann, Some(1), 2)?;
    cat.open(&ann.url()?)?;
    cat.click("#onward [href$=queue]")?;
    cat.wait_for("#queue")?;
    ensure!(!cat.has("[value=claim]")?, "a second tap could claim a seat");

    cat.click(".bar a[href$=seats]")?;
    cat.click("#claims [value=Ann]")?;
    ann.wait_for(".request")?;
    cat.click(".request [value=withdraw]")?;
    ann.wait_for_no(".request")
}

fn typed_rules(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    let holds = |field, value| {
        ann.wait_until(&format!("document.querySelector({field:?})?.value === {value:?}"))
    };
    choose(ann, stage, "farkle", "")?;
    ann.click("option[value=expert]")?;
    ann.click("#house-rules summary")?;
    ann.fill("#rule-goal", &format!("3000{ENTER}"))?;
    ann.wait_until("document.activeElement.id === 'rule-opening'")?;
    ann.click("[value=friends]")?;
    ann.wait_for("#name-error")?;
    holds("#rule-goal", "3000")?;
    ann.fill("#name", "Ann")?;
    ann.click("[value=friends]")?;
    ann.sees(".house", "Playing to 3,000")?;
    ann.back()?;
    holds("#level", "expert")?;
    holds("#rule-goal", "3000")?;

    // The next game of this kind is offered with the same rules.
    choose(ann, stage, "farkle", "Ann")?;
    ann.sees("#house-rules summary", "Playing to 3,000")?;
    ann.inspect("remembered-rules")?;
    ann.click("[value=computer]")?;
    ann.sees(".house", "Playing to 3,000")
}

fn no_lobby(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "n-dice", &format!("Ann{ENTER}"))?;
    ann.press("[value=end]")?;
    ann.wait_for(OVER)?;
    ann.press("[value=reseat]")?;
    ann.wait_for_no(".roster, .invitation")?;
    ann.click("#lobby [href$='/rules']")?;
    ann.fill("#rule-max_dice", &format!("8{ENTER}"))?;
    ann.press("[value=start]")?;
    ann.sees(".heading", "Round 1")
}
