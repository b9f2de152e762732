//! Tests of all that runs any game, on the example game.

#[path = "../../examples/pig/game.rs"]
mod pig;

mod conformance;
mod dice;
mod house_rules;
mod players;
mod record;
mod schedule;
mod simulation;
mod table;
mod wording;

use dice_core::{DiceSource, Rulebook, Table, Unattended};

fn open(players: &str, dice: DiceSource) -> Table {
    Rulebook::of::<pig::Pig>().open(players.parse().unwrap(), &[], dice).unwrap()
}

/// Lets computer players move until the table has taken `steps` steps, or the game is over.
fn run_until(table: &mut Table, steps: usize) {
    while table.step() < steps && table.play_computer(&Unattended).unwrap().is_some() {}
}
