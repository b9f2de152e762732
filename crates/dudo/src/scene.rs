//! The game in words and pictures.

use dice_bidding as bidding;
use dice_core::{Describe, Line, Scene, Seat, say, words};
use serde_json::{Value, json};

use crate::game::Event;
use crate::{CalzaPrize, Dudo, View};

impl Describe for Dudo {
    fn scene(view: View<'_>) -> Scene {
        let round = view.public.round;
        if view.public.turn.is_none() {
            return Scene::new(format!("After {}", words::count(round, "round")));
        }
        let table = bidding::describe_table(view.dice(), view.wild());
        let palifico = if view.public.palifico { ", palifico" } else { "" };
        let hand = view.own.map(|(_, hand)| hand);
        bidding::scene(format!("Round {round}: {table}{palifico}"), hand, view.bids(), view.wild())
    }

    fn standing(view: View<'_>, seat: Seat) -> Line {
        match (view.held()[seat.index()], view.public.turn) {
            (0, Some(_)) => say!["out"],
            (held, Some(_)) => say![bidding::hidden(held)],
            (0, None) => {
                say![format!("out in round {}", words::digits(Self::tiebreak(view, seat)))]
            }
            (held, None) => say![format!("{} left", words::count(held, "die"))],
        }
    }

    fn tiebreak(view: View<'_>, seat: Seat) -> u64 {
        view.public.out_in_round[seat.index()].into()
    }

    fn data(view: View<'_>) -> Value {
        json!({
            "hand": view.hand(),
            "dice": view.dice(),
            "held": view.held(),
            "wild": view.wild(),
            "last_bid": view.last_bid(),
            "bids": view.bids(),
            "round": view.public.round,
            "palifico": view.public.palifico,
            "has_been_down_to_one": view.public.has_been_down_to_one,
            "earlier": view.public.earlier,
            "rules": view.rules(),
        })
    }

    fn summary(view: View<'_>) -> Option<Line> {
        let (round, left) =
            (view.public.round, words::count(view.held().iter().sum::<u32>(), "die"));
        Some(say![match view.public.turn {
            Some(_) => format!("Round {round}, with {left} on the table"),
            None => format!("Won with {left} left, after {}", words::count(round, "round")),
        }])
    }

    fn narrate(event: &Event) -> Line {
        match *event {
            Event::Round { round, dice, palifico, face } => {
                let line =
                    say![format!("Round {round}: {} on the table.", words::count(dice, "die"))];
                if !palifico {
                    return line;
                }
                let face = face.in_words();
                line.then(format!(" Palifico! Ones aren't wild, and {face}.")).strong()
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
            Event::ExactlyRight { seat, left, regained, prize: CalzaPrize::Regain } => {
                let gain = if regained { "regains a die and has" } else { "keeps all" };
                say!["Exactly right: ", seat, format!(" {gain} {left}.")].strong().with_pause()
            }
            Event::ExactlyRight { seat, .. } => say![seat, " is exactly right."].strong(),
            Event::Bidding(ref event) => event.narrate(),
        }
    }
}
