//! The simulator and the solvers, beside their references.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::measure::{Dice, Run, cost, median, row};
use crate::workspace::{self, root, target_dir};

/// The rules under which OpenSpiel plays Liar's Dice.
const PEER_RULES: &str = "--set raise=quantity-or-face --set wild=sixes";

/// A part of OpenSpiel's benchmark, if that is wanted and installed.
fn peer(part: &str, dice: &Dice) -> Result<Option<Run>> {
    let script = root().join("xtask/baselines/openspiel.py");
    let run = || Run::of(Command::new("python3").arg(script).arg(part));
    dice.has_peer("pyspiel").then(run).transpose()
}

pub(super) fn simulator(dice: &Dice) -> Result<()> {
    let bare_loop = target_dir().join("bare_loop");
    let source = root().join("xtask/baselines/bare_loop.rs");
    let mut rustc = Command::new("rustc");
    workspace::run(
        rustc.args(["--edition=2024", "-Copt-level=3", "-o"]).args([&bare_loop, &source]),
    )?;
    let bare = |args: [&str; 2]| Run::of(Command::new(&bare_loop).args(args))?.number();

    let liars = format!("liars-dice {PEER_RULES} --players bot:random,bot:random --games 20000000");
    let rounds = "n-dice --dice 4 --players bot:random --games 100000000 --threads 1";
    // A slow spell of the machine should fall on both sides of a ratio, so they are taken in turns.
    let [one, two, n_dice, one_of_bare, two_of_one, n_dice_of_bare, rotated] = median(15, || {
        let bare_liars = bare(["liars-dice", "20000000"])?;
        let one = dice.rate(&format!("{liars} --threads 1"))?;
        let two = dice.rate(&format!("{liars} --threads 2"))?;
        let (n_dice, bare_n_dice) = (dice.rate(rounds)?, bare(["n-dice", "200000000"])?);
        let rotated = dice.rate(&format!("{liars} --threads 1 --rotate"))?;
        Ok([one, two, n_dice, one / bare_liars, two / one, n_dice / bare_n_dice, rotated / one])
    })?;

    let millions = |rate: f64| format!("{:.1} million a second", rate / 1e6);
    let of_bare = |ratio: f64| format!("{ratio:.2} of the bare loop");
    let mut against = of_bare(one_of_bare);
    if let Some(peer) = peer("playouts", dice)?.map(|run| run.number()).transpose()? {
        against += &format!("; {:.0} times OpenSpiel's {:.2} million", one / peer, peer / 1e6);
    }
    row("Random Liar's Dice, one thread", millions(one), &against);
    row("The same on two threads", millions(two), &format!("{two_of_one:.2} times one thread"));
    row(
        "The same with `--rotate`",
        millions(one * rotated),
        &format!("{rotated:.2} of the plain loop"),
    );
    row("N-Dice, rounds of four dice", millions(n_dice), &of_bare(n_dice_of_bare));
    Ok(())
}

pub(super) fn python(dice: &Dice) -> Result<()> {
    fs::copy(root().join("docs/mybot.py"), dice.path("mybot.py"))?;
    let [rate] = median(5, || {
        let mut command = dice.command("simulate liars-dice --games 20000 --json --players");
        Ok([Run::of(command.arg("exec:python3 mybot.py,bot:casual"))?.rate()?])
    })?;
    row("The Python bot against `casual` in Liar's Dice", format!("{rate:.0} games a second"), "");

    let rate = |command: &str, programs: usize| {
        let mut command =
            dice.command(&format!("{command} liars-dice --games 20000 --json --players"));
        Run::of(command.arg(vec!["exec:python3 mybot.py"; programs].join(",")))?.rate()
    };
    let [contest, ratio] = median(5, || {
        let (simulation, contest) = (rate("simulate", 2)?, rate("contest", 5)?);
        Ok([contest, contest / simulation])
    })?;
    let against = format!("{ratio:.2} of a simulation between two");
    row("A contest between five of them", format!("{contest:.0} games a second"), &against);
    Ok(())
}

pub(super) fn solvers(dice: &Dice) -> Result<()> {
    let solve = |args: &str| {
        median(5, || dice.run(&format!("odds {args} --json")).map(|run| run.figures()))
    };

    let small = solve(&format!("liars-dice {PEER_RULES} --set dice_per_player=1"))?;
    let mut against = String::new();
    if let Some(peer) = peer("cfr", dice)? {
        let (seconds, megabytes) = (peer.number()?, peer.megabytes);
        let times = seconds / small[0];
        against =
            format!("{times:.0} times as fast as OpenSpiel's {seconds:.0} s, {megabytes:.0} MB");
    }
    row("Solving those Liar's Dice rules, one die each", cost(small), &against);
    row("Solving standard Liar's Dice, five dice each", cost(solve("liars-dice")?), "");
    row("Solving Magic13", cost(solve("magic13")?), "");
    row("Solving LCR for six", cost(solve("lcr --players 6")?), "");
    Ok(())
}

pub(super) fn farkle(dice: &Dice) -> Result<()> {
    let solved = median(5, || Ok(dice.run("odds farkle --players 2 --json")?.figures()))?;
    row("Solving Farkle for two", cost(solved), "");
    Ok(())
}

pub(super) fn dudo(dice: &Dice) -> Result<()> {
    let matches = "dudo --players bot:expert,bot:expert --games 5000 --seed 1 --threads 1";
    let [rate] = median(3, || Ok([dice.rate(matches)?]))?;
    row("Matches between two Dudo experts, one thread", format!("{rate:.0} a second"), "");
    Ok(())
}
