//! Magic13, through its public interface.

mod coach;
mod players;
mod rules;

use dice_core::conformance::Script;
use magic13::{Magic13, Rules};

fn game(settings: &str, rolls: &str) -> Script {
    Script::new::<Magic13>("Ann,Bob", settings, rolls)
}

fn rules(change: impl Fn(&mut Rules)) -> Rules {
    let mut rules = Rules::default();
    change(&mut rules);
    rules
}
