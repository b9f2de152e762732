//! The chances of the bids in a round.

use dice_core::{Face, Odds, OddsError, OddsQuery, OddsReport, Setup, Unattended};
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

fn position(hand: &str, dice: u32) -> Result<OddsReport, OddsError> {
    let mut query = OddsQuery::new(Setup::new(2));
    query.hand = Some(Face::list(hand).unwrap().into_iter().collect());
    query.dice = Some(dice);
    Dudo::odds(&Rules::default(), &query, &Unattended)
}

#[test]
fn a_hand_at_a_real_table_has_its_own_odds() {
    let figures = position("1 5 5", 6).unwrap().figures;
    let chance = |key: &str, quantity: u32, face: u32, kind: &str| {
        let mut rows = figures[key].as_array().unwrap().iter();
        let row = rows.find(|row| row["quantity"] == quantity && row["face"] == face).unwrap();
        (row[kind].as_f64().unwrap() * 216.0).round()
    };
    // Out of the 216 rolls of the three unseen dice.
    assert_eq!(chance("bids", 4, 5, "chance"), 216.0 - 64.0);
    assert_eq!(chance("bids", 4, 5, "exact_chance"), 3.0 * 2.0 * 16.0);
    assert_eq!(chance("bids", 2, 1, "chance"), 216.0 - 125.0);
    assert_eq!(chance("palifico_bids", 4, 5, "chance"), 16.0);
}

#[test]
fn a_position_that_no_table_has_is_refused() {
    for (hand, dice) in [("1 5 5", 3), ("1 2 3 4 5 6", 12), ("1", u32::MAX)] {
        assert!(matches!(position(hand, dice), Err(OddsError::Impossible(_))), "{hand} of {dice}");
    }
}

#[test]
fn with_nothing_wild_every_face_has_one_chance_in_six() {
    let mut rules = Rules::default();
    rules.wild = dudo::Wild::None;
    let figures = Dudo::odds(&rules, &OddsQuery::new(Setup::new(2)), &Unattended).unwrap().figures;
    let chance = figures["bid_chance"][0]["chance"].as_f64().unwrap();
    assert!((chance - (1.0 - (5.0_f64 / 6.0).powi(10))).abs() < 1e-12);
    assert!(!figures.contains_key("wild_bid_chance"));
}
