//! Farkle by touch, house rules and the review, each with and without the script.

use anyhow::{Result, ensure};

use super::steps::{OVER, choose};
use super::{ENTER, Phone, Scenario, Stage};

const FARKLE: &[&str] = &["--rolls", "1,1,1,5,5,3,2,2,2,6,1,1,1,1,5,5,3"];
const MAGIC13: &[&str] = &["--seed", "1", "--set", "goal=10"];

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("picker", "dice kept by tapping them", |it| picker(&*it.phone()?, it))
        .serving(FARKLE),
    Scenario::new("picker-plain", "the same with no script", |it| {
        picker(&*it.phone_without_script()?, it)
    })
    .serving(FARKLE),
    Scenario::new("doubled-plain", "a doubled tap with no script", doubled).serving(MAGIC13),
    Scenario::new("house-rules", "chosen, refused, reset and changed", house_rules),
    Scenario::new("refused-form", "Back leads to the form, not to an error", refused_form),
    Scenario::new("review", "read and stepped through, with no script", review).serving(MAGIC13),
];

fn picker(ann: &Phone, stage: &Stage) -> Result<()> {
    let shows = |expected: &str| {
        let shown = "document.getElementById('outcomes').innerText";
        ann.wait_until(&format!("{shown}.trim().replace(/\\s+/g, ' ') === {expected:?}"))
    };
    let tap = |dice: &[u32]| dice.iter().try_for_each(|die| ann.click(&format!(".die-{die}")));
    choose(ann, stage, "farkle", "Ann")?;
    ann.click("[value=nobody]")?;
    ann.press("[value=roll]")?;
    shows("Tap the dice that you want to keep.")?;
    ann.inspect("picker-untouched")?;

    // The dice lie in order: 1 1 1 3 5 5.
    tap(&[0, 3, 5, 1, 0])?;
    shows("Keep 1 5 for 150 Roll 4 dice")?;
    ann.press(".with-1.with-5.without-0.without-2.without-4 button")?;
    shows("Tap the dice that you want to keep.")?;
    tap(&[0, 1])?;
    shows("Pick dice that all score.")?;
    tap(&[2])?;
    shows("Keep 2 2 2 for 200 Roll 1 die")?;
    ann.press("[value='keep 2 2 2 roll']")?;
    ann.keys(".pick-0", " ")?;
    ann.hit_key(ENTER)?;
    shows("Keep 1 for 100 Roll 6 dice")?;
    ann.press("[value='keep 1 roll']")?;
    tap(&[0, 1, 2, 4, 5])?;
    shows("Keep 1 1 1 5 5 for 400 Roll 1 die Bank 850")?;
    ann.has_in_view("#picker")?;
    ann.has_in_view("#outcomes")?;
    ann.inspect("picker")?;
    ann.press("[value='keep 1 1 1 5 5 bank']")?;
    ann.sees("#seats", "850")
}

fn doubled(stage: &mut Stage) -> Result<()> {
    let (ann, roll) = (&stage.phone_without_script()?, "[value='roll 1']");
    choose(ann, stage, "magic13", "Ann")?;
    ann.click("[value=computer]")?;
    ann.press(roll)?;
    // The moment after the page has come is drawn out, so that a slow machine can't miss it.
    ann.run(&format!("document.querySelector({roll:?}).style.animationDuration = '3600s'"))?;
    ann.has_nothing_at(ann.point_of(roll)?)
}

fn house_rules(stage: &mut Stage) -> Result<()> {
    let (ann, bob) = (&stage.phone_without_script()?, &stage.phone()?);
    choose(ann, stage, "farkle", "Ann")?;
    ann.inspect("house-rules-folded")?;
    ann.click("#house-rules summary")?;
    ann.fill("#rule-goal", &format!("0{ENTER}"))?;
    ann.sees("#rule-goal-error", "This must be")?;
    ann.inspect("house-rules-refused")?;
    ann.click("[name=standard]")?;
    ann.wait_for("#rule-goal[value='10000']")?;
    ann.fill("#rule-goal", "2,000")?;
    ann.click("[value=friends]")?;

    bob.open(&ann.text(".invitation a")?)?;
    bob.sees(".house", "Playing to 2,000")?;
    ann.click("#change-rules")?;
    ann.wait_for("#rule-goal[value='2000']")?;
    ann.inspect("house-rules-page")?;
    ann.fill("#rule-goal", &format!("3000{ENTER}"))?;
    bob.sees(".house", "Playing to 3,000")
}

fn refused_form(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "farkle", "Ann")?;
    ann.click("[value=friends]")?;
    ann.click("#change-rules")?;
    ann.fill("#rule-goal", &format!("lots{ENTER}"))?;
    ann.wait_for("#rule-goal-error")?;
    ann.fill("#rule-goal", &format!("3000{ENTER}"))?;
    ann.sees(".house", "Playing to 3,000")?;
    ann.back()?;
    ann.wait_for("#rule-goal")
}

fn review(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone_without_script()?;
    choose(ann, stage, "magic13", "Ann")?;
    ann.click("[value=computer]")?;
    // Stopping so early loses, and is the lesson.
    super::steps::until_over(ann, || {
        ann.press("[value='roll 1']")?;
        ann.press("[value=stop]")
    })?;
    ann.wait_for(OVER)?;
    ann.click("#open-review")?;
    ann.sees("#costliest li", "Ann stopped")?;
    ann.has_in_view("#chart")?;
    ann.has_in_view(".habit")?;
    ann.inspect("review")?;

    ann.click("#costliest summary")?;
    ann.click("#costliest details a")?;
    ann.sees("#next", "Ann stopped")?;
    ann.inspect("replay")?;
    let (step, later) = (ann.text("#steps span")?, ann.point_of("#later")?);
    ann.tap_at(later)?;
    ann.wait_until(&format!("document.querySelector('#steps span').innerText !== {step:?}"))?;
    ann.click("#earlier")?;
    ann.sees("#steps span", &step)?;
    ensure!(ann.count("#hands li")? == 2, "not every player is shown");
    Ok(())
}
