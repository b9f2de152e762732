//! After a game: where it was won and lost, and how much was luck.

mod account;
mod tracer;
mod turning_points;

pub use account::{Account, HabitCost};
use serde_json::{Value, json};

use crate::{Audience, Grade, Habit, Interrupted, Line, Seat, Table, Unit, Workshop};

/// A finished game, judged by its expert. Each move is judged by what its player knew.
///
/// Steps are those of a [`Replay`](crate::Replay).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// By seat, the worth after each step. In a game with secrets it is as that player knew it.
    pub curves: Vec<Vec<f64>>,
    /// Every move that was made.
    pub moves: Vec<Decision>,
    /// By seat, what decisions cost and what dice gave.
    pub players: Vec<Account>,
    /// The few steps that changed most, in the order of play.
    pub turning_points: Vec<TurningPoint>,
    /// Whether every figure is exact.
    pub is_exact: bool,
    /// What worth is measured in.
    pub unit: Unit,
    game: &'static str,
    edition: Option<String>,
    has_secrets: bool,
}

/// A move in a [`Review`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    /// The step that it made.
    pub step: usize,
    /// Who made it.
    pub seat: Seat,
    /// The move as it is typed.
    pub mv: String,
    /// Its worth to the mover, before any dice that it rolled.
    pub worth: f64,
    /// The expert's move if that is better, or `wait`, or else the move itself.
    pub best: String,
    /// The best move's worth.
    pub best_worth: f64,
    /// Whether both figures are exact.
    pub is_exact: bool,
    /// `None` where there was no choice, or an estimate shows no clear gap.
    pub grade: Option<Grade>,
    /// The move and any better one, with both figures. `None` where only luck is at work.
    pub sentence: Option<String>,
    /// The move and what it gave up, without the better one: `Turn 3: you banked 350, which cost 4.1%.`
    pub puzzle: String,
    /// The kind of loss that it is, if it is one.
    pub habit: Option<Habit>,
    /// Whether there was anything else to do.
    pub had_choice: bool,
    /// Whether it was the mover's turn.
    pub is_on_turn: bool,
    /// What the worths are measured in.
    pub unit: Unit,
    /// What it gave up, as the [chance of winning that is graded alike](Unit::weight).
    pub gravity: f64,
    /// What the tutor says before such a move, if it is a mistake or worse.
    pub warning: Option<String>,
    /// Whether the player could have known it to be wrong, with no figures at all.
    pub is_flawed: bool,
}

/// A step at which the game swung.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The step.
    pub step: usize,
    /// The seat whose worth is quoted.
    pub seat: Seat,
    /// What happened, and the worth before and after.
    pub line: Line,
}

/// Why there is no review.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The game goes on, so its secrets must be kept.
    #[error("This game isn't over, so it has no review yet. Finish it first.")]
    Unfinished,
    /// The expert of the game with this title gives no [appraisal](crate::Strategy::appraise).
    #[error("{0} has no expert to review it.")]
    NoExpert(&'static str),
    /// The game is beyond the limits.
    #[error("A review is for up to {} players and {} moves.", Review::MOST_SEATS, crate::words::digits(Review::MOST_STEPS as u64))]
    TooLarge,
    /// The work was stopped.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl Review {
    /// The most players in a game that is reviewed.
    pub const MOST_SEATS: usize = 100;
    const MOST_STEPS: usize = 100_000;

    /// How many of the costliest moves are picked out, and the least loss that is worth a mention.
    const FEW: usize = 3;
    const LEAST_COSTLY: f64 = 0.005;

    /// Reviews a finished game. If `reader` is one player, the sentences call them "you".
    ///
    /// # Errors
    /// If the game is unfinished, too large or has no expert, or `workshop` interrupts.
    pub fn of(
        table: &Table,
        reader: Audience,
        workshop: &dyn Workshop,
    ) -> Result<Self, ReviewError> {
        if table.turn().is_some() {
            return Err(ReviewError::Unfinished);
        }
        if table.players().count() > Self::MOST_SEATS
            || table.record().steps.len() > Self::MOST_STEPS
        {
            return Err(ReviewError::TooLarge);
        }
        tracer::trace(table, reader, workshop)
    }

    /// The few moves that gave up most, the costliest first, and every one that its player could
    /// have known to be wrong. People's come before the computer's, which nobody learns from.
    pub fn costliest(&self, table: &Table) -> Vec<&Decision> {
        let is_computer = |it: &Decision| table.players().level(it.seat).is_some();
        let is_costly = |it: &&Decision| it.is_flawed || it.gravity >= Self::LEAST_COSTLY;
        let mut moves: Vec<_> = self.moves.iter().filter(is_costly).collect();
        moves.sort_by(|a, b| {
            is_computer(a).cmp(&is_computer(b)).then(b.gravity.total_cmp(&a.gravity))
        });
        let picked =
            moves.into_iter().enumerate().filter(|(rank, it)| *rank < Self::FEW || it.is_flawed);
        picked.map(|(_, decision)| decision).collect()
    }

    /// Those of the [costliest](Self::costliest) moves that are people's, and so can be tried again.
    pub fn to_try_again(&self, table: &Table) -> Vec<&Decision> {
        let mut moves = self.costliest(table);
        moves.retain(|decision| {
            table.players().level(decision.seat).is_none() && decision.is_on_turn
        });
        moves
    }

    /// The heading over the [costliest](Self::costliest) moves.
    pub fn costliest_title(&self) -> &'static str {
        if self.is_exact { "Costliest moves" } else { "Costliest moves (estimates)" }
    }

    /// The habit that cost each person most, the costliest first, where it is worth a mention.
    pub fn leading_habits(&self, table: &Table) -> Vec<(Seat, &HabitCost)> {
        let people =
            Seat::all(self.players.len()).filter(|&it| table.players().level(it).is_none());
        let first = |seat: Seat| Some((seat, self.players[seat.index()].habits.first()?));
        let mut habits: Vec<_> = people.filter_map(first).collect();
        habits.retain(|(_, habit)| self.unit.weight(habit.lost) >= Self::LEAST_COSTLY);
        habits.sort_by(|a, b| b.1.lost.total_cmp(&a.1.lost));
        habits
    }

    /// What the figures of luck and losses measure, in a sentence.
    pub fn legend(&self) -> &'static str {
        match self.unit {
            Unit::Chance => "Each figure is a chance of winning, added up over the game.",
            Unit::AheadOfPar => "Par is what best play scores on average.",
            Unit::ExpectedPoints { .. } => {
                "Each figure is in expected points, added up over the game."
            }
        }
    }

    /// Whether anyone had anything to decide.
    pub fn has_decisions(&self) -> bool {
        self.moves.iter().any(|decision| decision.sentence.is_some())
    }

    /// Whether one curve is the other upside down, as between two players who see the same.
    pub fn is_mirrored(&self) -> bool {
        self.curves.len() == 2 && !self.has_secrets && self.unit == Unit::Chance
    }

    /// The worth at the foot, the middle and the top of a chart of the curves, each with its label.
    pub fn axis(&self) -> [(f64, String); 3] {
        let worths = || self.curves.iter().flatten().copied();
        match self.unit {
            Unit::Chance => [0.0, 0.5, 1.0].map(|chance| (chance, format!("{}%", chance * 100.0))),
            Unit::AheadOfPar => {
                let reach = worths().fold(1.0, |reach, worth| worth.abs().ceil().max(reach));
                [(-reach, self.figure(-reach)), (0.0, "par".into()), (reach, self.figure(reach))]
            }
            Unit::ExpectedPoints { .. } => {
                let foot = (worths().fold(f64::MAX, f64::min) / 10.0).floor() * 10.0;
                let top = (worths().fold(foot + 1.0, f64::max) / 10.0).ceil() * 10.0;
                [foot, foot.midpoint(top), top].map(|points| (points, format!("{points:.0}")))
            }
        }
    }

    /// What the curves show, as the title of a chart.
    pub fn title(&self) -> String {
        let what = match self.unit {
            Unit::Chance => "Chance of winning",
            Unit::AheadOfPar => "Points ahead of par",
            Unit::ExpectedPoints { .. } => "Expected points",
        };
        let knowing = if self.has_secrets { ", as each player knew it" } else { "" };
        format!("{what}{knowing}{}", if self.is_exact { "" } else { " (estimates)" })
    }

    /// A worth in figures: `38.2%`, `about 38%` or `+1,250`.
    pub fn figure(&self, worth: f64) -> String {
        self.unit.figure(worth, self.is_exact)
    }

    /// The object of `dice review --json`.
    pub fn to_json(&self) -> Value {
        let [worth, best_worth] = match self.unit {
            Unit::Chance => ["win_chance", "best_win_chance"],
            _ => ["points", "best_points"],
        };
        let decision = |it: &Decision| {
            let mut object = json!({
                "step": it.step, "seat": it.seat, "move": it.mv, "win_chance": null,
                "best": it.best, "best_win_chance": null, "exact": it.is_exact, "grade": it.grade,
                "text": it.sentence, "habit": it.habit.as_ref().map(|habit| habit.name),
            });
            (object[worth], object[best_worth]) = (it.worth.into(), it.best_worth.into());
            object
        };
        json!({
            "game": self.game,
            "edition": self.edition,
            "unit": self.unit.name(),
            "exact": self.is_exact,
            "moves": self.moves.iter().map(decision).collect::<Vec<_>>(),
            "players": self.players,
            "curves": self.curves,
            "turning_points": self.turning_points.iter().map(|it| it.step).collect::<Vec<_>>(),
        })
    }
}

impl Decision {
    /// What the move gave up.
    pub fn loss(&self) -> f64 {
        self.best_worth - self.worth
    }
}
