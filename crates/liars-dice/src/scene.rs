//! The game in words and pictures.

use dice_bidding as bidding;
use dice_core::{Describe, Line, Scene, Seat, say};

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

    fn narrate(event: &Event) -> Line {
        match event {
            Event::CallWon { seat } => say![*seat, " was right."].with_pause(),
            Event::Bidding(event) => event.narrate(),
        }
    }
}
