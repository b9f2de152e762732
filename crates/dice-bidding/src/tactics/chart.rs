//! The chance of each bid, for someone who has seen no dice.

use dice_core::{Chart, Face, OddsReport, words};
use serde::Serialize;

use super::chance::Unseen;

/// The most rows in a chart.
const ROWS: u32 = 20;

#[derive(Serialize)]
struct BidChance {
    quantity: u32,
    chance: f64,
}

/// Adds the chance of each bid at a table of `dice` to a report: a chart that ends in `notes`, and
/// the figure `bid_chance`. With a wild face, bids on it get a chart and `wild_bid_chance`.
///
/// A large table gets twenty evenly spaced quantities, from nearly sure to nearly impossible.
pub fn bid_chances(
    report: OddsReport,
    dice: u32,
    wild: Option<Face>,
    notes: &[&str],
) -> OddsReport {
    let table = crate::describe_table(dice, wild);
    let others = wild.map_or(String::new(), |wild| format!(" but {}", wild.plural()));
    let plain = (Face::TWO, "bid_chance", format!("any face{others}"));
    let on_wild = wild.map(|wild| (wild, "wild_bid_chance", wild.plural().to_owned()));
    let last_key = on_wild.as_ref().unwrap_or(&plain).1;

    [plain].into_iter().chain(on_wild).fold(report, |report, (face, key, faces)| {
        let unseen = Unseen::new(dice, face, wild);
        let row = |quantity| BidChance { quantity, chance: unseen.at_least(quantity) };
        let rows: Vec<_> = quantities(dice, unseen).map(row).collect();
        let mut chart = Chart::new(format!("The chance of a bid on {faces} ({table})"));
        for row in &rows {
            chart = chart.chance(format!("At least {}", words::digits(row.quantity)), row.chance);
        }
        let notes = notes.iter().filter(|_| key == last_key);
        report.chart(notes.fold(chart, |chart, &note| chart.note(note))).figure(key, rows)
    })
}

pub(super) fn quantities(dice: u32, unseen: Unseen) -> impl Iterator<Item = u32> {
    let margin = 3.3 * unseen.deviation();
    let step = (2.0 * margin / f64::from(ROWS - 1)).ceil().max(1.0) as u32;
    let first = (unseen.mean().round() as u32).saturating_sub(step * (ROWS / 2 - 1)).max(1);
    (0..ROWS).map(move |row| first + row * step).take_while(move |&quantity| quantity <= dice)
}
