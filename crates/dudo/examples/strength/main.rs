//! Measures the computer players of Dudo and Liar's Dice:
//! `cargo run --release -p dudo --example strength`.

mod reader;
mod trial;

use dice_core::{Bot, Bots, SimulationError, Unattended};
use dudo::Dudo;
use liars_dice::LiarsDice;

use reader::Reader;
use trial::Trial;

/// No player was tuned on this seed or on those that follow it.
const SEED: u64 = 7_000_000_000;

fn main() -> Result<(), SimulationError> {
    println!("The share of games won, with seats rotated, and its 95% interval.\n\nDudo");
    let rules = dudo::Rules::default();
    let (casual, reader) = (Dudo::casual(&rules), Bot::new(Reader));
    for (seats, games) in [(2, 2000), (4, 1000)] {
        let trial = Trial { rules, seats, games, seed: SEED };
        let expert = Dudo::expert(&rules, seats, &Unattended)?;
        report("expert", "casual", seats, trial.run(&expert, &casual)?);
        report("expert", "reader", seats, trial.run(&expert, &reader)?);
        report("reader", "casual", seats, trial.run(&reader, &casual)?);
    }

    println!("\nDudo with calza");
    let mut rules = rules;
    rules.calza = true;
    let expert = Dudo::expert(&rules, 4, &Unattended)?;
    let trial = Trial { rules, seats: 4, games: 1000, seed: SEED };
    report("expert", "reader", 4, trial.run(&expert, &reader)?);

    println!("\nLiar's Dice");
    let rules = liars_dice::Rules::default();
    let casual = LiarsDice::casual(&rules);
    let solved = LiarsDice::expert(&rules, 2, &Unattended)?;
    // The expert of a larger table has no solution, and plays by judgement at any table.
    let unsolved = LiarsDice::expert(&rules, 4, &Unattended)?;
    let trial = |seats| Trial { rules, seats, games: 20_000, seed: SEED };
    report("expert", "casual", 2, trial(2).run(&solved, &casual)?);
    report("unsolved expert", "expert", 2, trial(2).run(&unsolved, &solved)?);
    report("expert", "casual", 4, trial(4).run(&unsolved, &casual)?);
    Ok(())
}

fn report(player: &str, others: &str, seats: usize, share: trial::Share) {
    let lineup = format!("{player} against {} {others}", seats - 1);
    println!("  {lineup:<34}{share}");
}
