//! What a player waits for: the menu, a hint, a review, a crowded table, a long history.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::Value;

use super::measure::{Dice, Run, cost, median, row};

const SAVED_GAMES: usize = 10_000;

fn milliseconds(seconds: f64) -> String {
    format!("{:.1} ms", seconds * 1e3)
}

pub(super) fn moves(dice: &Dice) -> Result<()> {
    for (game, players) in [
        ("magic13", 2),
        ("liars-dice", 2),
        ("liars-dice", 4),
        ("dudo", 2),
        ("dudo", 4),
        ("farkle", 2),
    ] {
        let times = expert_moves(dice, game, players)?;
        let [usual, slow] =
            [50, 99].map(|percent| milliseconds(times[times.len() * percent / 100]));
        row(&format!("A hint in {game} for {players}"), format!("{usual}; 99% within {slow}"), "");
    }
    Ok(())
}

/// The expert plays in each game, and so is cached by the time of the review.
pub(super) fn review(dice: &Dice) -> Result<()> {
    for game in ["magic13", "liars-dice", "dudo", "farkle"] {
        dice.run(&format!("play {game} --players bot:casual,bot:expert --seed 1 --save {game}"))?;
        let reviewed = median(5, || Ok(dice.run(&format!("review {game} --json"))?.figures()))?;
        row(&format!("Reviewing a game of {game} for two"), cost(reviewed), "");
    }
    Ok(())
}

pub(super) fn crowds(dice: &Dice) -> Result<()> {
    let play = |args: &str, status| {
        median(3, || {
            let mut command = dice.command(&format!("play {args}"));
            Ok(Run::unread(command.stdin(File::open(dice.path("input"))?), status)?.figures())
        })
    };
    fs::write(dice.path("input"), "9000 6\nliar\n")?;
    for players in [10_000, 1_000_000] {
        let played = play(&format!("liars-dice --players {players}"), 0)?;
        row(&format!("Liar's Dice for {players}, deal to reveal"), cost(played), "");
    }
    fs::write(dice.path("input"), "1 2\nliar\nquit\n")?;
    row("A round of Dudo for 1000000", cost(play("dudo --players 1000000", 0)?), "");

    let mut names = File::create(dice.path("input"))?;
    (0..1000).try_for_each(|_| names.write_all("a,".repeat(16_000).as_bytes()))?;
    names.write_all(b"a\nquit\n")?;
    row("Refusing a line of 32 MB of names", cost(play("dudo", 0)?), "");
    Ok(())
}

pub(super) fn saves(dice: &Dice) -> Result<()> {
    let run =
        |times, args| median(times, || Ok(Run::unread(&mut dice.command(args), 0)?.figures()));
    row("Start to menu", milliseconds(run(21, "--plain")?[0]), "");
    fill(dice, "finished")?;
    let start = milliseconds(run(21, "--plain")?[0]);
    row(&format!("Start to menu, with {SAVED_GAMES} saved games"), start, "");
    row(&format!("History of {SAVED_GAMES} saved games"), cost(run(5, "history")?), "");
    fill(dice, "unfinished")?;
    row(&format!("Listing {SAVED_GAMES} unfinished games"), cost(run(5, "resume --list")?), "");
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

/// Plays twenty whole games of each kind, and copies them until there are enough. Those for the
/// folder of unfinished games lose their last move.
fn fill(dice: &Dice, folder: &str) -> Result<()> {
    fs::create_dir_all(dice.path(folder))?;
    let file = |number: usize| format!("{folder}/{number}.dice");
    let games = dice_rules::FILES.iter().filter_map(|(name, _)| name.strip_suffix(".toml"));
    let played = 20 * games.clone().count();
    for (number, game) in (0..SAVED_GAMES).zip(games.cycle()) {
        let players =
            if game == "n-dice" { "bot:casual --dice 4" } else { "bot:casual,bot:casual" };
        if number < played {
            dice.run(&format!("play {game} --players {players} --save game"))?;
            let text = fs::read_to_string(dice.path("game"))?;
            let cut = text.trim_end().rfind('\n').filter(|_| folder == "unfinished");
            fs::write(dice.path(&file(number)), &text[..cut.map_or(text.len(), |at| at + 1)])?;
            fs::remove_file(dice.path("game"))?;
        } else {
            fs::copy(dice.path(&file(number % played)), dice.path(&file(number)))?;
        }
    }
    Ok(())
}
