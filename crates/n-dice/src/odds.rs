//! Exact chances, by counting: they take no longer for a thousand dice than for three.

use dice_core::{Chart, Feat, Hand, Odds, OddsError, OddsQuery, OddsReport, Workshop, words};

use crate::scene::{name, parted};
use crate::{Bonus, NDice, Outcome, Rules};

impl Odds for NDice {
    fn odds(rules: &Rules, query: &OddsQuery, _: &dyn Workshop) -> Result<OddsReport, OddsError> {
        let mut question = rules.how_many_dice();
        question.range = 1..=Hand::LIMIT;
        let dice = query.setup.answer(&question)?;
        let expected = expected_points(dice, &rules.bonus);

        let in_figures = |points: f64| parted(&format!("{points:.3}"));
        let title = format!("A round with {}", words::count(dice, "die"));
        let row =
            |chart: Chart, (outcome, chance)| chart.chance(words::capital(name(outcome)), chance);
        let outcomes = chances(dice).into_iter().fold(Chart::new(title), row);

        let others = (rules.min_dice..=rules.max_dice).take(12);
        let others: Vec<_> = others.map(|n| (n, expected_points(n, &rules.bonus))).collect();
        let best = others.iter().map(|&(_, points)| points).fold(f64::MIN_POSITIVE, f64::max);
        let row = |chart: Chart, &(n, points): &(u32, f64)| {
            chart.row(words::count(n, "die"), in_figures(points), Some(points / best))
        };
        Ok(OddsReport::default()
            .chart(outcomes.note(format!("Expected points: {} a round.", in_figures(expected))))
            .chart(others.iter().fold(Chart::new("Expected points a round"), row))
            .figure("dice", dice)
            .figure("expected_points", expected)
            .figure("outcomes", std::collections::BTreeMap::from(chances(dice))))
    }

    fn feat(&self) -> Option<Feat> {
        let dice = self.dice.len() as u32;
        Some(Feat::new(
            words::count(dice, "die"),
            self.balance() as f64 / self.rounds() as f64,
            format!("{} over {}", parted(&self.average()), words::count(self.rounds(), "round")),
            self.par(),
        ))
    }
}

impl NDice {
    /// What a round of this game is worth on average.
    pub(crate) fn par(&self) -> f64 {
        expected_points(self.dice.len() as u32, &self.bonus)
    }
}

/// Turning every die over keeps its pattern, so within each pattern the sums average 3.5 a die:
/// halfway between all ones and all sixes.
fn expected_points(dice: u32, bonus: &Bonus) -> f64 {
    let worth = |(outcome, chance): (Outcome, f64)| {
        chance * f64::from(outcome.points(dice, bonus) + outcome.points(6 * dice, bonus)) / 2.0
    };
    chances(dice).into_iter().map(worth).sum()
}

fn chances(dice: u32) -> [(Outcome, f64); 5] {
    let n = f64::from(dice);
    let (all_but_one, runs, different) = match dice {
        1 => (0.0, 0.0, 0.0),
        2 => (30.0, 0.0, 0.0),
        3..=6 => {
            let runs = (7.0 - n) * f64::from((1..=dice).product::<u32>());
            (30.0 * n, runs, f64::from((7 - dice..=6).product::<u32>()) - runs)
        }
        _ => (30.0 * n, 0.0, 0.0),
    };
    let rolls = 6f64.powi(dice as i32);
    [
        (Outcome::AllSame, 6.0 / rolls),
        (Outcome::AllButOne, all_but_one / rolls),
        (Outcome::Run, runs / rolls),
        (Outcome::AllDifferent, different / rolls),
        (Outcome::Nothing, 1.0 - (6.0 + all_but_one + runs + different) / rolls),
    ]
}
