//! The game in words and pictures.

use dice_bidding as bidding;
use dice_core::{Describe, Line, Scene, Seat, say, words};

use crate::game::Event;
use crate::{Dudo, View};

const PALIFICO: &str = "Palifico! Ones aren't wild, and the face can't change.";

impl Describe for Dudo {
    fn scene(view: View<'_>) -> Scene {
        let round = view.public.round;
        if view.public.turn.is_none() {
            return Scene::new(format!("After {}", words::count(round, "round")));
        }
        let heading =
            format!("Round {round}: {}", bidding::describe_table(view.dice(), view.wild()));
        let scene =
            bidding::scene(heading, view.own.map(|(_, hand)| hand), view.bids(), view.wild());
        if view.public.palifico { scene.note(say![PALIFICO].strong()) } else { scene }
    }

    fn standing(view: View<'_>, seat: Seat) -> Line {
        match view.held()[seat.index()] {
            0 => say!["out"],
            held => say![bidding::hidden(held)],
        }
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Round { round, dice, palifico } => {
                let line =
                    say![format!("Round {round}: {} on the table.", words::count(dice, "die"))];
                if palifico { line.then(" ").then(PALIFICO).strong() } else { line }
            }
            Event::Exact { seat, bidder, bid } => {
                say![seat, " calls ", bidder, format!("'s {bid} exactly right!")].strong()
            }
            Event::DieLost { seat, left, exact } => {
                let loss = match left {
                    0 => " loses their last die and is out.".to_owned(),
                    _ => format!(" loses a die and has {left} left."),
                };
                say![if exact { "Not exact: " } else { "" }, seat, loss].strong().with_pause()
            }
            Event::ExactlyRight { seat, left, regained } => {
                let gain = if regained { "regains a die and has" } else { "keeps all" };
                say!["Exactly right: ", seat, format!(" {gain} {left}.")].strong().with_pause()
            }
            Event::Bidding(ref event) => event.narrate(),
        }
    }
}
