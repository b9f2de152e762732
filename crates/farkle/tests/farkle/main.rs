//! Farkle, through its public interface.

mod naive;
mod odds;
mod players;
mod rules;
mod scoring;
mod words;

use dice_core::conformance::Script;
use dice_core::{Audience, Line};
use farkle::{Farkle, Rules};

const FARKLE: &str = "2 2 3 3 4 6";
const SIX_HUNDRED: &str = "6 6 6 2 3 4";
const STRAIGHT: &str = "1 2 3 4 5 6";
const BANK_600: &str = "roll; keep 6 6 6; bank";

fn game(players: &str, settings: &str, rolls: &[&str]) -> Script {
    Script::new::<Farkle>(players, settings, &rolls.join(" "))
}

fn rules(change: impl FnOnce(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}

fn labels(game: &Script) -> Vec<String> {
    let choices = game.table().choices(game.table().turn().unwrap());
    choices.into_iter().map(|choice| choice.label).collect()
}

/// The heading, the dice and the notes.
fn scene(game: &Script) -> String {
    let scene = game.table().scene(Audience::Everyone);
    let lines = [Line::from(scene.heading), Line::from(scene.dice)].into_iter().chain(scene.notes);
    lines.map(|line| line.text(game.table().players())).collect::<Vec<_>>().join(" / ")
}
