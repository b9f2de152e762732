//! Many finished games, summed up. These types are the keys of `dice history --json`.

mod bests;
mod progress;
mod records;

use dice_core::words::{self, count, digits, percent};
use dice_core::{Chart, Face};
use serde::Serialize;

use crate::Past;

/// What some finished games come to.
#[derive(Debug, Serialize)]
pub struct History {
    /// The games, latest first.
    pub games: Vec<Past>,
    /// By player and game. Those who have played most come first.
    records: Vec<records::Record>,
    totals: Vec<records::Total>,
    progress: Vec<progress::Progress>,
    bests: Vec<bests::Best>,
    /// How often each face came up in the games whose dice the program left to chance, ones first.
    faces: [u64; 6],
}

impl History {
    /// Sums up `games`. With `only`, it keeps to the records and progress of those players.
    pub fn new(mut games: Vec<Past>, only: Option<&[String]>) -> Self {
        let is_wanted = |name: &str| {
            only.is_none_or(|names| names.iter().any(|it| words::fold(it) == words::fold(name)))
        };
        games.sort_by(|a, b| (b.time, &b.file).cmp(&(a.time, &a.file)));
        let counted = || games.iter().filter(|game| game.counts);
        let records = records::of(counted(), is_wanted);
        Self {
            totals: records::totals(&records),
            records,
            progress: progress::of(games.iter().rev(), is_wanted),
            bests: bests::of(counted()),
            faces: std::array::from_fn(|face| counted().map(|game| game.faces[face]).sum()),
            games,
        }
    }

    /// All but the list of games, as charts.
    pub fn charts(&self) -> Vec<Chart> {
        let mut charts =
            vec![records::chart_of_totals(&self.totals), records::chart(&self.records)];
        charts.extend(progress::charts(&self.progress));
        charts.extend([bests::chart(&self.bests), self.chart_of_faces()]);
        charts.retain(|chart| !chart.rows.is_empty());
        charts
    }

    fn chart_of_faces(&self) -> Chart {
        let (all, most) =
            (self.faces.iter().sum::<u64>(), self.faces.into_iter().fold(0, u64::max));
        let mut chart = Chart::new(format!("The faces of {} rolled", count(all, "die")));
        for (face, times) in Face::ALL.into_iter().zip(self.faces).filter(|_| all > 0) {
            let value = format!("{} ({})", digits(times), percent(times as f64 / all as f64));
            chart = chart.row(face.plural(), value, Some(times as f64 / most as f64));
        }
        // Two standard deviations of a binomial count.
        let (mean, spread) = (all as f64 / 6.0, 2.0 * (all as f64 * 5.0 / 36.0).sqrt());
        let [low, high] = [mean - spread, mean + spread].map(|bound| digits(bound.round() as u64));
        chart.note(format!(
            "With fair dice, a face comes up {low} to {high} times in about 19 cases of 20."
        ))
    }
}
