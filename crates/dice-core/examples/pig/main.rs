//! A whole game in one file, `game.rs`, played here by two computer players.

mod game;

use dice_core::{DiceSource, Rulebook, Unattended};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let players = "bot:random,bot:random".parse()?;
    let mut table = Rulebook::of::<game::Pig>().open(players, &[], DiceSource::Random)?;
    while table.play_computer(&Unattended)?.is_some() {
        for report in table.news() {
            println!("{}", report.line.text(table.players()));
        }
    }
    println!("Final scores: {:?}", table.scores());
    Ok(())
}
