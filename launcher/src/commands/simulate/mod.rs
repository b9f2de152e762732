//! `dice simulate`.

mod csv;
mod lineup;
mod process;
mod program;
mod report;
mod series;

use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use csv::Csv;
use dice_core::{Level, Results, Setup, Simulation, SimulationError, words};
use lineup::{Entrant, Kind};
use program::Program;
use report::Report;
use series::{Running, Series};

use crate::app::App;
use crate::cli::SimulateArgs;
use crate::failure::{Failure, Result};
use crate::terminal;

/// The games of one seed are held together, and there are as many as there are players.
const MOST_ROTATED: usize = 1000;

pub(crate) fn run(app: &App, args: &SimulateArgs) -> Result<()> {
    if app.options.rolls.is_some() || app.options.save.is_some() {
        return Err(Failure::Usage("A simulation takes --seed, but not --rolls or --save.".into()));
    }
    args.csv.as_deref().map_or(Ok(()), csv::must_be_replaceable)?;
    let rulebook = &app.load(&args.game)?;
    let lineup = &lineup::read(rulebook.info(), app.options.players.as_deref())?;
    app.check_answers(rulebook.title(), &rulebook.questions())?;
    let setup = app.setup(rulebook, lineup.len())?;
    if cfg!(debug_assertions) {
        terminal::complain(
            "note: This build isn't optimised, and simulates up to twenty times slower than one \
             from \"cargo run --release\".",
        );
    }
    let mut report = Report {
        rulebook,
        lineup,
        // Any number will do; one that a double holds exactly survives every JSON reader.
        seed: app.options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
        is_rotated: args.rotate,
        wanted: args.games,
        results: Results::new(lineup.len()),
        elapsed: Default::default(),
    };

    let levels: Option<Vec<_>> = lineup.iter().map(Entrant::level).collect();
    if levels.is_some() && args.move_time.is_some() {
        terminal::warn("--move-time has no effect without an exec: player.");
    } else if levels.is_none() && args.threads.is_some_and(|threads| threads > 1) {
        terminal::warn("--threads has no effect with an exec: player, who plays game after game.");
    }
    let played = match levels.filter(|_| args.csv.is_none()) {
        Some(levels) => play_fast(app, args, &setup, &levels, &mut report)?,
        None => play_series(app, args, &setup, &mut report)?,
    };
    let is_interrupted = matches!(played, Err(Failure::Interrupted));
    app.print(&report.page(is_interrupted), &report.object(is_interrupted)).and(played)
}

/// How play ended, once it has begun. There are results to show either way.
type Played = Result<()>;

fn play_fast(
    app: &App,
    args: &SimulateArgs,
    setup: &Setup,
    levels: &[Level],
    report: &mut Report<'_>,
) -> Result<Played> {
    prepare(app, report)?;
    terminal::defer_signals(1);
    let threads = args.threads.map_or(0, usize::from);
    let simulation = Simulation::new(args.games).seed(report.seed).threads(threads);
    let (simulation, started) =
        (if args.rotate { simulation.rotate() } else { simulation }, Instant::now());
    let results = report.rulebook.simulate(&simulation, setup, levels, &app.progress("Playing"));
    report.elapsed = started.elapsed();
    report.results = results.map_err(|error| match error {
        SimulationError::Setup(error) => error.into(),
        SimulationError::Interrupted(_) => Failure::Interrupted,
        _ => Failure::Failed(error.to_string()),
    })?;
    Ok(if report.results.games < args.games { Err(Failure::Interrupted) } else { Ok(()) })
}

fn play_series(
    app: &App,
    args: &SimulateArgs,
    setup: &Setup,
    report: &mut Report<'_>,
) -> Result<Played> {
    let Report { rulebook, lineup, seed, .. } = *report;
    let rotations = if args.rotate { lineup.len() } else { 1 };
    if rotations > MOST_ROTATED {
        let most = words::digits(MOST_ROTATED as u64);
        return Err(Failure::Usage(format!("--rotate is for at most {most} players.")));
    }
    report.wanted = args.games.next_multiple_of(rotations as u64);
    if report.wanted > args.games {
        let games = words::digits(report.wanted);
        terminal::warn(&format!(
            "{games} games are played, so that all sit in each seat as often."
        ));
    }
    let questions = rulebook.questions();
    let answers = questions.iter().map(|question| Ok((question.key, setup.answer(question)?)));
    let answers = answers.collect::<Result<_>>()?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    threads.build_global().map_err(|error| {
        Failure::Failed(SimulationError::Threads(error.to_string()).to_string())
    })?;

    // From here on a signal must let the programs be dropped, which ends them.
    terminal::defer_signals(1);
    let mut programs = start_programs(lineup, seed, args.move_time.unwrap_or(5.0))?;
    let mut csv = args.csv.as_deref().map(|path| Csv::create(path, lineup)).transpose()?;
    prepare(app, report)?;

    let (workshop, games, started) = (&app.progress("Playing"), report.wanted, Instant::now());
    let series = Series { rulebook, answers, lineup, seed, rotations, games, workshop };
    let played = series.play(&mut programs, |set| {
        set.scores.iter().for_each(|scores| report.results.add(scores.iter().copied().enumerate()));
        csv.as_mut().map_or(Ok(()), |csv| csv.add(&set))
    });
    report.elapsed = started.elapsed();
    let written = csv.map_or(Ok(()), Csv::finish);
    if played.is_ok() {
        programs.into_iter().for_each(|(_, program)| program.finish());
    }
    Ok(played.and(written))
}

fn start_programs(lineup: &[Entrant], seed: u64, move_time: f64) -> Result<Vec<Running>> {
    let mut programs = Vec::new();
    for (player, entrant) in lineup.iter().enumerate() {
        if let Kind::Program(command) = &entrant.kind {
            let started = Program::start(&entrant.name, command, move_time).map_err(|error| {
                Failure::Failed(format!(
                    "{} can't be started, so game 1, with seed {seed}, wasn't played: {error}. It \
                     is run without a shell, and a script needs its interpreter before it, as in \
                     'exec:python3 mybot.py'.",
                    entrant.name
                ))
            });
            programs.push((player, started?));
        }
    }
    Ok(programs)
}

/// Builds the computer players, behind a bar of its own and outside the time of play.
fn prepare(app: &App, Report { rulebook, lineup, .. }: &Report<'_>) -> Result<()> {
    let progress = app.progress("Solving the game");
    let build = |level| rulebook.prepare_level(level, lineup.len(), &progress);
    lineup.iter().filter_map(Entrant::level).try_for_each(build).map_err(|_| Failure::Interrupted)
}
