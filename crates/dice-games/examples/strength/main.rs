//! Measures the computer players:
//! `cargo run --release -p dice-games --example strength [-- PART... [GAME...]]`.

mod calibration;
mod levels;
mod plain;
mod rival;
mod self_play;

use std::env;
use std::error::Error;

use dice_core::{Bot, Bots, Estimate, Rulebook, Seat, Setup, Simulation, Unattended};

type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;
type Part = (&'static str, fn(&[Rulebook]) -> Outcome);

const PARTS: [Part; 5] = [
    ("levels", levels::listed),
    ("drawn", levels::drawn),
    ("plain", plain::measure),
    ("calibration", calibration::measure),
    ("self-play", self_play::measure),
];

/// No player was tuned on this seed.
const SEED: u64 = 8_000_000_000;

fn main() -> Outcome {
    let (mut asked, mut games) = (Vec::from_iter(env::args().skip(1)), dice_games::built_in());
    let parts: Vec<_> = PARTS.iter().filter(|part| asked.iter().any(|it| it == part.0)).collect();
    asked.retain(|word| parts.iter().all(|part| part.0 != word));
    if let Some(unknown) = asked.iter().find(|&word| games.iter().all(|game| game.name() != word)) {
        let parts = PARTS.map(|part| part.0).join(", ");
        return Err(format!("{unknown} is neither a game nor one of the parts: {parts}").into());
    }
    games.retain(|game| asked.is_empty() || asked.iter().any(|word| word == game.name()));
    println!("Shares of games won, with seats rotated, and their 95% intervals.");
    for (name, measure) in if parts.is_empty() { PARTS.iter().collect() } else { parts } {
        println!("\n{name}");
        measure(&games)?;
    }
    Ok(())
}

/// How often the first of `bots` wins.
fn share<G: Bots>(rules: &G::Rules, bots: &[Bot<G>], games: u64) -> Outcome<Estimate> {
    let simulation = Simulation::new(games).seed(SEED).rotate();
    Ok(simulation.run(rules, &Setup::new(bots.len()), bots, &Unattended)?.win_rate(Seat::FIRST))
}

fn figure(share: Estimate) -> String {
    let [mean, low, high] = [share.mean, share.low, share.high].map(|it| 100.0 * it);
    format!("{mean:5.1}% ({low:4.1} to {high:4.1})")
}

/// The rules of a game as its own crate has them.
fn typed<G: Bots>(game: &Rulebook) -> Outcome<G::Rules> {
    let values = game
        .keys()
        .into_iter()
        .map(|key| Ok((key.key, serde_json::from_str(&key.value).unwrap_or(key.value.into()))));
    Ok(serde_json::from_value(values.collect::<Outcome<serde_json::Map<_, _>>>()?.into())?)
}

/// A game and its house rules, in a few words.
fn name(game: &Rulebook) -> String {
    let changed = game.keys().into_iter().filter(|key| key.value != key.standard);
    changed.fold(game.name().to_owned(), |name, key| format!("{name} {}={}", key.key, key.value))
}

/// The rules that the figures of the bidding games are checked under.
fn main_rules(games: &[Rulebook]) -> Outcome<Vec<Rulebook>> {
    let wanted: [(&str, &[(&str, &str)]); 5] = [
        ("liars-dice", &[]),
        ("dudo", &[]),
        ("dudo", &[("calza", "true")]),
        ("pub-liars-dice", &[]),
        ("liars-dice", &[("wild", "ones"), ("raise", "quantity-or-face")]),
    ];
    let find =
        |(name, values)| Some(games.iter().find(|game| game.name() == name)?.amended(values));
    Ok(wanted.into_iter().filter_map(find).collect::<Result<_, _>>()?)
}
