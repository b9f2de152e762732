//! The results of a simulation, as a page and as JSON.

use dice_core::words::{count, digits};
use dice_core::{Chart, Estimate, Level, Results, Seat};
use serde_json::{Value, json};

use crate::draw::Page;
use crate::series::Plan;

/// The most players in a chart. `--json` has them all.
const MOST_ROWS: usize = 20;

pub(super) struct Report<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) is_rotated: bool,
    /// How many games were to be played.
    pub(super) wanted: u64,
    pub(super) results: Results,
    pub(super) elapsed: std::time::Duration,
    /// The program whose fault ended the run, and what it did.
    pub(super) failure: Option<(&'a str, String)>,
}

impl Report<'_> {
    pub(super) fn page(&self, is_interrupted: bool) -> Page {
        let (Plan { rulebook, seed, .. }, results) = (self.plan, &self.results);
        let (games, seconds) = (count(results.games, "game"), self.elapsed.as_secs_f64());
        let mut text = format!("{games} in {seconds:.2} s, with --seed {seed}.");
        if self.is_rotated {
            text += "\nEach player took each seat in turn, beside each of the others.";
        }
        text.extend(rulebook.changes().iter().map(|change| format!("\nHouse rule: {change}.")));
        if let Some((name, _)) = self.failure {
            text += &format!("\n{name} failed, so these results may mislead.");
        }
        if results.games < self.wanted {
            let cause = if is_interrupted { "Interrupted" } else { "Stopped early" };
            text += &format!("\n{cause}: {} were asked for.", digits(self.wanted));
        }
        let page = Page::new("simulation", format!("{}, simulated", rulebook.title()), text);
        Page { charts: if results.games > 0 { self.charts() } else { Vec::new() }, ..page }
    }

    fn charts(&self) -> Vec<Chart> {
        let (mut wins, mut scores) = (Chart::new("Wins"), Chart::new("Mean score"));
        let place = if self.is_rotated { "Player" } else { "Seat" };
        let is_one_trial = self.results.games == 1;
        for (seat, entrant) in Seat::all(MOST_ROWS).zip(self.plan.lineup) {
            let label = format!("{place} {}, {}", seat.index() + 1, entrant.label());
            let Estimate { mean, low, high, .. } = self.results.win_rate(seat);
            let rate = format!("{:.2}% ({:.2} to {:.2})", mean * 100.0, low * 100.0, high * 100.0);
            wins = wins.row(&label, rate, Some(mean));
            let Estimate { mean, low, high, .. } = self.results.mean_score(seat);
            // One trial has no spread to measure.
            let interval =
                if is_one_trial { String::new() } else { format!(" ({low:.3} to {high:.3})") };
            scores = scores.row(label, format!("{mean:.3}{interval}"), None);
        }
        scores = scores.note("In brackets: 95% confidence intervals.");
        if self.plan.lineup.len() > MOST_ROWS {
            scores = scores.note("For the other players, add --json.");
        }
        if self.plan.lineup.len() > 1 { vec![wins, scores] } else { vec![scores] }
    }

    pub(super) fn object(&self, is_interrupted: bool) -> Value {
        let (Plan { rulebook, lineup, seed, .. }, results) = (self.plan, &self.results);
        let each =
            |figure: &dyn Fn(Seat) -> Value| Value::from_iter(Seat::all(lineup.len()).map(figure));
        let interval = |estimate: Estimate| json!([estimate.low, estimate.high]);
        json!({
            "game": rulebook.info().id,
            "edition": rulebook.edition_name(),
            "players": each(&|seat| lineup[seat.index()].name[..].into()),
            "levels": each(&|seat| lineup[seat.index()].level().map_or("exec", Level::name).into()),
            "games": results.games,
            "seconds": self.elapsed.as_secs_f64(),
            "wins": each(&|seat| results.wins(seat).into()),
            "mean_scores": each(&|seat| results.mean_score(seat).mean.into()),
            "win_rate_intervals": each(&|seat| interval(results.win_rate(seat))),
            "mean_score_intervals": each(&|seat| interval(results.mean_score(seat))),
            "seed": seed,
            "rotated": self.is_rotated,
            "interrupted": is_interrupted,
            "failure": self.failure.as_ref().map(|(player, cause)| json!({"player": player, "cause": cause})),
        })
    }
}
