//! Exact chances, from the best turn.

use dice_core::words::{count, digits};
use dice_core::{Chart, Odds, OddsError, OddsQuery, OddsReport, Workshop};

use crate::plan::Rolls;
use crate::rules::DICE;
use crate::{Farkle, Rules};

impl Odds for Farkle {
    fn odds(rules: &Rules, _: &OddsQuery, _: &dyn Workshop) -> Result<OddsReport, OddsError> {
        let rolls = Rolls::new(rules);
        if !rolls.is_exact() {
            let reason = "These scores make too many different stakes to solve a turn exactly.";
            return Err(OddsError::TooHard(reason.into()));
        }
        let plan = rolls.for_points(0);
        let opened = plan.worth(0, DICE);
        let unopened = rolls.for_points(rules.opening.into()).worth(0, DICE);

        let mut risks = Chart::new("The chance that nothing scores");
        let mut banking = Chart::new("The best turn, by the dice left to roll");
        for dice in 1..=DICE {
            risks = risks.chance(count(dice, "die"), rolls.risk(dice));
            let mut stakes = (1..).map(|units| units * rolls.unit());
            let least = stakes.find(|&stake| plan.banks(stake, dice)).unwrap_or_default();
            banking =
                banking.row(count(dice, "die"), format!("bank {} or more", digits(least)), None);
        }
        let banking = banking.note(format!(
            "The best turn makes {opened:.2} points on average, or {unopened:.2} for a player \
             who has yet to bank."
        ));
        Ok(OddsReport::default()
            .chart(risks)
            .chart(banking)
            .figure("expected_points", opened)
            .figure("expected_points_unopened", unopened)
            .figure("farkle_chance", (1..=DICE).map(|dice| rolls.risk(dice)).collect::<Vec<_>>()))
    }
}
