//! `cargo xtask bench`: the optimised binary, side by side with its references, as a table.

mod engines;
mod measure;
mod waits;
mod yatzy;

use anyhow::Result;
use clap::ValueEnum;
use measure::Dice;

use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which rows to measure; by default all
    parts: Vec<Part>,

    /// Leave out the peers, OpenSpiel and yatzy-solver, even if they are installed
    #[arg(long)]
    no_peer: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The simulator's loop
    Simulator,
    /// The example bot in a seat, and a contest of five; needs python3
    Python,
    /// Solving Liar's Dice, Magic13 and LCR
    Solvers,
    /// Solving Farkle for two
    Farkle,
    /// The two-player Dudo expert's speed
    Dudo,
    /// Solving Yatzy, and checking it against its peer
    Yatzy,
    /// The first hint with nothing cached, and the slowest later one
    Cold,
    /// A hint in each game
    Moves,
    /// Reviewing a game of each kind
    Review,
    /// Huge tables and a huge line of input
    Crowds,
    /// The menu, the history and the list of unfinished games, with many saved
    Saves,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let binary = workspace::build_dice("release")?;
    println!("| Work | Measured | Against its reference |\n|---|---|---|");
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        let measure = match part {
            Part::Simulator => engines::simulator,
            Part::Python => engines::python,
            Part::Solvers => engines::solvers,
            Part::Farkle => engines::farkle,
            Part::Dudo => engines::dudo,
            Part::Yatzy => yatzy::measure,
            Part::Cold => waits::cold,
            Part::Moves => waits::moves,
            Part::Review => waits::review,
            Part::Crowds => waits::crowds,
            Part::Saves => waits::saves,
        };
        measure(&Dice::new(binary.clone(), !args.no_peer)?)?;
    }
    Ok(())
}
