//! Yatzy, through its public interface.

mod coaching;
mod odds;
mod players;
mod rules;
mod words;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use dice_core::conformance::Script;
use dice_core::{Audience, Face, Hand, HouseRules, Rulebook, Workshop};
use yatzy::Yatzy;

const AMERICAN: &str = "card=american upper_bonus=35 extra_bonus=100 joker=forced";

fn game(players: &str, settings: &str, rolls: &[&str]) -> Script {
    Script::new::<Yatzy>(players, settings, &rolls.join(" "))
}

fn rulebook(settings: &str) -> Rulebook {
    let house = settings.split_whitespace().fold(HouseRules::default(), HouseRules::set);
    Rulebook::of::<Yatzy>().under(&house).unwrap()
}

fn hand(faces: &str) -> Hand {
    Face::list(faces).unwrap().into_iter().collect()
}

/// A game in which each turn fills a box with its first roll, as in `1 1 1 2 3 ones`. The dice of
/// `next` follow.
fn after(players: &str, settings: &str, turns: &[&str], next: &str) -> Script {
    let rolls = Vec::from_iter(turns.iter().map(|turn| &turn[..9]).chain([next]));
    let mut game = game(players, settings, &rolls);
    for turn in turns {
        game.play(&format!("roll; {}", &turn[10..]));
    }
    game
}

/// The cells of the card on show, as `Label value`, with a `?` where the cell is a choice.
fn cells(game: &Script) -> Vec<String> {
    let sheet = game.table().scene(Audience::Everyone).sheet.unwrap();
    let mark = |choice: &Option<String>| if choice.is_some() { "?" } else { "" };
    let cells =
        sheet.cells().map(|cell| format!("{} {}{}", cell.label, cell.value, mark(&cell.choice)));
    cells.map(|cell| cell.trim().to_owned()).collect()
}

/// Keeps solutions, so that the tests share them.
#[derive(Default)]
struct Shelf(Mutex<HashMap<String, Vec<u8>>>);

static SHELF: LazyLock<Shelf> = LazyLock::new(Shelf::default);

impl Workshop for Shelf {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.0.lock().unwrap().get(name).cloned()
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.0.lock().unwrap().insert(name.to_owned(), bytes.to_vec());
    }
}
