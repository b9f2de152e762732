//! Yatzy's solver and expert, beside the PyPI package `yatzy-solver`.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use super::measure::{Dice, Run, cost, median, row};
use crate::workspace::root;

/// Each card's name here, and in the peer.
const CARDS: [(&str, &str); 2] =
    [("yatzy", "yatzy-scandinavian"), ("american-yatzy", "american+forced-joker")];

/// The two work in floating point of different widths.
const TOLERANCE: f64 = 0.001;

pub(super) fn measure(dice: &Dice) -> Result<()> {
    let has_peer = dice.has_peer("yatzy_solver");
    for (game, variant) in CARDS {
        let peer = |part| {
            let mut python = Command::new("python3");
            python.arg(root().join("xtask/baselines/yatzy_peer.py")).args([part, variant]);
            python
        };
        // The whole run of one game, from the program's start, with nothing cached.
        let [seconds, megabytes] = median(5, || {
            let _ = fs::remove_dir_all(dice.path("cache"));
            let run = dice.run(&format!("simulate {game} --players expert --games 1 --json"))?;
            Ok([run.seconds, run.megabytes])
        })?;
        let mut against = String::new();
        if has_peer {
            let theirs = Run::of(&mut peer("solve"))?.number()?;
            against =
                format!("{:.0} times as fast as yatzy-solver's {theirs:.1} s", theirs / seconds);
        }
        row(&format!("Solving {game}"), cost([seconds, megabytes]), &against);
        let odds = median(3, || {
            let run = dice.run(&format!("odds {game} --json"))?;
            Ok([run.figure("seconds")?, run.megabytes])
        })?;
        row("Its odds, with the spread of scores", cost(odds), "");

        if has_peer {
            let ours = dice.command(&format!("play {game} --players Ann --json"));
            let mut compare = peer("compare");
            compare
                .arg(ours.get_program())
                .args(ours.get_args())
                .env("DICE_DATA_DIR", dice.path(""));
            let [gap, options, positions] = Run::of(&mut compare)?.numbers()?;
            let compared = format!("{options} options in {positions} positions");
            row("Its hints beside yatzy-solver's", compared, &format!("within {gap:.5} points"));
            ensure!(gap < TOLERANCE, "the two solvers disagree");
        }
        let games = format!("{game} --players bot:expert --games 50000 --threads 1");
        let [rate] = median(3, || Ok([dice.rate(&games)?]))?;
        row("Its expert alone, one thread", format!("{rate:.0} games a second"), "");
    }
    Ok(())
}
