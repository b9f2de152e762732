//! The game in words and pictures.

use dice_bidding::{self as bidding, Placed};
use dice_core::{Describe, Line, Scene, Seat, say};
use serde_json::{Value, json};

use crate::game::Event;
use crate::{LiarsDice, View};

impl Describe for LiarsDice {
    fn scene(view: View<'_>) -> Scene {
        let wild = view.rules.wild.face();
        let heading = bidding::describe_table(view.dice, wild);
        match view.shown {
            Some(_) => Scene::new(heading),
            None => bidding::scene(heading, view.own.map(|(_, hand)| hand), view.bids, wild),
        }
    }

    fn standing(view: View<'_>, seat: Seat) -> Line {
        say![match view.shown {
            Some(hands) => {
                bidding::show(hands[seat.index()], view.last_bid(), view.rules.wild.face())
            }
            None => bidding::hidden(view.rules.dice_per_player),
        }]
    }

    fn data(view: View<'_>) -> Value {
        json!({
            "hand": view.hand(),
            "dice": view.dice,
            "held": vec![view.rules.dice_per_player; view.seats],
            "wild": view.rules.wild.face(),
            "last_bid": view.last_bid(),
            "bids": view.bids,
            "rules": view.rules,
        })
    }

    fn summary(view: View<'_>) -> Option<Line> {
        let Some(&Placed { seat, bid }) = view.bids.last() else { return Some(say!["No bid yet"]) };
        let Some(hands) = view.shown else { return Some(say![seat, format!(" has bid {bid}")]) };
        let count: u32 = hands.iter().map(|&hand| bid.count_in(hand, view.rules.wild.face())).sum();
        let verdict = if count >= bid.quantity { "held" } else { "was a lie" };
        Some(say![seat, format!("'s bid of {bid} {verdict}")])
    }

    fn narrate(event: &Event) -> Line {
        match event {
            Event::CallWon { seat } => say![*seat, " was right."].with_pause(),
            Event::Bidding(event) => event.narrate(),
        }
    }
}
