//! What `simulate` and `contest` share: games at real tables, outside programs and a row for each
//! game. `dice-contest` seats the players and plays.

mod csv;
pub(crate) mod lineup;
mod process;
mod program;

use std::hash::{BuildHasher, RandomState};
use std::thread;
use std::time::{Duration, Instant};

use csv::Csv;
use dice_contest::{Conduct, Fixture, Format, Guest, Outcome, Played, Series, Stop};
use dice_core::{Player, Rulebook, Setup, SimulationError, words};
use lineup::{Entrant, Kind};
use program::Program;

use crate::app::App;
use crate::cli::SeriesArgs;
use crate::failure::{Failure, Result};
use crate::terminal;

/// Many games of one kind, as the flags ask for them.
pub(crate) struct Plan<'a> {
    app: &'a App,
    args: &'a SeriesArgs,
    pub(crate) rulebook: &'a Rulebook,
    pub(crate) lineup: &'a [Entrant],
    pub(crate) setup: Setup,
    pub(crate) seed: u64,
}

/// What came of a series.
pub(crate) struct Ending {
    pub(crate) outcome: Outcome,
    pub(crate) elapsed: Duration,
    /// Any trouble that is no program's fault. There are results to show all the same.
    pub(crate) trouble: Result<()>,
}

impl<'a> Plan<'a> {
    /// Checks the flags, and builds the computer players for tables of `seats`.
    pub(crate) fn new(
        app: &'a App,
        args: &'a SeriesArgs,
        rulebook: &'a Rulebook,
        (lineup, seats): (&'a [Entrant], usize),
    ) -> Result<Self> {
        rulebook.info().admit(seats)?;
        app.check_answers(rulebook.title(), &rulebook.questions())?;
        args.csv.as_deref().map_or(Ok(()), csv::must_be_replaceable)?;
        // Too many to search through, yet few enough for a spreadsheet or a JSON reader to hold.
        let seed = app.options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 15);
        let plan = Self { app, args, rulebook, lineup, setup: app.setup(rulebook, seats)?, seed };
        if args.move_time.is_some() && !plan.has_programs() {
            let problem = "--move-time has no effect without an exec: player. Leave it out.";
            return Err(Failure::Usage(problem.into()));
        }
        if cfg!(debug_assertions) {
            terminal::complain(
                "note: This build isn't optimised, and plays up to twenty times slower than one \
                 from \"cargo run --release\".",
            );
        }
        let threads = rayon::ThreadPoolBuilder::new().num_threads(plan.threads()).build_global();
        threads
            .map_err(|it| Failure::Failed(SimulationError::Threads(it.to_string()).to_string()))?;
        let progress = app.progress("Solving the game");
        for level in lineup.iter().filter_map(Entrant::level) {
            rulebook.prepare_level(level, seats, &progress).map_err(|_| Failure::Interrupted)?;
        }
        Ok(plan)
    }

    pub(crate) fn has_programs(&self) -> bool {
        self.lineup.iter().any(|entrant| entrant.level().is_none())
    }

    pub(crate) fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        self.args.threads.map_or_else(cores, usize::from)
    }

    /// Plays at least so many games, and hands each one that counts to `keep`.
    pub(crate) fn play(
        &self,
        format: Format,
        games: u64,
        keep: &mut dyn FnMut(&Played),
    ) -> Result<Ending> {
        let Self { rulebook, lineup, seed, .. } = *self;
        let questions = rulebook.questions();
        let answers = questions.iter().map(|it| Ok((it.key, self.setup.answer(it)?)));
        let answers = &answers.collect::<Result<Vec<_>>>()?;
        let players = &self.players()?;
        let csv = self.args.csv.as_deref();
        let csv = csv.map(|path| Csv::create(path, lineup, self.setup.seats(), format));
        let mut csv = csv.transpose()?;
        let mut keep = |played: &Played| {
            keep(played);
            csv.iter_mut().for_each(|csv| csv.add(played));
        };

        // The first signal ends play, and the second the wait for the programs to exit.
        terminal::defer_signals(2);
        let mut programs = self.programs();
        let mut guests: Vec<_> = programs.iter_mut().map(|(_, it)| it as &mut dyn Guest).collect();
        // A program that sits at every table leaves no two games to be played side by side.
        let is_serial = self.has_programs() && self.setup.seats() == lineup.len();
        let threads = if is_serial { 1 } else { self.threads() };
        let series = Series { rulebook, answers, players, format, games, seed, threads };
        let on_forfeit = |player: usize, conduct: &Conduct| {
            if conduct.is_withdrawn {
                terminal::warn(&format!(
                    "{} keeps failing, and is withdrawn.",
                    lineup[player].name
                ));
            }
        };
        let started = Instant::now();
        let mut outcome =
            series.play(&mut guests, &self.app.progress("Playing"), &on_forfeit, &mut keep);
        let elapsed = started.elapsed();

        programs.iter_mut().for_each(|(_, program)| program.end_input());
        for (player, program) in programs {
            program.see_out().into_iter().for_each(|fault| outcome.blame(player, fault));
        }
        outcome.held().for_each(|played| keep(&played));
        let written = csv.map_or(Ok(()), Csv::finish);
        let trouble = match outcome.stop.clone() {
            _ if terminal::was_signalled() => Err(Failure::Interrupted),
            None | Some(Stop::Fault) => Ok(()),
            Some(Stop::Interrupted) => Err(Failure::Interrupted),
            Some(Stop::Setup(error)) => return Err(error.into()),
            Some(Stop::Play(error)) => Err(error.into()),
            Some(Stop::TooFewLeft) => Err(Failure::Failed(
                "So many were withdrawn that the rest don't fill a table.".into(),
            )),
        };
        Ok(Ending { outcome, elapsed, trouble: written.and(trouble) })
    }

    fn players(&self) -> Result<Vec<Player>> {
        let player = |(entrant, number): (&Entrant, usize)| match entrant.level() {
            Some(level) => Ok(Player::computer(level)),
            None => Ok(Player::human(&format!("Program {number}"))?),
        };
        self.lineup.iter().zip(1..).map(player).collect()
    }

    /// Each program, with its place in the lineup.
    fn programs(&self) -> Vec<(usize, Program)> {
        let move_time = self.args.move_time.unwrap_or(5.0);
        let program = |(player, entrant): (usize, &Entrant)| match &entrant.kind {
            Kind::Program(command) => {
                Some((player, Program::new(&entrant.name, command, move_time)))
            }
            Kind::BuiltIn(_) => None,
        };
        self.lineup.iter().enumerate().filter_map(program).collect()
    }

    /// The command that plays one game again.
    pub(crate) fn command_for(&self, fixture: &Fixture) -> String {
        let options = &self.app.options;
        let players: Vec<_> =
            fixture.players.iter().map(|&it| &self.lineup[it].spelling[..]).collect();
        let flags = [("--players", players.join(",")), ("--seed", fixture.seed.to_string())]
            .into_iter()
            .chain([("--games", "1".into())])
            .chain(options.settings.iter().map(|setting| ("--set", setting.clone())))
            .chain(options.answers().map(|(key, answer)| ("--answer", format!("{key}={answer}"))))
            .chain(options.rules_dir.iter().map(|it| ("--rules-dir", it.display().to_string())))
            .chain(self.args.move_time.map(|seconds| ("--move-time", seconds.to_string())));
        let flags = flags.map(|(flag, value)| format!(" {flag} {}", terminal::shell_word(&value)));
        let (program, game) = (self.app.program, self.rulebook.name());
        words::printable(&format!("{program} simulate {game}{}", String::from_iter(flags)))
    }
}
