//! What a player waits for: the menu, a computer move, a crowded table, a long history.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::Value;

use super::measure::{Dice, Run, median};
use super::row;

const SAVED_GAMES: usize = 10_000;

pub(super) fn run(dice: &Dice) -> Result<()> {
    let milliseconds = |seconds: f64| format!("{:.1} ms", seconds * 1e3);
    let time =
        |times, args| median(times, || Ok([dice.run(args)?.seconds])).map(|[s]| milliseconds(s));

    for (game, players) in
        [("magic13", 2), ("liars-dice", 2), ("liars-dice", 4), ("dudo", 4), ("farkle", 2)]
    {
        let times = expert_moves(dice, game, players)?;
        let [usual, slow] =
            [50, 99].map(|percent| milliseconds(times[times.len() * percent / 100]));
        row(
            &format!("An expert move in {game} for {players}"),
            format!("{usual}; 99% within {slow}"),
            "",
        );
    }
    row("Start to menu", time(21, "--plain")?, "");

    fs::write(dice.path("moves"), "9000 6\nliar\n")?;
    for players in [10_000, 1_000_000] {
        let [seconds] = median(3, || {
            let mut command = dice.command(&format!("play liars-dice --players {players}"));
            Ok([Run::of(command.stdin(File::open(dice.path("moves"))?))?.seconds])
        })?;
        row(&format!("Liar's Dice for {players}, deal to reveal"), milliseconds(seconds), "");
    }

    fill_history(dice)?;
    row(&format!("Start to menu, with {SAVED_GAMES} saved games"), time(21, "--plain")?, "");
    row(&format!("History of {SAVED_GAMES} saved games"), time(5, "history")?, "");
    Ok(())
}

/// The times of a few hundred moves, shortest first. Each is a hint asked for through a pipe: the
/// expert's choice, and its wording besides. A game's first is left out, as it may solve the game.
fn expert_moves(dice: &Dice, game: &str, players: usize) -> Result<Vec<f64>> {
    let (mut times, mut seed) = (Vec::new(), 0);
    while times.len() < 300 {
        seed += 1;
        let mut command =
            dice.command(&format!("play {game} --players {players} --seed {seed} --json"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (mut asked, mut advice, mut is_first) = (Instant::now(), None, true);
        for line in BufReader::new(output).lines() {
            let event: Value = serde_json::from_str(&line?)?;
            if event["event"] == "hint" {
                times.extend((!is_first).then(|| asked.elapsed().as_secs_f64()));
                (advice, is_first) = (event["move"].as_str().map(str::to_owned), false);
            } else if event["event"] == "turn" {
                asked = Instant::now();
                input.write_all((advice.take().unwrap_or("hint".into()) + "\n").as_bytes())?;
            }
        }
        child.wait()?;
    }
    times.sort_by(f64::total_cmp);
    Ok(times)
}

/// Plays twenty whole games of each kind, and copies them until there are enough.
fn fill_history(dice: &Dice) -> Result<()> {
    fs::create_dir_all(dice.path("finished"))?;
    let file = |number: usize| format!("finished/{number}.dice");
    let games = dice_rules::FILES.iter().filter_map(|(name, _)| name.strip_suffix(".toml"));
    let played = 20 * games.clone().count();
    for (number, game) in (0..SAVED_GAMES).zip(games.cycle()) {
        let players =
            if game == "n-dice" { "bot:casual --dice 4" } else { "bot:casual,bot:casual" };
        if number < played {
            dice.run(&format!("play {game} --players {players} --save {}", file(number)))?;
        } else {
            fs::copy(dice.path(&file(number % played)), dice.path(&file(number)))?;
        }
    }
    Ok(())
}
