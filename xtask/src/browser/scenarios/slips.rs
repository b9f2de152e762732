//! A late or doubled tap or key never does something else.

use anyhow::Result;

use super::steps::{BID, HANDS, OVER, bid, choose, seat_friends, share_device};
use super::{ENTER, Phone, Scenario, Stage};

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("second-taps", "without JavaScript, a second tap lands on nothing", second_taps)
        .serving(&["--seed", "3", "--set", "dice_per_player=2"]),
    Scenario::new("last-taps", "nor does one that ends a game of luck", last_taps)
        .serving(&["--seed", "4", "--set", "chips=1"]),
    Scenario::new("late-call", "the host's late Liar! leaves the reveal alone", late_call)
        .serving(HANDS),
    Scenario::new("quick-rolls", "ten quick taps on Roll again are ten rolls", quick_rolls),
    Scenario::new("half-filled", "Enter and Start do what the form was filled in for", half_filled),
    Scenario::new("second-thoughts", "the tutor's warning, and undo", second_thoughts)
        .serving(&["--rolls", "6,6,6,6,6,6,6,6"]),
];

/// Taps a control, and checks that once the page has changed no other is under the finger.
fn tap(phone: &Phone, selector: &str) -> Result<()> {
    let point = phone.point_of(selector)?;
    phone.changes_table(|| phone.tap_at(point))?;
    phone.has_nothing_at(point).map_err(|error| error.context(format!("after {selector}")))
}

fn second_taps(stage: &mut Stage) -> Result<()> {
    let both = &stage.phone_without_script()?;
    share_device(stage, "dudo", both)?;
    let look = || both.click("#ready").and_then(|()| tap(both, "#look"));
    for size in [[360, 640], [640, 360], [1100, 720]] {
        both.resize(size)?;
        tap(both, "[value=start]")?;
        while !both.has(OVER)? {
            look()?;
            tap(both, "[value=cover]")?;
            look()?;
            both.click("[name=face]:enabled")?;
            tap(both, BID)?;
            look()?;
            tap(both, "[value=liar]")?;
            if !both.has(OVER)? {
                tap(both, "[value=continue]")?;
            }
        }
    }
    Ok(())
}

fn last_taps(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone_without_script()?;
    choose(ann, stage, "n-dice", "Ann")?;
    ann.click(".primary[value=nobody]")?;
    tap(ann, "[value=end]")?;
    tap(ann, "[value=start]")?;
    choose(ann, stage, "lcr", "Ann")?;
    ann.click("[value=computer]")?;
    let (play_out, stop) = (ann.point_of("[value=play-out]")?, ann.point_of(".others")?);
    tap(ann, "[value=play-out]")?;
    ann.wait_for(OVER)?;
    ann.has_nothing_at(play_out)?;
    ann.has_nothing_at(stop)
}

fn late_call(stage: &mut Stage) -> Result<()> {
    let (ann, bob, cat) = (&stage.phone()?, &stage.phone()?, &stage.phone()?);
    seat_friends(stage, "liars-dice", ann, &[bob, cat])?;
    ann.press("[value=start]")?;
    bid(ann, Some(2), 5)?;
    bid(bob, None, 5)?;
    let call = ann.point_of(".call")?;
    cat.press(".call")?;
    ann.wait_for(OVER)?;
    ann.has_nothing_at(call)?;
    ann.tap_at(call)?;
    ann.press("[value=start]")?;
    bob.sees("#banner", "Your turn")
}

fn quick_rolls(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "n-dice", "Ann")?;
    ann.click(".primary[value=nobody]")?;
    ann.taps_at(ann.point_of("[value=roll]")?, 10, 150)?;
    ann.sees(".heading", "Round 11")?;
    ann.wait_for_no(".settling")?;
    ann.taps_at(ann.point_of("[value=end]")?, 2, 150)?;
    ann.sees(OVER, "11 rounds")
}

fn half_filled(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "magic13", "Ann")?;
    ann.click("option[value=expert]")?;
    ann.inspect("setup")?;
    ann.keys("#name", ENTER)?;
    ann.sees("#seats", "Expert")?;

    choose(ann, stage, "farkle", &format!("Ann{ENTER}"))?;
    ann.fill("#lobby #name", &format!("Bob{ENTER}"))?;
    ann.sees(".roster", "Bob")?;
    ann.fill("#name", "Cat")?;
    ann.press("[value=start]")?;
    ann.sees("#seats", "Cat")
}

fn second_thoughts(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "magic13", "Ann")?;
    ann.click("[name=tutor]")?;
    ann.click("[value=computer]")?;
    ann.press("[value='roll 1']")?;
    ann.click("[value=stop]")?;
    ann.wait_for("#tutor")?;
    ann.inspect("tutor")?;
    ann.press("#tutor button")?;
    ann.sees("#log", "Ann stops on 6")?;

    share_device(stage, "magic13", ann)?;
    ann.press("[value=start]")?;
    ann.press("[value='roll 1']")?;
    tap(ann, "[value=stop]")?;
    tap(ann, "[value=undo]")?;
    ann.sees("#banner", "Ann's turn")
}
