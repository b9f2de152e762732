//! Measures the computer players of Dudo and Liar's Dice:
//! `cargo run --release -p dudo --example strength [-- PART...]`.

mod reader;
mod rival;
mod trial;
mod turncoat;

use std::env;
use std::error::Error;
use std::sync::Arc;

use dice_core::words::digits;
use dice_core::{Bot, Bots, Unattended};
use dudo::Dudo;
use liars_dice::LiarsDice;

use reader::Reader;
use rival::Rival;
use trial::Trial;
use turncoat::Turncoat;

type Outcome = Result<(), Box<dyn Error>>;
type Part = (&'static str, fn() -> Outcome);

const PARTS: [Part; 5] = [
    ("self-play", self_play),
    ("two", || table_of(2, 2000)),
    ("four", || table_of(4, 1000)),
    ("calza", calza),
    ("liars-dice", liars_dice),
];

/// No player was tuned on this seed or on those that follow it.
const SEED: u64 = 7_000_000_000;

/// How many deals the self-play rival is trained on, at each table. Time is in proportion.
const TRAININGS: [u32; 4] = [10_000, 100_000, 400_000, 1_600_000];

fn main() -> Outcome {
    let (asked, names) = (Vec::from_iter(env::args().skip(1)), PARTS.map(|(name, _)| name));
    if let Some(unknown) = asked.iter().find(|part| !names.contains(&part.as_str())) {
        return Err(format!("{unknown} is none of the parts: {}", names.join(", ")).into());
    }
    println!("The share of games won, with seats rotated, and its 95% interval.");
    for (name, measure) in PARTS {
        if asked.is_empty() || asked.iter().any(|part| part == name) {
            println!("\n{name}");
            measure()?;
        }
    }
    Ok(())
}

fn self_play() -> Outcome {
    let folder = env::current_exe()?.with_file_name("self-play-rival");
    let trial = |dice| {
        let mut rules = dudo::Rules::default();
        rules.dice_per_player = dice;
        Trial { rules, seats: 2, games: 40_000, seed: SEED }
    };
    let expert = Dudo::expert(&dudo::Rules::default(), 2, &Unattended)?;
    for deals in TRAININGS {
        let rival = Arc::new(Rival::trained(deals, &folder)?);
        let turncoat = |rounds| Bot::new(Turncoat { rounds, rival: rival.clone() });
        for dice in [5, 2] {
            let name = format!("rival of {} deals, {dice} dice each", digits(deals));
            report("expert", &name, 2, trial(dice).run(&expert, &turncoat(0))?);
        }
        for rounds in (1..=3).filter(|_| Some(&deals) == TRAININGS.last()) {
            let trial = Trial { games: 10_000, ..trial(5) };
            let name = format!("such rival, casual until round {}", rounds + 1);
            report("expert", &name, 2, trial.run(&expert, &turncoat(rounds))?);
        }
    }
    Ok(())
}

fn table_of(seats: usize, games: u64) -> Outcome {
    let rules = dudo::Rules::default();
    let trial = Trial { rules, seats, games, seed: SEED };
    let (casual, reader) = (Dudo::casual(&rules), Bot::new(Reader));
    let skilled = Dudo::skilled(&rules, seats, &Unattended)?;
    let expert = Dudo::expert(&rules, seats, &Unattended)?;
    report("expert", "casual", seats, trial.run(&expert, &casual)?);
    report("expert", "reader", seats, trial.run(&expert, &reader)?);
    let short = Trial { games: games / 2, ..trial };
    report("expert", "skilled", seats, short.run(&expert, &skilled)?);
    report("skilled", "casual", seats, short.run(&skilled, &casual)?);
    report("reader", "casual", seats, trial.run(&reader, &casual)?);
    Ok(())
}

fn calza() -> Outcome {
    let mut rules = dudo::Rules::default();
    rules.calza = true;
    let expert = Dudo::expert(&rules, 4, &Unattended)?;
    let trial = Trial { rules, seats: 4, games: 1000, seed: SEED };
    report("expert", "reader", 4, trial.run(&expert, &Bot::new(Reader))?);
    Ok(())
}

fn liars_dice() -> Outcome {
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
    println!("  {lineup:<56}{share}");
}
