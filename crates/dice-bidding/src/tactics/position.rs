//! The chance of each bid, for someone at a real table who has looked at their dice.

use dice_core::words::{self, percent};
use dice_core::{Chart, Face, Hand, OddsError, OddsQuery, OddsReport};
use serde::Serialize;

use super::chance::{Unseen, exactly};
use super::chart::quantities;
use crate::cups::MOST_DICE;
use crate::{Bid, describe_table, dice_on_table};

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
    #[serde(flatten)]
    bid: Bid,
    chance: f64,
    exact_chance: f64,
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

    /// The report for this hand: the chance of each bid that is in doubt, as the figure `bids` and
    /// as a chart for each set of faces that the hand supports alike. The charts give the chance of
    /// being exactly right too, if that can be `called_exact`.
    pub fn report(self, wild: Option<Face>, called_exact: bool) -> OddsReport {
        let table = describe_table(self.dice, wild);
        let report = OddsReport::default().figure("dice", self.dice).figure("hand", self.hand);
        let mut report =
            self.with_limits(report, "bids", &format!("Holding {}, of {table}", self.hand), wild);

        let kind = |face: Face| (Some(face) != wild, self.own(face, wild));
        let mut faces = Face::ALL;
        faces.sort_by_key(|&face| std::cmp::Reverse(kind(face)));
        for alike in faces.chunk_by(|&a, &b| kind(a) == kind(b)) {
            let names: Vec<_> = alike.iter().map(|face| face.plural()).collect();
            let (names, own) = (words::series(&names, "or"), self.own(alike[0], wild));
            let mut chart = Chart::new(format!("A bid on {names}, with {own} in your hand"));
            for row in self.bids(alike[0], wild).filter(|row| row.chance >= 0.005) {
                let exact =
                    called_exact.then(|| format!(" ({} exactly)", percent(row.exact_chance)));
                let value = percent(row.chance) + &exact.unwrap_or_default();
                let label = format!("At least {}", words::digits(row.bid.quantity));
                chart = chart.row(label, value, Some(row.chance));
            }
            report = report.chart(chart);
        }
        report
    }

    /// Adds a chart of the highest bid on each face that is at least even, whose title starts with
    /// `heading`, and the chances of the bids as the figure `key`.
    pub fn with_limits(
        self,
        report: OddsReport,
        key: &str,
        heading: &str,
        wild: Option<Face>,
    ) -> OddsReport {
        let mut chart = Chart::new(format!("{heading}: the highest bids that are likely"));
        for face in Face::ALL {
            let unseen = self.unseen(face, wild);
            // The median of a binomial distribution is within one of its mean.
            let above = self.own(face, wild) + unseen.mean() as u32 + 1;
            let mut bids = (1..=above).rev().map(|quantity| Bid { quantity, face });
            let likely = bids.find(|&bid| self.chance(bid, wild) >= 0.5);
            chart = match likely {
                Some(bid) => chart.chance(words::capital(&bid.to_string()), self.chance(bid, wild)),
                None => chart.row(format!("No bid on {}", face.plural()), "", None),
            };
        }
        let bids: Vec<_> = Face::ALL.into_iter().flat_map(|face| self.bids(face, wild)).collect();
        report.chart(chart).figure(key, bids)
    }

    /// Up to twenty bids on `face` that the hand leaves in doubt.
    fn bids(self, face: Face, wild: Option<Face>) -> impl Iterator<Item = BidChance> {
        quantities(self.dice - self.hand.len(), self.unseen(face, wild)).map(move |needed| {
            let bid = Bid { quantity: self.own(face, wild) + needed, face };
            let chance = |bid| self.chance(bid, wild);
            BidChance { bid, chance: chance(bid), exact_chance: exactly(bid, chance) }
        })
    }

    fn chance(self, bid: Bid, wild: Option<Face>) -> f64 {
        self.unseen(bid.face, wild).at_least(bid.quantity.saturating_sub(self.own(bid.face, wild)))
    }

    fn own(self, face: Face, wild: Option<Face>) -> u32 {
        Bid { quantity: 1, face }.count_in(self.hand, wild)
    }

    fn unseen(self, face: Face, wild: Option<Face>) -> Unseen {
        Unseen::new(self.dice - self.hand.len(), face, wild)
    }
}
