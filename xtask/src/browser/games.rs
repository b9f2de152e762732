//! How each game is played. Between them they use every way of sitting at a table.

use anyhow::{Result, bail, ensure};

use super::Args;
use super::player::Player;
use crate::served::Served;

pub(super) struct Game {
    pub(super) id: &'static str,
    pub(super) how: &'static str,
    /// For `dice serve`: fixed dice, and house rules that keep the game short.
    pub(super) options: &'static [&'static str],
    pub(super) play: fn(&Player, &mut Served, &Args) -> Result<()>,
}

pub(super) const ALL: &[Game] = &[
    Game {
        id: "n-dice",
        how: "alone, by keyboard, with a setup error and a double tap",
        options: &["--rolls", "4,4,4,6,3,4,5,6,4,5,3,3,1,1,1,1"],
        play: n_dice,
    },
    Game {
        id: "magic13",
        how: "against the computer, with JavaScript off",
        options: &["--seed", "1", "--set", "goal=10"],
        play: magic13,
    },
    Game {
        id: "liars-dice",
        how: "three profiles, with a restart, a call out of turn and a rematch",
        options: &["--rolls", "2,3,5,5,6,1,1,4,5,6,2,2,3,4,5"],
        play: liars_dice,
    },
    Game {
        id: "dudo",
        how: "two on one device, with hand-overs and reveals",
        options: &["--seed", "3", "--set", "dice_per_player=3"],
        play: dudo,
    },
    Game {
        id: "farkle",
        how: "against the expert, with a hint",
        options: &["--seed", "2", "--set", "goal=500"],
        play: farkle,
    },
    Game {
        id: "lcr",
        how: "five players, played out",
        options: &["--seed", "4", "--set", "chips=2"],
        play: lcr,
    },
];

const ENTER: &str = "\u{e007}";
const OVER: &str = "#felt.over";
const OWN_DICE: &str = ".tray:not(#cups) .dice";

/// Goes from the home page to a game's setup, and gives a name.
fn choose(player: &Player, server: &Served, game: &str, name: &str) -> Result<()> {
    player.open(&server.url())?;
    player.click(&format!("a[href='/games/{game}']"))?;
    player.fill("#name", name)
}

fn n_dice(ann: &Player, server: &mut Served, _: &Args) -> Result<()> {
    choose(ann, server, "n-dice", "Ann")?;
    ann.fill("#answer-dice", &format!("4.5{ENTER}"))?;
    ann.sees("#answer-dice-error", "a whole number from 3 to 6")?;
    ann.inspect("n-dice-setup")?;
    ann.fill("#answer-dice", &format!("4{ENTER}"))?;
    ann.sees("#notes", "58 points")?;
    ann.inspect("n-dice")?;

    ann.changes_table(|| ann.keys("[value=roll]", ENTER))?;
    ann.sees("#announcer", "a run, 38 points")?;
    ensure!(ann.attribute(":focus", "value")? == "roll", "the update took the focus away");
    let twice = "const roll = document.querySelector('[value=roll]'); roll.click(); roll.click()";
    ann.changes_table(|| ann.script(twice).map(drop))?;
    ann.press("[value=end]")?;
    ann.sees(OVER, "3 rounds, a balance of 96, and on average 32.0")?;
    ann.inspect("n-dice-over")
}

fn magic13(_: &Player, server: &mut Served, args: &Args) -> Result<()> {
    let ann = &Player::new(args, false)?;
    choose(ann, server, "magic13", "Ann")?;
    ann.click("[value=computer]")?;
    // What a `noscript` holds becomes elements only when scripts are off.
    ann.wait_for("noscript a")?;
    until_over(ann, || {
        ann.press("[value='roll 2']")?;
        ann.press("[value='roll 1']")?;
        ann.inspect("magic13")?;
        ann.press("[value=stop]")
    })?;
    ann.sees("#banner", "win")?;
    ann.inspect("magic13-over")
}

/// Takes a turn whenever there is one to take.
fn until_over(player: &Player, take_turn: impl Fn() -> Result<()>) -> Result<()> {
    for _ in 0..200 {
        player.wait_for(&format!(".own-turn, {OVER}"))?;
        if player.has(OVER)? {
            return Ok(());
        }
        take_turn()?;
    }
    bail!("the game doesn't end")
}

fn liars_dice(ann: &Player, server: &mut Served, args: &Args) -> Result<()> {
    let (bob, cat) = (&Player::new(args, true)?, &Player::new(args, true)?);
    choose(ann, server, "liars-dice", "Ann")?;
    ann.inspect("liars-dice-setup")?;
    ann.click("[value=friends]")?;
    ann.click("[value=start]")?;
    ann.sees("#denied", "at least 2 players")?;

    // Bob follows the link. Cat types the code, and is still typing her name as he joins.
    bob.open(&ann.text(".invitation a")?)?;
    cat.open(&server.url())?;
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
    server.restart()?;
    cat.reload()?;
    bid(bob, None, 6)?;
    cat.sees("#notes", "three sixes, by Bob")?;
    bid(cat, None, 2)?;
    ann.sees("#notes", "four twos, by Cat")?;
    ann.click("[name=face][value='5']")?;
    ann.sees(".family button", "Bid 5 fives")?;
    ann.inspect("liars-dice")?;
    ann.press(".family button")?;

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
    bob.sees("#banner", "Ann's turn")?;
    bob.check_console()?;
    cat.check_console()
}

/// Without a quantity, the least that is allowed.
fn bid(player: &Player, quantity: Option<u32>, face: u32) -> Result<()> {
    player.click(&format!("[name=face][value='{face}']"))?;
    if let Some(quantity) = quantity {
        player.click(&format!("[name=quantity][value='{quantity}']"))?;
    }
    player.press(".family button")
}

fn add_person(host: &Player, name: &str) -> Result<()> {
    host.fill("#lobby #name", name)?;
    host.press("[value=add-person]")
}

fn dudo(both: &Player, server: &mut Served, _: &Args) -> Result<()> {
    choose(both, server, "dudo", "Ann")?;
    both.click("[value=friends]")?;
    add_person(both, "Bob")?;
    both.press("[value=start]")?;
    both.inspect("dudo-hand-over")?;
    until_over(both, || {
        ensure!(!both.has(OWN_DICE)?, "dice are on show at a hand-over");
        both.press("[value=look]")?;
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

fn farkle(ann: &Player, server: &mut Served, _: &Args) -> Result<()> {
    choose(ann, server, "farkle", "Ann")?;
    ann.click("option[value=expert]")?;
    ann.click("[value=computer]")?;
    ann.press("[value=roll]")?;
    ann.click("[value=hint]")?;
    ann.sees("#hint", "eep")?;
    ann.inspect("farkle")?;
    until_over(ann, || {
        ann.press(if ann.has("[value=bank]")? { "[value=bank]" } else { "#moves .primary" })
    })?;
    ann.sees("#banner", "win")?;
    ann.inspect("farkle-over")
}

fn lcr(ann: &Player, server: &mut Served, _: &Args) -> Result<()> {
    choose(ann, server, "lcr", "Ann")?;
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
    ann.sees(OVER, "wins!")?;
    ann.inspect("lcr-over")
}
