//! Exact chances: those of the bids in a round.

use dice_bidding::tactics::{self, Position};
use dice_core::{Face, Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::{Dudo, Rules};

impl Odds for Dudo {
    fn odds(rules: &Rules, query: &OddsQuery, _: &dyn Workshop) -> Result<OddsReport, OddsError> {
        query.setup.check::<Self>(rules)?;
        let position = Position::of(query, rules.dice_per_player)?;
        if position.hand.is_empty() {
            let note = "Who wins a match can only be measured: run `dice simulate dudo`.";
            return Ok(tactics::bid_chances(
                OddsReport::default(),
                position.dice,
                Some(Face::ONE),
                &[note],
            ));
        }
        let report = position.report(Some(Face::ONE), rules.calza);
        // A palifico round takes two rivals, of whom a mere number of dice says little.
        let others = position.dice - position.hand.len();
        let may_be_palifico =
            rules.palifico && others >= 2 && (query.dice.is_some() || query.setup.seats() > 2);
        Ok(match may_be_palifico {
            true => position.with_limits(report, "palifico_bids", "In a palifico round", None),
            false => report,
        })
    }
}
