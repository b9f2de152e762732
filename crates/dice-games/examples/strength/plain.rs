//! Whether simple programs find the expert hardest, in Dudo and its editions.

use dice_core::{Bot, Face, Level, Rng, Rulebook, Strategy, Unattended};
use dudo::{Bid, Dudo, Move, View};

use crate::{Outcome, figure, name, share, typed};

/// A program that goes by its own dice.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Plain {
    /// Plays as `docs/mybot.py` does.
    Mybot,
    /// Adds one to the last bid, and calls when that is a whole die more than it expects.
    Follower,
    /// Goes straight to what it expects of its best face, and calls any bid above what it expects.
    Leaper,
}

impl Strategy<Dudo> for Plain {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        let expected = |face: Face| {
            let sides = if view.wild().is_some_and(|wild| wild != face) { 2.0 } else { 1.0 };
            let own = Bid { quantity: 1, face }.count_in(view.hand(), view.wild());
            f64::from(own) + f64::from(view.dice() - view.hand().len()) * sides / 6.0
        };
        let spare = |bid: &Bid| expected(bid.face) - f64::from(bid.quantity);
        let lowest = || view.raises().lowest();
        let best = lowest().reduce(|best, bid| if spare(&bid) > spare(&best) { bid } else { best });
        let last = view.last_bid();
        let (slack, raise) = match self {
            Self::Mybot => (0.5, best),
            Self::Follower => {
                (1.0, lowest().find(|it| Some(it.face) == last.map(|it| it.face)).or(best))
            }
            Self::Leaper => {
                let leap =
                    |bid: Bid| Bid { quantity: bid.quantity.max(expected(bid.face) as u32), ..bid };
                (0.0, best.map(leap))
            }
        };
        raise
            .filter(|_| last.is_none_or(|last| spare(&last) >= -slack))
            .map_or(Move::Liar, Move::Bid)
    }
}

pub(crate) fn measure(games: &[Rulebook]) -> Outcome {
    for game in games.iter().filter(|game| game.info().id == "dudo") {
        let rules = typed::<Dudo>(game)?;
        for (seats, games) in [(2, 1000), (4, 600)] {
            for program in [Plain::Mybot, Plain::Follower, Plain::Leaper] {
                print!("  {seats} seats  {:9}", format!("{program:?}"));
                for level in [Level::Casual, Level::Skilled, Level::Expert] {
                    let others = vec![Bot::of_level(level, &rules, seats, &Unattended)?; seats - 1];
                    let bots = [vec![Bot::new(program)], others].concat();
                    print!("  against {level} {}", figure(share(&rules, &bots, games)?));
                }
                println!("  {}", name(game));
            }
        }
    }
    Ok(())
}
