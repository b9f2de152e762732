//! What a player waits for: the menu, a hint, a review, a crowded table, a long history.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result};
use serde_json::Value;
use wait4::Wait4;

use super::measure::{Dice, Run, cost, median, row};

const SAVED_GAMES: usize = 10_000;
const REVIEWED_GAMES: usize = 1000;

fn milliseconds(seconds: f64) -> String {
    format!("{:.1} ms", seconds * 1e3)
}

pub(super) fn moves(dice: &Dice) -> Result<()> {
    for (game, players) in
        [("magic13", 2), ("liars-dice", 2), ("liars-dice", 4), ("dudo", 4), ("farkle", 2)]
    {
        let (mut times, mut seed) = (Vec::new(), 0);
        while times.len() < 300 {
            seed += 1;
            let hints = hints(dice, &format!("{game} --players {players} --seed {seed}"))?.0;
            times.extend(hints.into_iter().skip(1));
        }
        times.sort_by(f64::total_cmp);
        let [usual, slow] =
            [50, 99].map(|percent| milliseconds(times[times.len() * percent / 100]));
        row(&format!("A hint in {game} for {players}"), format!("{usual}; 99% within {slow}"), "");
    }
    Ok(())
}

/// The slowest rules of each solver are among these: those just within its reach.
pub(super) fn cold(dice: &Dice) -> Result<()> {
    let standard = dice_games::built_in().into_iter().filter(|game| game.info().max_players > 1);
    let standard =
        standard.filter(|game| !game.info().is_pure_luck).map(|game| game.name().to_owned());
    let changed = [
        "magic13 --set goal=195",
        "liars-dice --set dice_per_player=6",
        "liars-dice --set dice_per_player=4 --set wild=ones",
        "liars-dice --set wild=ones",
        "liars-dice --set dice_per_player=6 --set wild=ones --set raise=face-first",
        "dudo --set dice_per_player=6 --set calza=true",
        "dudo --set dice_per_player=20",
        "farkle --set goal=13500",
        "farkle --set goal=25000",
        "yatzy --set rolls=10 --set upper_goal=84",
    ];
    for rules in standard.chain(changed.map(String::from)) {
        let [first, later, megabytes] = median(3, || {
            let _ = fs::remove_dir_all(dice.path("cache"));
            let (times, megabytes) = hints(dice, &format!("{rules} --players 2 --seed 1"))?;
            let solving = times.iter().take(2).copied().fold(0.0, f64::max);
            Ok([solving, times.into_iter().skip(2).fold(0.0, f64::max), megabytes])
        })?;
        let later = format!("later ones within {}", milliseconds(later));
        row(&format!("A first hint in {rules}"), cost([first, megabytes]), &later);
    }
    Ok(())
}

/// The expert plays in each game, and so is cached by the time of the review.
pub(super) fn review(dice: &Dice) -> Result<()> {
    for game in ["magic13", "liars-dice", "dudo", "farkle", "yatzy"] {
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
    fill_with_a_person(dice)?;
    row(
        &format!("History of {REVIEWED_GAMES} games, new to the coach"),
        cost(run(1, "history")?),
        "",
    );
    row("The same once reviewed", cost(run(5, "history")?), "");
    fs::remove_dir_all(dice.path("finished"))?;
    fill(dice, "finished")?;
    let start = milliseconds(run(21, "--plain")?[0]);
    row(&format!("Start to menu, with {SAVED_GAMES} saved games"), start, "");
    row(&format!("History of {SAVED_GAMES} saved games"), cost(run(5, "history")?), "");
    fill(dice, "unfinished")?;
    row(&format!("Listing {SAVED_GAMES} unfinished games"), cost(run(5, "resume --list")?), "");
    Ok(())
}

/// The time of each hint in a game that follows them all through a pipe, and its peak megabytes.
fn hints(dice: &Dice, args: &str) -> Result<(Vec<f64>, f64)> {
    let mut command = dice.command(&format!("play {args} --json"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let (mut times, mut asked, mut advice) = (Vec::new(), Instant::now(), None);
    for line in BufReader::new(output).lines() {
        let event: Value = serde_json::from_str(&line?)?;
        if event["event"] == "hint" {
            times.push(asked.elapsed().as_secs_f64());
            advice = event["move"].as_str().map(str::to_owned);
        } else if event["event"] == "turn" {
            asked = Instant::now();
            input.write_all((advice.take().unwrap_or("hint".into()) + "\n").as_bytes())?;
        }
    }
    Ok((times, child.wait4()?.rusage.maxrss as f64 / 1e6))
}

/// Games of a person who types the same few moves over and over.
fn fill_with_a_person(dice: &Dice) -> Result<()> {
    fs::create_dir_all(dice.path("finished"))?;
    let games = [
        ("magic13", "roll 2\nroll 1\nstop\n"),
        ("farkle", "roll\nkeep all\nbank\n"),
        ("dudo", "liar\n2 3\n"),
    ];
    for (number, (game, moves)) in (0..REVIEWED_GAMES).zip(games.iter().cycle()) {
        fs::write(dice.path("input"), moves.repeat(500))?;
        let args = format!("play {game} --players Ann,bot:casual --save finished/{number}.dice");
        Run::unread(dice.command(&args).stdin(File::open(dice.path("input"))?), 0)?;
    }
    Ok(())
}

/// Plays twenty whole games of each kind, and copies them until there are enough. Those for the
/// folder of unfinished games lose their last move.
fn fill(dice: &Dice, folder: &str) -> Result<()> {
    fs::create_dir_all(dice.path(folder))?;
    let file = |number: usize| format!("{folder}/{number}.dice");
    let games = dice_games::rulebooks().into_iter().map(|game| game.info().id);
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
