//! How each game is played. Between them they use every way of sitting at a table.

use anyhow::{Result, ensure};

use super::steps::{BID, HANDS, OVER, OWN_DICE, add_person, bid, choose, look, until_over};
use super::{ENTER, Scenario, Stage};

pub(super) const ALL: &[Scenario] = &[
    Scenario::new("home", "every game is offered, and played here", home),
    N_DICE,
    Scenario::new("magic13", "against the computer, with JavaScript off", magic13)
        .serving(&["--seed", "1", "--set", "goal=10"]),
    Scenario::new(
        "liars-dice",
        "three profiles, with a restart, a call out of turn and a rematch",
        liars_dice,
    )
    .serving(HANDS),
    DUDO,
    FARKLE,
    YATZY,
    LCR,
    TRY_AGAIN,
];

pub(super) const N_DICE: Scenario =
    Scenario::new("n-dice", "alone, by keyboard, with a setup error", n_dice)
        .serving(&["--rolls", "4,4,4,6,3,4,5,6,4,5,3,3,1,1,1,1"]);
pub(super) const DUDO: Scenario =
    Scenario::new("dudo", "two on one device, with hand-overs and reveals", dudo).serving(&[
        "--seed",
        "3",
        "--set",
        "dice_per_player=3",
    ]);
pub(super) const FARKLE: Scenario =
    Scenario::new("farkle", "against the expert, with a hint", farkle)
        .serving(&["--seed", "2", "--set", "goal=500"]);
pub(super) const YATZY: Scenario =
    Scenario::new("yatzy", "alone, with held dice and the whole card in view", yatzy)
        .serving(&["--seed", "5"]);
pub(super) const LCR: Scenario = Scenario::new("lcr", "five players, played out", lcr)
    .serving(&["--seed", "4", "--set", "chips=2"]);
pub(super) const TRY_AGAIN: Scenario =
    Scenario::new("try-again", "a review names a habit, and poses a costly move", try_again)
        .serving(&["--rolls", "5,5,2,3,4,6,6,6,2,3"]);

fn home(stage: &mut Stage) -> Result<()> {
    let ann = stage.phone()?;
    ann.open(&stage.url())?;
    for game in dice_games::built_in() {
        ann.wait_for(&format!("a[href='/games/{}']", game.name()))?;
        ensure!(
            ALL.iter().any(|it| it.name == game.info().id),
            "{} needs playing here",
            game.name()
        );
    }
    ann.inspect("home")
}

fn n_dice(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "n-dice", "Ann")?;
    ann.fill("#answer-dice", &format!("4.5{ENTER}"))?;
    ann.sees("#answer-dice-error", "a whole number from 3 to 6")?;
    ann.inspect("n-dice-setup")?;
    ann.fill("#answer-dice", &format!("4{ENTER}"))?;
    ann.sees("#notes", "58 points")?;
    ann.inspect("n-dice")?;

    ann.changes_table(|| ann.keys("[value=roll]", ENTER))?;
    ann.sees("#announcer", "a run, 38 points")?;
    ann.wait_until("document.activeElement.value === 'roll'")?;
    ann.changes_table(|| ann.hit_key(ENTER))?;
    ann.press("[value=end]")?;
    ann.sees(OVER, "3 rounds, a balance of 96, and on average 32.0")?;
    ann.inspect("n-dice-over")
}

fn magic13(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone_without_script()?;
    choose(ann, stage, "magic13", "Ann")?;
    ann.click("[value=computer]")?;
    until_over(ann, || {
        ann.press("[value='roll 2']")?;
        ann.press("[value='roll 1']")?;
        ann.inspect("magic13")?;
        ann.press("[value=stop]")
    })?;
    ann.sees("#banner", "win")?;
    ann.inspect("magic13-over")
}

fn liars_dice(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    let (bob, cat) = (&stage.phone()?, &stage.phone()?);
    choose(ann, stage, "liars-dice", "Ann")?;
    ann.inspect("liars-dice-setup")?;
    ann.click("[value=friends]")?;
    ann.click("[value=start]")?;
    ann.sees("#denied", "at least 2 players")?;

    // Bob follows the link. Cat types the code, and is still typing her name as he joins.
    bob.open(&ann.text(".invitation a")?)?;
    cat.open(&stage.url())?;
    cat.fill("#code", &(ann.text(".big-code")?.to_lowercase() + ENTER))?;
    cat.fill("#name", "Cat")?;
    bob.fill("#name", &format!("ann{ENTER}"))?;
    bob.sees("#name-error", "Two players are called")?;
    bob.inspect("join")?;
    bob.fill("#name", &format!("Bob{ENTER}"))?;
    cat.sees(".roster", "Bob")?;
    cat.press("[value=join]")?;
    ann.sees(".roster", "Cat")?;
    ann.inspect("lobby")?;
    ann.press("[value=start]")?;

    let hands = [(ann, "2, 3, 5, 5, 6"), (bob, "1, 1, 4, 5, 6"), (cat, "2, 2, 3, 4, 5")];
    for (player, hand) in hands {
        ensure!(player.attribute(OWN_DICE, "aria-label")? == hand, "not the hand {hand}");
        ensure!(player.count("#seats .die.hidden")? == 15, "the seats show more than cups");
    }
    bid(ann, Some(2), 5)?;
    stage.server.restart()?;
    cat.reload()?;
    bid(bob, None, 6)?;
    cat.sees("#notes", "three sixes, by Bob")?;
    bid(cat, None, 2)?;
    ann.sees("#notes", "four twos, by Cat")?;
    ann.click("[name=face][value='5']")?;
    ann.sees(BID, "Bid 5 fives")?;
    ann.inspect("liars-dice")?;
    ann.press(BID)?;

    cat.sees("#notes", "five fives, by Ann")?;
    ensure!(!ann.has(".call")?, "the bidder is offered a call");
    cat.inspect("liars-dice-waiting")?;
    cat.press(".call")?;
    for (player, verdict) in [(ann, "Cat wins!"), (bob, "Cat wins!"), (cat, "You win!")] {
        player.sees("#banner", verdict)?;
        ensure!(player.count("#reveal .die")? == 15, "the reveal lacks dice");
        ensure!(player.count("#reveal .die.marked")? == 4, "the four fives aren't marked");
    }
    ann.inspect("liars-dice-over")?;
    ann.press("[value=start]")?;
    bob.sees("#banner", "Your turn")
}

fn dudo(stage: &mut Stage) -> Result<()> {
    let both = &stage.phone()?;
    choose(both, stage, "dudo", "Ann")?;
    both.click("[value=friends]")?;
    add_person(both, "Bob")?;
    both.press("[value=start]")?;
    both.inspect("dudo-hand-over")?;
    until_over(both, || {
        ensure!(!both.has(OWN_DICE)?, "dice are on show at a hand-over");
        look(both)?;
        ensure!(both.has(OWN_DICE)?, "no dice after a hand-over");
        if !both.has(".call")? {
            return bid(both, Some(2), 4);
        }
        both.inspect("dudo")?;
        both.press(".call")?;
        both.sees("#reveal", "loses")?;
        if !both.has(OVER)? {
            both.inspect("dudo-reveal")?;
            both.press("[value=continue]")?;
        }
        Ok(())
    })?;
    both.sees("#banner", "wins!")
}

fn farkle(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "farkle", "Ann")?;
    ann.click("option[value=expert]")?;
    ann.click("[value=computer]")?;
    ann.press("[value=roll]")?;
    ann.click("[value=hint]")?;
    ann.sees("#hint", "eep")?;
    ann.inspect("farkle")?;
    until_over(ann, || {
        if !ann.has("#picker")? {
            return ann.press("[value=roll]");
        }
        for die in 0..6 {
            if ann.has(&format!(".die-{die}:not(.idle)"))? {
                ann.click(&format!(".die-{die}"))?;
            }
        }
        // The last outcome is that of every die that scores.
        let bank = ".outcome:last-child .others button";
        ann.press(if ann.has(bank)? { bank } else { ".outcome:last-child .primary" })
    })?;
    ann.sees("#banner", "win")?;
    ann.inspect("farkle-over")
}

fn yatzy(stage: &mut Stage) -> Result<()> {
    const BOX: &str = "#sheet button";
    let ann = &stage.phone()?;
    choose(ann, stage, "yatzy", "Ann")?;
    ann.click("[value=nobody]")?;
    ann.press("[value=roll]")?;
    ann.click(".die-0")?;
    for part in ["#sheet", "#picker", "#outcomes"] {
        ann.has_in_view(part)?;
    }
    ann.inspect("yatzy")?;
    ann.press(".outcome.with-0.without-1.without-2.without-3.without-4 button")?;
    ensure!(ann.count("[data-pick]:checked")? == 1, "the die isn't held for the next roll");
    until_over(ann, || ann.press(if ann.has(BOX)? { BOX } else { "[value=roll]" }))?;
    ann.inspect("yatzy-over")
}

/// Ann holds two fives, and opens with six ones.
fn try_again(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "liars-dice", "Ann")?;
    ann.click("[value=computer]")?;
    bid(ann, Some(6), 1)?;
    ann.click("a[href*='/review']")?;
    ann.sees(".habit", "Bids too high")?;
    let is_told = ann.text(".puzzle > span")?.contains(" was ") || ann.has(".puzzle [open]")?;
    ensure!(!is_told, "the better move is given away");
    ann.inspect("review-habit")?;
    ann.click(".puzzle .button")?;
    ann.click("#quiz [name=face][value='5']")?;
    ensure!(ann.count("#hands .die.hidden")? == 10, "the position shows another's dice");
    ann.inspect("try-again")?;
    ann.click("#quiz .primary")?;
    ann.sees("#graded", "you bid one five")?;
    ann.inspect("try-again-graded")
}

fn lcr(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    choose(ann, stage, "lcr", "Ann")?;
    ann.click("[value=friends]")?;
    add_person(ann, "<b>Bob</b>")?;
    add_person(ann, "Wolfeschlegelsteinhausen")?;
    ann.press("[value=add-computer]")?;
    ann.press("[value=add-computer]")?;
    ann.press("[value=start]")?;
    ann.sees("#seats", "<b>Bob</b>")?;
    ann.press("[value=roll]")?;
    ann.press("[value=roll]")?;
    ann.inspect("lcr")?;
    ann.click("[value=play-out]")?;
    ann.wait_for(OVER)?;
    ann.sees("#banner", "win")?;
    ann.inspect("lcr-over")
}
