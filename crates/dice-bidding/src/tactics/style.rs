//! The ways in which a rival may play. Read forwards, a style predicts a move; read backwards, it
//! says what a move tells of the hand.

use dice_core::Face;

use super::hands::Support;
use super::spread::Spread;
use crate::{Bid, Raises};

/// A way to play.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How likely a stranger is to play this way.
    pub(super) prior: f32,
    /// How far they take the last bidder at their word, from 0 to 1.
    pub(super) trust: f32,
    /// The chance of a bid at which they are as likely to call it as not.
    threshold: f32,
    /// How quickly they go from calling to not calling, around that chance.
    firmness: f32,
    /// How strongly they prefer the likelier raise.
    care: f32,
    /// How often they bid a face regardless of their hand.
    bluffs: f32,
    /// How often they bid some quantity other than their usual one.
    jumps: f32,
    /// Whether their usual quantity is all that they hold, when that is above the lowest raise.
    shows_hand: bool,
}

/// Something for each of [`Style::ALL`].
pub(super) type ByStyle<T> = [T; 3];

/// How often anyone does the last thing expected, so that no move rules a hand or a style out.
const SLIP: f32 = 0.02;

impl Style {
    /// Goes by their own dice, and bids what they have.
    pub(super) const LITERAL: Self = Self {
        prior: 0.125,
        trust: 0.0,
        threshold: 0.5,
        firmness: 10.0,
        care: 6.0,
        bluffs: 0.02,
        jumps: 0.05,
        shows_hand: true,
    };

    /// Takes others to be literal, and makes the bid that is likeliest if they are.
    const TRUSTING: Self = Self {
        prior: 0.125,
        trust: 0.97,
        threshold: 0.45,
        firmness: 3.0,
        care: 4.0,
        bluffs: 0.04,
        jumps: 0.05,
        shows_hand: false,
    };

    /// Believes little and gives little away. It is fitted to the solved game for two, and is the
    /// safe guess about a stranger.
    const GUARDED: Self = Self {
        prior: 0.75,
        trust: 0.15,
        threshold: 0.53,
        firmness: 2.7,
        care: 0.3,
        bluffs: 0.35,
        jumps: 0.65,
        shows_hand: false,
    };

    pub(super) const ALL: ByStyle<Self> = [Self::LITERAL, Self::TRUSTING, Self::GUARDED];
}

/// How a rival of one style answers one bid, with any hand that they may hold.
pub(super) struct Forecast {
    style: Style,
    dice: u32,
    last: Option<Bid>,
    /// The lowest raise on each face.
    lowest: [Option<Bid>; 6],
    /// By face, the chance that they see of the others' dice reaching each count.
    outlook: [Spread; 6],
    /// By face and by how many of their dice count for it, how much they like the lowest raise.
    appeals: [Spread; 6],
    /// By how many of their dice count for the last bid, the chance that they let it pass.
    passes: Spread,
    /// The chance of a bluff on each face.
    bluffs: [f32; 6],
}

impl Forecast {
    /// The forecast for a rival who holds `dice`, and believes `others` of everyone else's.
    pub(super) fn new(
        style: Style,
        dice: u32,
        others: &[Spread; 6],
        last: Option<Bid>,
        raises: Raises,
    ) -> Self {
        let mut lowest = [None; 6];
        raises.lowest().for_each(|bid| lowest[bid.face.index()] = Some(bid));
        let faces = raises.lowest().count();
        let outlook = others.each_ref().map(Spread::tails);
        let appeal = |bid: Bid, own: u32| {
            let chance = seen_chance(&outlook, bid, own);
            let spare = if style.shows_hand { own.saturating_sub(bid.quantity) } else { 0 };
            ((chance + 0.01) / (1.01 - chance) * (1 + spare) as f32).powf(style.care)
        };
        let passes = |own| match last {
            _ if faces == 0 => 0.0,
            Some(last) => {
                let margin = seen_chance(&outlook, last, own) - style.threshold;
                (0.5 + style.firmness * margin).clamp(SLIP, 1.0 - SLIP)
            }
            None => 1.0,
        };
        Self {
            appeals: lowest
                .map(|bid| Spread::from_fn(dice, |own| bid.map_or(0.0, |bid| appeal(bid, own)))),
            passes: Spread::from_fn(dice, passes),
            bluffs: lowest.map(|bid| bid.map_or(0.0, |_| style.bluffs / faces as f32)),
            style,
            dice,
            last,
            lowest,
            outlook,
        }
    }

    /// The chance that they let the last bid pass, if `own` of their dice count for it.
    pub(super) fn passes(&self, own: u32) -> f32 {
        self.passes.get(own)
    }

    /// The chance that they call.
    pub(super) fn calls(&self, hand: Support) -> f32 {
        1.0 - self.passes(hand[self.last.map_or(Face::ONE, |last| last.face).index()].into())
    }

    /// The chance that they raise on each face.
    #[inline]
    pub(super) fn raises(&self, hand: Support) -> [f32; 6] {
        let appeals: [f32; 6] =
            std::array::from_fn(|face| self.appeals[face].get(hand[face].into()));
        let honest = (1.0 - self.style.bluffs) / appeals.iter().sum::<f32>().max(1e-30);
        let passes = 1.0 - self.calls(hand);
        std::array::from_fn(|face| passes * (appeals[face] * honest + self.bluffs[face]))
    }

    /// The chance, for any hand, that they make exactly `bid`.
    pub(super) fn bids(&self, bid: Bid) -> impl Fn(Support) -> f32 {
        let (face, style) = (bid.face.index(), self.style);
        let lowest = self.lowest[face].map_or(0, |lowest| lowest.quantity);
        let quantities = Spread::from_fn(self.dice, |own| {
            let usual = if style.shows_hand { lowest.max(own) } else { lowest };
            // A jump lands on one of about three quantities, and seldom on an unlikely one.
            let jump = (seen_chance(&self.outlook, bid, own) + SLIP) / 3.0;
            (1.0 - style.jumps) * f32::from(bid.quantity == usual) + style.jumps * jump
        });
        move |hand| self.raises(hand)[face] * quantities.get(hand[face].into())
    }
}

/// The chance of `bid` as a rival sees it, if `own` of their dice count for it.
fn seen_chance(outlook: &[Spread; 6], bid: Bid, own: u32) -> f32 {
    outlook[bid.face.index()].get(bid.quantity.saturating_sub(own)).min(1.0)
}
