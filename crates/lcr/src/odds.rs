//! Who wins, by seat.

use std::iter::repeat_n;

use dice_core::words::{count, digits};
use dice_core::{Chart, Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::solver::{MOST_SEATS, Solution, fits};
use crate::{Lcr, Rules};

/// A few seconds' worth.
const MOST_POSITIONS: f64 = 250_000.0;

impl Odds for Lcr {
    fn odds(
        rules: &Rules,
        query: &OddsQuery,
        shop: &dyn Workshop,
    ) -> Result<OddsReport, OddsError> {
        let seats = query.setup.seats();
        if !fits(rules, seats, MOST_POSITIONS) {
            return Err(OddsError::TooHard(format!(
                "{} players with {} each make too many positions: exact odds reach to \
                 {MOST_SEATS} players with 3 chips.",
                digits(seats as u64),
                count(rules.chips, "chip"),
            )));
        }
        let solution = Solution::new(rules, seats, shop)?;
        let chances = solution.chances(repeat_n(rules.chips, seats));
        let chart = Chart::of_seats(format!("Who wins, of {seats} players"), chances);
        Ok(OddsReport::default().chart(chart).figure("win_chance", chances))
    }
}
