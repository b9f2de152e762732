//! What a card comes to with best play.

use dice_core::words::{digits, percent};
use dice_core::{Chart, Odds, OddsError, OddsQuery, OddsReport, Workshop};
use serde_json::json;

use crate::solver::Solution;
use crate::{Rules, Yatzy};

/// The most rows that the spread of scores takes, with one for each tail.
const MOST_ROWS: u32 = 14;

impl Odds for Yatzy {
    fn odds(rules: &Rules, _: &OddsQuery, shop: &dyn Workshop) -> Result<OddsReport, OddsError> {
        let solution = Solution::solve(rules, &|done| shop.progress(done / 2.0))?;
        let census = solution.census(&|done| shop.progress(0.5 + done / 2.0))?;
        let (expected, scores) = (solution.expected_score(), &census.scores);

        let card = Chart::new("One card, played for points")
            .row("Expected score", format!("{expected:.4}"), None)
            .chance(format!("Upper total of {}", rules.upper_goal), census.upper_bonus)
            .chance("Five alike", census.five_alike);
        let (bands, median) = (bands(scores), scores[scores.len() / 2]);
        let tallest = bands.iter().map(|band| band.share).fold(0.0, f64::max);
        let row = |chart: Chart, band: &Band| {
            chart.row(band.label(), percent(band.share), Some(band.share / tallest))
        };
        let spread = bands.iter().fold(Chart::new("The spread of scores"), row).note(format!(
            "The spread is that of {} sample games. Half of them scored {} or more.",
            digits(scores.len() as u64),
            digits(median),
        ));
        let figure = |band: &Band| json!({"from": band.from, "to": band.to, "share": band.share});
        Ok(OddsReport::default()
            .chart(card)
            .chart(spread)
            .figure("expected_points", expected)
            .figure("bonus_chance", census.upper_bonus)
            .figure("five_alike_chance", census.five_alike)
            .figure("median", median)
            .figure("spread", Vec::from_iter(bands.iter().map(figure))))
    }
}

/// The scores from one to another, or with no upper end.
struct Band {
    from: u32,
    to: Option<u32>,
    share: f64,
}

impl Band {
    fn label(&self) -> String {
        match (self.from, self.to) {
            (from, None) => format!("{} or more", digits(from)),
            (0, Some(to)) => format!("Under {}", digits(to + 1)),
            (from, Some(to)) => format!("{} to {}", digits(from), digits(to)),
        }
    }
}

/// Sorted scores in bands of a round width. The outer bands take in the rarest.
fn bands(scores: &[u32]) -> Vec<Band> {
    let (low, high) = (scores[scores.len() / 200], scores[scores.len() - scores.len() / 200]);
    let mut widths = [10, 20, 25, 50, 100, 200, 250, 500, 1000].into_iter();
    let width = widths.find(|width| high / width - low / width < MOST_ROWS).unwrap_or(2000);
    let below = |score| scores.partition_point(|&other| other < score);
    let band = |step: u32| {
        let from = if step == low / width { 0 } else { step * width };
        let to = (step < high / width).then(|| (step + 1) * width - 1);
        let games = to.map_or(scores.len(), |to| below(to + 1)) - below(from);
        Band { from, to, share: games as f64 / scores.len() as f64 }
    };
    (low / width..=high / width).map(band).collect()
}
