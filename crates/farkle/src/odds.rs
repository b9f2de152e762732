//! The risks of a turn, when to bank, and who wins.

use std::sync::Arc;

use dice_core::words::{count, digits};
use dice_core::{Chart, Interrupted, Odds, OddsError, OddsQuery, OddsReport, Workshop};
use serde_json::json;

use crate::duel::Solver;
use crate::expert::{Field, Forecast, MOST_PLAYERS};
use crate::game::Player;
use crate::rules::DICE;
use crate::turn::{Plan, Rolls};
use crate::{Farkle, Rules};

/// The most stakes for which a turn is solved exactly.
const MOST_STAKES: u64 = 200_000;

impl Odds for Farkle {
    fn odds(
        rules: &Rules,
        query: &OddsQuery,
        shop: &dyn Workshop,
    ) -> Result<OddsReport, OddsError> {
        let report = of_a_turn(rules, shop)?;
        Ok(match query.setup.seats() {
            seats @ 2..=MOST_PLAYERS => of_a_game(report, rules, seats, shop)?,
            _ => report,
        })
    }
}

fn of_a_turn(rules: &Rules, workshop: &dyn Workshop) -> Result<OddsReport, OddsError> {
    let rolls = Arc::new(Rolls::new(rules, MOST_STAKES));
    if !rolls.is_exact {
        let reason = "These scores make too many different stakes to solve a turn exactly.";
        return Err(OddsError::TooHard(reason.into()));
    }
    let plan = |has_opened, penalty: u32| {
        workshop.progress(0.0)?;
        Ok::<_, Interrupted>(Plan::for_points(&rolls, rules.least_bank(has_opened), penalty.into()))
    };
    let banking = |title, plan: &Plan| {
        (1..=DICE).zip(plan.thresholds()).fold(Chart::new(title), |chart, (dice, least)| {
            chart.row(count(dice, "die"), format!("bank {} or more", digits(least)), None)
        })
    };
    let risks = (1..=DICE).fold(Chart::new("The chance that nothing scores"), |chart, dice| {
        chart.chance(count(dice, "die"), rolls.risk(dice))
    });
    let (best, unopened) = (plan(true, 0)?, plan(false, 0)?.opening());
    let opened = best.opening();
    let best = banking("The best turn, by the dice left to roll", &best).note(format!(
        "The best turn makes {opened:.2} points on average, or {unopened:.2} for a player who has \
         yet to bank."
    ));
    let mut report = OddsReport::default().chart(risks).chart(best);
    if rules.three_farkles > 0 {
        let title = "The best turn after two farkles in a row";
        report = report.chart(banking(title, &plan(true, rules.three_farkles)?));
    }
    Ok(report
        .figure("expected_points", opened)
        .figure("expected_points_unopened", unopened)
        .figure("farkle_chance", Vec::from_iter((1..=DICE).map(|dice| rolls.risk(dice)))))
}

fn of_a_game(
    report: OddsReport,
    rules: &Rules,
    seats: usize,
    workshop: &dyn Workshop,
) -> Result<OddsReport, Interrupted> {
    let mut forecast = Forecast::new(rules);
    let solver = Solver::new(rules, &forecast.rolls, &forecast.chase, Solver::PATIENT);
    forecast.duel = solver.filter(|_| seats == 2).map(|it| it.solve(workshop)).transpose()?;
    // The game starts as if the last seat had just ended a turn.
    let mut chances = forecast.chances(&Field::with_totals(&vec![0; seats]), Player::default());
    chances.rotate_left(1);
    if forecast.duel.is_none() {
        let why = match seats {
            2 if rules.three_farkles > 0 => "The game isn't solved with three_farkles.",
            2 => "These rules are too large to solve.",
            _ => "Only the game for two is solved.",
        };
        let chart = Chart::of_seats("Who wins: an estimate", &chances).note(why);
        return Ok(report
            .chart(chart)
            .figure("exact", false)
            .figure("estimated_win_chance", chances));
    }
    let chart = Chart::of_seats("Who wins, with best play on both sides", &chances);
    let report = report.chart(chart).figure("exact", true).figure("win_chance", chances);
    Ok(by_lead(report, &Arc::new(forecast)))
}

/// Adds when to bank at totals that lie evenly about half the goal.
fn by_lead(report: OddsReport, forecast: &Arc<Forecast>) -> OddsReport {
    let columns = |cells: [u64; 6]| cells.map(|cell| format!("{:>6}", digits(cell))).join(" ");
    let (goal, unit) = (u64::from(forecast.rules.goal), forecast.rolls.unit);
    let total = |twentieths: u64| goal * twentieths / 20 / unit * unit;
    let mut standings =
        [4, 6, 8, 9, 10, 11, 12, 14, 16].map(|n| [total(n), total(20 - n)]).to_vec();
    standings.dedup();

    let mut chart = Chart::new("The least stake to bank, playing to win")
        .row("Dice left to roll", columns([1, 2, 3, 4, 5, 6]), None)
        .note(format!(
            "The two totals lie evenly about {}. Near the goal, it can pay to roll on.",
            digits(total(10))
        ));
    let mut figures = Vec::new();
    for totals @ [mine, theirs] in standings {
        let stakes = forecast.plan(&Field::with_totals(&totals)).thresholds();
        let lead = match digits(mine.abs_diff(theirs)) {
            _ if mine == theirs => "Level".to_owned(),
            gap => format!("{gap} {}", if mine > theirs { "ahead" } else { "behind" }),
        };
        chart = chart.row(lead, columns(stakes), None);
        figures.push(json!({"totals": totals, "stakes": stakes}));
    }
    report.chart(chart).figure("bank_at", figures)
}
