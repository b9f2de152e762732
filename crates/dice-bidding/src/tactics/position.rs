//! The chance of each bid, before the deal or with a hand that one has looked at.

use dice_core::words::{self, percent};
use dice_core::{Chart, Face, Hand, OddsError, OddsQuery, OddsReport};
use serde::Serialize;

use super::chance::Unseen;
use crate::cups::MOST_DICE;
use crate::{Bid, describe_table, dice_on_table};

/// The most rows in a chart.
const ROWS: u32 = 20;

/// The table that a question about odds describes.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// How many dice are on the table, the asker's included.
    pub dice: u32,
    /// The asker's own dice, which are none if they didn't say.
    pub hand: Hand,
}

#[derive(Serialize)]
struct BidChance {
    quantity: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    face: Option<Face>,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact_chance: Option<f64>,
}

impl Position {
    /// Reads a query. Unless it gives the number of dice, every other player holds `dice_each`.
    ///
    /// # Errors
    /// If no table could be like that.
    pub fn of(query: &OddsQuery, dice_each: u32) -> Result<Self, OddsError> {
        let hand = query.hand.unwrap_or_default();
        let lost = query.hand.map_or(0, |hand| dice_each.saturating_sub(hand.len()));
        let full = dice_on_table(query.setup.seats(), dice_each)?;
        let (dice, least) = (query.dice.unwrap_or(full - lost), hand.len().max(1) + 1);
        if hand.len() > dice_each {
            return Err(OddsError::Impossible(format!(
                "That hand has {} dice, and a player holds at most {dice_each}. If you play with more, \
                 change the house rule dice_per_player.",
                hand.len()
            )));
        } else if !(least..=MOST_DICE).contains(&dice) {
            return Err(OddsError::Impossible(format!(
                "The dice on the table include your own and at least one more: give a number from \
                 {least} to {}.",
                words::digits(MOST_DICE)
            )));
        }
        Ok(Self { dice, hand })
    }

    /// Adds a chart of the highest bid on each face that is at least even, whose title starts with
    /// `heading`, and the bids that the hand leaves in doubt as the figure `key`.
    pub fn likely_bids(
        self,
        report: OddsReport,
        key: &str,
        heading: &str,
        wild: Option<Face>,
    ) -> OddsReport {
        let mut chart = Chart::new(format!("{heading}: the highest bids that are likely"));
        let mut bids = Vec::new();
        for face in Face::ALL {
            let (own, unseen) =
                (Bid { quantity: 1, face }.count_in(self.hand, wild), self.unseen(face, wild));
            // The median of a binomial distribution is within one of its mean.
            let more = (0..=unseen.mean() as u32 + 1)
                .rfind(|&more| unseen.at_least(more) >= 0.5)
                .unwrap_or(0);
            chart = match own + more {
                0 => chart.row(format!("No bid on {}", face.plural()), "", None),
                quantity => {
                    let bid = words::capital(&words::of_face(quantity, face));
                    chart.chance(format!("{bid} (you hold {own})"), unseen.at_least(more))
                }
            };
            let on_face = |row: BidChance| BidChance {
                quantity: own + row.quantity,
                face: Some(face),
                ..row
            };
            bids.extend(self.rows(unseen, true).map(on_face));
        }
        report.chart(chart).figure("dice", self.dice).figure("hand", self.hand).figure(key, bids)
    }

    /// Adds a chart of the chance of each bid, and of its being exactly right if that can be
    /// `called_exact`. Bids on a wild face get a second chart, and `notes` go under the last. With
    /// no hand, they are also the figures `bid_chance` and `wild_bid_chance`.
    pub fn charts(
        self,
        mut report: OddsReport,
        wild: Option<Face>,
        called_exact: bool,
        notes: &[&str],
    ) -> OddsReport {
        let table = describe_table(self.dice, wild);
        let others = wild.map_or(String::new(), |wild| format!(" but {}", wild.plural()));
        let plain = (Face::TWO, "bid_chance", format!("any face{others}"));
        let on_wild = wild.map(|wild| (wild, "wild_bid_chance", wild.plural().to_owned()));
        let least = if self.hand.is_empty() { "At least" } else { "What you hold +" };
        for (face, key, faces) in [plain].into_iter().chain(on_wild) {
            let rows: Vec<_> = self.rows(self.unseen(face, wild), called_exact).collect();
            let mut chart = Chart::new(format!("The chance of a bid on {faces} ({table})"));
            for row in rows.iter().filter(|row| self.hand.is_empty() || row.chance >= 0.005) {
                let exact =
                    row.exact_chance.map(|exact| format!(", exactly {:>5}", percent(exact)));
                let value = percent(row.chance) + &exact.unwrap_or_default();
                chart = chart.row(
                    format!("{least} {}", words::digits(row.quantity)),
                    value,
                    Some(row.chance),
                );
            }
            report =
                if self.hand.is_empty() { report.figure(key, rows) } else { report }.chart(chart);
        }
        if let Some(last) = report.charts.last_mut() {
            last.notes.extend(notes.iter().map(|&note| note.to_owned()));
        }
        report
    }

    /// The chances of up to twenty evenly spaced counts, from nearly sure to nearly impossible.
    fn rows(self, unseen: Unseen, with_exact: bool) -> impl Iterator<Item = BidChance> {
        let margin = 3.3 * unseen.deviation();
        let step = (2.0 * margin / f64::from(ROWS - 1)).ceil().max(1.0) as u32;
        let first = (unseen.mean().round() as u32).saturating_sub(step * (ROWS / 2 - 1)).max(1);
        let quantities = (first..=self.dice - self.hand.len()).step_by(step as usize);
        quantities.take(ROWS as usize).map(move |quantity| {
            let chance = unseen.at_least(quantity);
            let exact_chance = with_exact.then(|| chance - unseen.at_least(quantity + 1));
            BidChance { quantity, face: None, chance, exact_chance }
        })
    }

    fn unseen(self, face: Face, wild: Option<Face>) -> Unseen {
        Unseen::new(self.dice - self.hand.len(), face, wild)
    }
}
