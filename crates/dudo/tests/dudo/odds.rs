//! The chances of the bids in the first round.

use dice_core::{Odds, OddsQuery, Setup, Unattended};
use dudo::{Dudo, Rules};

#[test]
fn ones_count_for_every_face_but_only_once_for_themselves() {
    let report =
        Dudo::odds(&Rules::default(), &OddsQuery::new(Setup::new(2)), &Unattended).unwrap();
    for (key, miss) in [("bid_chance", 4.0_f64 / 6.0), ("wild_bid_chance", 5.0 / 6.0)] {
        let chance =
            |quantity: usize| report.figures[key][quantity - 1]["chance"].as_f64().unwrap();
        assert!((chance(1) - (1.0 - miss.powi(10))).abs() < 1e-12);
        assert!((chance(10) - (1.0 - miss).powi(10)).abs() < 1e-12);
    }
    assert!(report.charts[1].notes.concat().contains("dice simulate dudo"));
}
