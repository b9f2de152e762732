//! `dice simulate`.

mod report;

use std::time::Instant;

use dice_contest::Format;
use dice_core::{Results, Schedule, Simulation, SimulationError, words};
use report::Report;

use crate::app::App;
use crate::cli::SimulateArgs;
use crate::failure::{Failure, Result};
use crate::series::lineup::{self, Entrant};
use crate::series::{Ending, Plan};
use crate::terminal;

pub(crate) fn run(app: &App, args: &SimulateArgs) -> Result<()> {
    let rulebook = &app.load(&args.game)?;
    let usual = || Ok(lineup::counted(rulebook.info().usual_players()));
    let lineup = &app.options.players.as_deref().map_or_else(usual, lineup::read)?;
    if args.rotate && lineup.len() > Schedule::MOST_PLAYERS {
        return Err(Failure::Usage(SimulationError::TooManyToRotate.to_string()));
    }
    let plan = &Plan::new(app, &args.series, rulebook, (lineup, lineup.len()))?;
    let wanted = args.games.next_multiple_of(if args.rotate { lineup.len() as u64 } else { 1 });
    if wanted > args.games {
        let games = words::digits(wanted);
        terminal::warn(&format!(
            "{games} games are played, so that all sit in each seat as often."
        ));
    }
    let mut report = Report {
        plan,
        is_rotated: args.rotate,
        wanted,
        results: Results::new(lineup.len()),
        elapsed: Default::default(),
        failure: None,
    };
    let played = match plan.has_programs() || args.series.csv.is_some() {
        true => play_series(&mut report)?,
        false => play_fast(app, &mut report)?,
    };
    let is_interrupted = matches!(played, Err(Failure::Interrupted));
    app.print(&report.page(is_interrupted), &report.object(is_interrupted)).and(played)
}

/// How play ended, once it has begun. There are results to show either way.
type Played = Result<()>;

fn play_fast(app: &App, report: &mut Report<'_>) -> Result<Played> {
    let Report { plan, wanted, .. } = *report;
    terminal::defer_signals(1);
    let simulation = Simulation::new(wanted).seed(plan.seed).threads(plan.threads());
    let simulation = if report.is_rotated { simulation.rotate() } else { simulation };
    let levels: Vec<_> = plan.lineup.iter().filter_map(Entrant::level).collect();
    let started = Instant::now();
    let results =
        plan.rulebook.simulate(&simulation, &plan.setup, &levels, &app.progress("Playing"));
    report.elapsed = started.elapsed();
    report.results = results.map_err(|error| match error {
        SimulationError::Setup(error) => error.into(),
        SimulationError::Interrupted(_) => Failure::Interrupted,
        _ => Failure::Failed(error.to_string()),
    })?;
    Ok(if report.results.games < wanted { Err(Failure::Interrupted) } else { Ok(()) })
}

fn play_series(report: &mut Report<'_>) -> Result<Played> {
    let (plan, format) =
        (report.plan, if report.is_rotated { Format::Rotated } else { Format::AsGiven });
    let Ending { outcome, elapsed, trouble } = plan.play(format, report.wanted, &mut |played| {
        let players = played.fixture.players.iter().copied();
        report.results.add(players.zip(played.scores.iter().copied()));
    })?;
    report.elapsed = elapsed;
    let forfeits = plan.lineup.iter().zip(outcome.conduct);
    let forfeits =
        forfeits.filter_map(|(entrant, conduct)| Some((&entrant.name, conduct.first_forfeit?)));
    let Some((name, forfeit)) = forfeits.min_by_key(|(_, it)| it.fixture.number) else {
        return Ok(trouble);
    };
    if !forfeit.fault.evidence.is_empty() {
        terminal::complain(&format!("The last events for {name}:"));
        forfeit
            .fault
            .evidence
            .iter()
            .for_each(|line| terminal::complain(&format!("  {line:.2000}")));
    }
    let (cause, game, seed) =
        (forfeit.fault.cause, forfeit.fixture.number + 1, forfeit.fixture.seed);
    let problem = format!(
        "{name} {cause} That was in game {game}, with seed {seed}. To get there again: {}",
        plan.command_for(&forfeit.fixture)
    );
    report.failure = Some((name, cause));
    Ok(Err(Failure::Failed(problem)))
}
