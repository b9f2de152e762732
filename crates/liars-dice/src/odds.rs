//! Exact chances: of each bid at any table, and of winning a game for two.

use dice_bidding::solver::{Proof, Solution};
use dice_bidding::tactics::Position;
use dice_core::{Chart, Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::round::duel;
use crate::{LiarsDice, Rules};

impl Odds for LiarsDice {
    fn odds(
        rules: &Rules,
        query: &OddsQuery,
        shop: &dyn Workshop,
    ) -> Result<OddsReport, OddsError> {
        query.setup.check::<Self>(rules)?;
        let (position, wild) = (Position::of(query, rules.dice_per_player)?, rules.wild.face());
        let with_bids = |report, notes: &[&str]| position.charts(report, wild, false, notes);
        let unsolved = |reason| {
            let advice = "To measure who wins, run `dice simulate liars-dice`.";
            Ok(with_bids(OddsReport::default(), &[reason, advice]))
        };

        if !position.hand.is_empty() {
            let heading = format!("Holding {}", position.hand);
            return Ok(with_bids(
                position.likely_bids(OddsReport::default(), "bids", &heading, wild),
                &[],
            ));
        } else if query.dice.is_some() {
            return Ok(with_bids(OddsReport::default(), &[]));
        } else if query.setup.seats() > 2 {
            return unsolved("Only the game for two can be solved.");
        }
        let Some(finest) = duel(rules).finest_exploitability() else {
            return unsolved("With these rules, even the game for two is too large to solve.");
        };
        match Solution::solve(&duel(rules), query.exploitability, shop)? {
            Some((_, proof)) => Ok(with_bids(win_chances(proof), &[])),
            None => Err(OddsError::TooHard(format!(
                "That exploitability is out of reach: with these rules, ask for {finest} or more."
            ))),
        }
    }
}

fn win_chances(Proof { value, exploitability }: Proof) -> OddsReport {
    let win_chance = [(1.0 + value) / 2.0, (1.0 - value) / 2.0];
    let chart = Chart::of_seats("Who wins, with best play on both sides", &win_chance).note(format!(
        "These are right to within {:.4} percentage points: the solution's distance from perfect \
         play, or exploitability, is {exploitability:.6}.",
        50.0 * exploitability
    ));
    OddsReport::default()
        .chart(chart)
        .figure("win_chance", win_chance)
        .figure("exploitability", exploitability)
}
