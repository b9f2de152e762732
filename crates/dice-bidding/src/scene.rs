//! A round of bidding in words and pictures.

use dice_core::{Die, Face, Hand, Line, Scene, Span, say, words};

use crate::{Bid, Placed};

/// A hand as it is shown, with the dice that count for `bid` marked.
pub fn show(hand: Hand, bid: Option<Bid>, wild: Option<Face>) -> Vec<Die> {
    let counts = |face| bid.is_some_and(|bid| bid.is_met_by(face, wild));
    // A showdown keeps one of these for each player, so it takes no more room than it needs.
    let mut dice = Vec::with_capacity(hand.len() as usize);
    dice.extend(hand.faces().map(|face| Die::new(face).marked(counts(face))));
    dice
}

/// The dice under a cup.
pub fn hidden(dice: u32) -> Vec<Die> {
    vec![Die::HIDDEN; dice as usize]
}

/// The middle of the table during the bidding: the viewer's hand, the bid to beat, the bids so far.
pub fn scene(heading: String, hand: Option<Hand>, bids: &[Placed], wild: Option<Face>) -> Scene {
    const BIDS_SHOWN: usize = 6;
    let last = bids.last();
    let dice = hand.map(|hand| show(hand, last.map(|last| last.bid), wild));
    let scene = Scene::new(heading).dice(dice.unwrap_or_default());
    let Some(last) = last else { return scene.note("No bid yet.") };
    let scene = scene.note(say![format!("Bid to beat: {}, by ", last.bid), last.seat].strong());
    if bids.len() == 1 {
        return scene;
    }
    let skipped = bids.len().saturating_sub(BIDS_SHOWN);
    let start = say!["Bids so far: ", if skipped > 0 { "..., " } else { "" }];
    let add = |line: Line, (index, placed): (usize, &Placed)| {
        let Bid { quantity, face } = placed.bid;
        let comma = if index > 0 { ", " } else { "" };
        line.then(comma).then(Span::SoMany(quantity, face)).then(" (").then(placed.seat).then(")")
    };
    scene.note(bids[skipped..].iter().enumerate().fold(start, add))
}

/// How many dice are in play and which are wild, for a heading: `10 dice, ones wild`.
pub fn describe_table(dice: u32, wild: Option<Face>) -> String {
    let wild = wild.map_or(String::new(), |face| format!(", {} wild", face.plural()));
    format!("{}{wild}", words::count(dice, "die"))
}
