//! `dice simulate`.

use std::hash::{BuildHasher, RandomState};

use dice_core::words::{count, digits};
use dice_core::{Chart, Estimate, Level, Results, Rulebook, Seat, Simulation, SimulationError};
use serde_json::{Value, json};

use crate::app::App;
use crate::cli::SimulateArgs;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::{setup, terminal};

/// The most seats in a chart. `--json` has them all.
const MOST_ROWS: usize = 20;

pub(crate) fn run(app: &App, args: &SimulateArgs) -> Result<()> {
    if app.options.rolls.is_some() || app.options.save.is_some() {
        return Err(Failure::Usage("A simulation takes --seed, but not --rolls or --save.".into()));
    }
    let rulebook = app.rulebook(app.games.find(&args.game)?)?;
    let levels = levels(app, &rulebook)?;
    let setup = setup::from_flags(app, &rulebook, levels.len())?;
    // Any number will do; one that a double holds exactly survives every JSON reader.
    let seed = app.options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let simulation =
        Simulation::new(args.games).seed(seed).threads(args.threads.map_or(0, usize::from));

    if levels.contains(&Level::Expert) {
        let solved = rulebook.prepare(levels.len(), &app.progress("Solving the game"));
        solved.map_err(|_| Failure::Interrupted)?;
    }
    terminal::defer_signal();
    let results = rulebook.simulate(&simulation, &setup, &levels, &app.progress("Playing"));
    let results = results.map_err(|error| match error {
        SimulationError::Setup(error) => error.into(),
        _ => Failure::Failed(error.to_string()),
    })?;

    let is_partial = results.games < args.games;
    let mut page = page(&rulebook, &levels, &results, seed);
    if is_partial {
        page.text += &format!("\nInterrupted: {} were asked for.", digits(args.games));
    }
    let mut object = object(&rulebook, &levels, &results);
    (object["seed"], object["interrupted"]) = (seed.into(), is_partial.into());
    app.print(&page, &object)?;
    if is_partial { Err(Failure::Interrupted) } else { Ok(()) }
}

/// The level at each seat. Seats that are only counted, or named, go to `casual`.
fn levels(app: &App, rulebook: &Rulebook) -> Result<Vec<Level>> {
    let usual = rulebook.info().usual_players().to_string();
    let players =
        setup::read_players(rulebook.info(), app.options.players.as_ref().unwrap_or(&usual))?;
    Ok(players.iter().map(|player| player.level().unwrap_or(Level::Casual)).collect())
}

fn page(rulebook: &Rulebook, levels: &[Level], results: &Results, seed: u64) -> Page {
    let (mut wins, mut scores) = (Chart::new("Wins"), Chart::new("Mean score"));
    for (seat, level) in Seat::all(MOST_ROWS).zip(levels) {
        let label = format!("Seat {}, {level}", seat.index() + 1);
        let Estimate { mean, low, high, .. } = results.win_rate(seat);
        let rate = format!("{:.2}% ({:.2} to {:.2})", mean * 100.0, low * 100.0, high * 100.0);
        wins = wins.row(&label, rate, Some(mean));
        let Estimate { mean, low, high, .. } = results.mean_score(seat);
        scores = scores.row(label, format!("{mean:.3} ({low:.3} to {high:.3})"), None);
    }
    scores = scores.note("In brackets: 95% confidence intervals.");
    if levels.len() > MOST_ROWS {
        scores = scores.note("For the other seats, add --json.");
    }
    let (games, seconds) = (count(results.games, "game"), results.elapsed.as_secs_f64());
    let mut text = format!("{games} in {seconds:.2} s, with --seed {seed}.");
    text.extend(rulebook.changes().iter().map(|change| format!("\nHouse rule: {change}.")));
    let charts = if levels.len() > 1 { vec![wins, scores] } else { vec![scores] };
    Page {
        charts,
        ..Page::new("simulation", format!("{}, simulated", rulebook.info().title), text)
    }
}

fn object(rulebook: &Rulebook, levels: &[Level], results: &Results) -> Value {
    let by_seat =
        |figure: &dyn Fn(Seat) -> Value| Value::from_iter(Seat::all(levels.len()).map(figure));
    let interval = |estimate: Estimate| json!([estimate.low, estimate.high]);
    json!({
        "game": rulebook.info().id,
        "levels": by_seat(&|seat| levels[seat.index()].name().into()),
        "games": results.games,
        "seconds": results.elapsed.as_secs_f64(),
        "wins": by_seat(&|seat| results.wins(seat).into()),
        "mean_scores": by_seat(&|seat| results.mean_score(seat).mean.into()),
        "win_rate_intervals": by_seat(&|seat| interval(results.win_rate(seat))),
        "mean_score_intervals": by_seat(&|seat| interval(results.mean_score(seat))),
    })
}
