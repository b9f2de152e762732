//! Write a strategy and measure it: `cargo run --release -p liars-dice --example strategy`.

use dice_core::{Bot, Level, Rng, Seat, Setup, Simulation, Strategy, Unattended};
use liars_dice::bidding::Bid;
use liars_dice::{LiarsDice, Move, Rules, View};

/// Expects a sixth of the unseen dice to show each face. It bids its best face for as long as that
/// would make the bid true, and then calls.
struct Counter;

impl Strategy<LiarsDice> for Counter {
    fn choose(&self, view: View<'_>, _: &mut Rng) -> Move {
        let unseen = view.dice() - view.hand().len();
        let own = |bid: &Bid| bid.count_in(view.hand(), view.rules().wild.face());
        let is_safe = |bid: &Bid| bid.quantity <= own(bid) + unseen.div_ceil(6);
        view.raises().lowest().filter(is_safe).max_by_key(own).map_or(Move::Liar, Move::Bid)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (rules, setup) = (Rules::default(), Setup::new(2));
    for &level in Level::ALL {
        let opponent = Bot::of_level(level, &rules, setup.seats(), &Unattended)?;
        let bots = [Bot::new(Counter), opponent];
        let simulation = Simulation::new(100_000).seed(1).rotate();
        let results = simulation.run(&rules, &setup, &bots, &Unattended)?;
        println!("Against {level}, Counter wins {}.", results.win_rate(Seat::FIRST).percent());
    }
    Ok(())
}
