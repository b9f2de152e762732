//! Exact chances: those of the bids in a round.

use dice_bidding::tactics::Position;
use dice_core::{Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::{Dudo, Rules};

impl Odds for Dudo {
    fn odds(rules: &Rules, query: &OddsQuery, _: &dyn Workshop) -> Result<OddsReport, OddsError> {
        query.setup.check::<Self>(rules)?;
        let (position, wild) =
            (Position::of(query, rules.dice_per_player)?, rules.wild_face(false));
        if position.hand.is_empty() {
            let note = "Who wins a match can only be measured: run `dice simulate dudo`.";
            return Ok(position.charts(OddsReport::default(), wild, rules.calza, &[note]));
        }
        let heading = format!("Holding {}", position.hand);
        let report = position.likely_bids(OddsReport::default(), "bids", &heading, wild);
        let report = position.charts(report, wild, rules.calza, &[]);
        // A palifico round takes two rivals, and a count of the dice doesn't say how many there are.
        let rivals =
            query.dice.map_or(query.setup.seats() as u32 - 1, |dice| dice - position.hand.len());
        Ok(match rules.palifico && wild.is_some() && rivals >= 2 {
            true => position.likely_bids(report, "palifico_bids", "In a palifico round", None),
            false => report,
        })
    }
}
