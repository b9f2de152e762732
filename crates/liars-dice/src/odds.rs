//! Exact chances: of each bid at any table, and of winning a game for two.

use dice_bidding::solver::{Proof, Solution};
use dice_bidding::tactics::{self, Position};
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
        let position @ Position { dice, hand } = Position::of(query, rules.dice_per_player)?;
        if !hand.is_empty() {
            return Ok(position.report(rules.wild.face(), false));
        }
        let with_bids =
            |report, notes: &[&str]| tactics::bid_chances(report, dice, rules.wild.face(), notes);
        let unsolved = |reason| {
            let advice = "To measure who wins, run `dice simulate liars-dice`.";
            Ok(with_bids(OddsReport::default(), &[reason, advice]))
        };

        if query.dice.is_some() {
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
