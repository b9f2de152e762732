//! Exact chances: those of the bids in the first round.

use dice_bidding::{self as bidding, tactics};
use dice_core::{Face, Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::{Dudo, Rules};

impl Odds for Dudo {
    fn odds(rules: &Rules, query: &OddsQuery, _: &dyn Workshop) -> Result<OddsReport, OddsError> {
        query.setup.check::<Self>(rules)?;
        let dice = bidding::dice_on_table(query.setup.seats(), rules.dice_per_player)?;
        let note = "Who wins a match can only be measured: run `dice simulate dudo`.";
        Ok(tactics::bid_chances(OddsReport::default(), dice, Some(Face::ONE), &[note]))
    }
}
