//! After a game: where it was won and lost, and how much was luck.

mod tracer;
mod turning_points;

use serde::Serialize;
use serde_json::{Value, json};

use crate::coach::figure;
use crate::{Audience, Grade, Interrupted, Line, Seat, Table, Workshop};

/// A finished game, judged by its expert. Each move is judged by what its player knew.
///
/// Worth is the chance of winning, from 0 to 1, or at a table of one the points ahead of par. Steps
/// are those of a [`Replay`](crate::Replay).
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
    /// Whether worth is in points.
    pub is_in_points: bool,
    game: &'static str,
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
    /// The best move, or `wait`.
    pub best: String,
    /// The best move's worth.
    pub best_worth: f64,
    /// Whether both figures are exact.
    pub is_exact: bool,
    /// `None` where there was no choice, or an estimate shows no clear gap.
    pub grade: Option<Grade>,
    /// The move and any better one, with both figures. `None` where only luck is at work.
    pub sentence: Option<String>,
    is_flawed: bool,
}

/// What one player's decisions cost and what their dice gave.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Account {
    /// The player's name.
    pub player: String,
    /// Their worth before any dice were rolled.
    pub opening: f64,
    /// The sum of what their moves gave up.
    pub lost: f64,
    /// The sum of what their own rolls did to their worth.
    pub luck: f64,
    /// Their worth at the end: their share of the win.
    pub result: f64,
    /// Luck and losses in a sentence.
    #[serde(rename = "text")]
    pub sentence: String,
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
    const MOST_SEATS: usize = 100;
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
        let is_costly = |it: &&Decision| {
            it.is_flawed || (it.grade > Some(Grade::Best) && it.loss() >= Self::LEAST_COSTLY)
        };
        let mut moves: Vec<_> = self.moves.iter().filter(is_costly).collect();
        moves.sort_by(|a, b| {
            is_computer(a).cmp(&is_computer(b)).then(b.loss().total_cmp(&a.loss()))
        });
        let picked =
            moves.into_iter().enumerate().filter(|(rank, it)| *rank < Self::FEW || it.is_flawed);
        picked.map(|(_, decision)| decision).collect()
    }

    /// Whether anyone had anything to decide.
    pub fn has_decisions(&self) -> bool {
        self.moves.iter().any(|decision| decision.sentence.is_some())
    }

    /// Whether one curve is the other upside down, as between two players who see the same.
    pub fn is_mirrored(&self) -> bool {
        self.curves.len() == 2 && !self.has_secrets
    }

    /// The worth at the foot, the middle and the top of a chart of the curves, each with its label.
    pub fn axis(&self) -> [(f64, String); 3] {
        if !self.is_in_points {
            return [0.0, 0.5, 1.0].map(|chance| (chance, format!("{}%", chance * 100.0)));
        }
        let reach = self.curves[0].iter().fold(1.0, |reach, worth| worth.abs().ceil().max(reach));
        [(-reach, self.figure(-reach)), (0.0, "par".into()), (reach, self.figure(reach))]
    }

    /// What the curves show, as the title of a chart.
    pub fn title(&self) -> String {
        let what = if self.is_in_points { "Points ahead of par" } else { "Chance of winning" };
        let knowing = if self.has_secrets { ", as each player knew it" } else { "" };
        format!("{what}{knowing}{}", if self.is_exact { "" } else { " (estimates)" })
    }

    /// A worth in figures: `38.2%`, `about 38%` or `+1,250`.
    pub fn figure(&self, worth: f64) -> String {
        figure(worth, self.is_exact, self.is_in_points)
    }

    /// The object of `dice review --json`.
    pub fn to_json(&self) -> Value {
        let [worth, best_worth, unit] = match self.is_in_points {
            true => ["points", "best_points", "points"],
            false => ["win_chance", "best_win_chance", "chance"],
        };
        let decision = |it: &Decision| {
            let mut object = json!({
                "step": it.step, "seat": it.seat, "move": it.mv, "win_chance": null,
                "best": it.best, "best_win_chance": null, "exact": it.is_exact, "grade": it.grade,
                "text": it.sentence,
            });
            (object[worth], object[best_worth]) = (it.worth.into(), it.best_worth.into());
            object
        };
        json!({
            "game": self.game,
            "unit": unit,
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
