//! `cargo xtask bench`: the optimised binary, side by side with its references, as a table.

mod launcher;
mod measure;

use std::process::Command;

use anyhow::{Context, Result};
use measure::{Dice, Run, median};

use crate::workspace::{self, root, target_dir};

/// The rules under which OpenSpiel plays Liar's Dice.
const PEER_RULES: &str = "--set raise=quantity-or-face --set wild=sixes";

pub(crate) fn run(with_peer: bool) -> Result<()> {
    let dice = Dice::new(workspace::build_dice("release")?)?;
    let bare_loop = target_dir().join("bare_loop");
    let source = root().join("xtask/baselines/bare_loop.rs");
    let mut rustc = Command::new("rustc");
    workspace::run(
        rustc.args(["--edition=2024", "-Copt-level=3", "-o"]).args([&bare_loop, &source]),
    )?;
    let bare = |args: [&str; 2]| Run::of(Command::new(&bare_loop).args(args))?.number();
    let installed = Run::of(Command::new("python3").args(["-c", "import pyspiel"])).is_ok();
    let peer = |part: &str| {
        let script = root().join("xtask/baselines/openspiel.py");
        let run = || Run::of(Command::new("python3").arg(script).arg(part));
        (with_peer && installed).then(run).transpose()
    };

    println!("| Work | Measured | Against its reference |\n|---|---|---|");
    simulator(&dice, bare, peer("playouts")?)?;
    solvers(&dice, peer("cfr")?)?;
    launcher::run(&dice)
}

fn row(work: &str, measured: String, against: &str) {
    println!("| {work} | {measured} | {against} |");
}

fn simulator(
    dice: &Dice,
    bare: impl Fn([&str; 2]) -> Result<f64>,
    peer: Option<Run>,
) -> Result<()> {
    let rate = |args: &str| -> Result<f64> {
        let result = dice.run(&format!("simulate {args} --json"))?.json()?;
        let figure = |key: &str| result[key].as_f64().context("a figure is missing");
        Ok(figure("games")? / figure("seconds")?)
    };
    let liars = format!("liars-dice {PEER_RULES} --players bot:random,bot:random --games 20000000");
    let rounds = "n-dice --dice 4 --players bot:random --games 100000000 --threads 1";
    // A slow spell of the machine should fall on both sides of a ratio, so they are taken in turns.
    let [one, two, n_dice, one_of_bare, two_of_one, n_dice_of_bare] = median(15, || {
        let bare_liars = bare(["liars-dice", "20000000"])?;
        let one = rate(&format!("{liars} --threads 1"))?;
        let two = rate(&format!("{liars} --threads 2"))?;
        let (n_dice, bare_n_dice) = (rate(rounds)?, bare(["n-dice", "200000000"])?);
        Ok([one, two, n_dice, one / bare_liars, two / one, n_dice / bare_n_dice])
    })?;

    let millions = |rate: f64| format!("{:.1} million a second", rate / 1e6);
    let of_bare = |ratio: f64| format!("{ratio:.2} of the bare loop");
    let mut against = of_bare(one_of_bare);
    if let Some(peer) = peer.map(|run| run.number()).transpose()? {
        against += &format!("; {:.0} times OpenSpiel's {:.2} million", one / peer, peer / 1e6);
    }
    row("Random Liar's Dice, one thread", millions(one), &against);
    row("The same on two threads", millions(two), &format!("{two_of_one:.2} times one thread"));
    row("N-Dice, rounds of four dice", millions(n_dice), &of_bare(n_dice_of_bare));
    Ok(())
}

fn solvers(dice: &Dice, peer: Option<Run>) -> Result<()> {
    let solve = |args: &str| {
        median(5, || {
            dice.run(&format!("odds {args} --json")).map(|run| [run.seconds, run.megabytes])
        })
    };
    let cost = |[seconds, megabytes]: [f64; 2]| format!("{seconds:.3} s, {megabytes:.0} MB");

    let small = solve(&format!("liars-dice {PEER_RULES} --set dice_per_player=1"))?;
    let mut against = String::new();
    if let Some(peer) = peer {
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
