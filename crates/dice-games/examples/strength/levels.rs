//! Whether the levels are in order: one expert among skilled players, and one of those among casual.

use dice_core::{Estimate, Key, Kind, Level, Rng, Rulebook, Seat, Setup, Simulation, Unattended};

use crate::{Outcome, SEED, figure, name};

const SEATS: [usize; 3] = [2, 3, 6];
const DRAWN: usize = 30;

/// Each game and edition, and each house rule changed alone.
pub(crate) fn listed(games: &[Rulebook]) -> Outcome {
    for game in games.iter().filter(|game| has_choices(game)) {
        at_each_size(game, 4)?;
        for key in game.keys().iter().filter(|_| game.edition().is_none()) {
            for value in others(key) {
                let mut changed = game.amended(&[(&key.key, &value)]).ok();
                // A rule of calza has no effect without it.
                if changed.as_ref().is_some_and(|it| !it.warnings().is_empty()) {
                    changed = changed.and_then(|it| it.amended(&[("calza", "true")]).ok());
                }
                changed.iter().try_for_each(|changed| at_each_size(changed, 1))?;
            }
        }
    }
    Ok(())
}

/// Rules drawn at random for the bidding games, whose players are made from the rules in force.
pub(crate) fn drawn(games: &[Rulebook]) -> Outcome {
    let games = games.iter().filter(|game| game.info().has_secrets && game.edition().is_none());
    let mut rng = Rng::new(SEED);
    for game in games.cycle().take(DRAWN) {
        let mut draw = |count: usize| rng.below(count as u32) as usize;
        let value = |key: Key| {
            let values = match key.kind {
                Kind::Number { .. } => (1..=8).map(|dice| dice.to_string()).collect(),
                _ => [others(&key), vec![key.standard]].concat(),
            };
            (key.key, values[draw(values.len())].clone())
        };
        let values: Vec<_> = game.keys().into_iter().map(value).collect();
        measure(&game.amended(&values)?, 2 + rng.below(5) as usize, 1)?;
    }
    Ok(())
}

fn at_each_size(game: &Rulebook, times: u64) -> Outcome {
    let mut sizes = SEATS.into_iter().filter(|&seats| game.info().admit(seats).is_ok());
    sizes.try_for_each(|seats| measure(game, seats, times))
}

fn has_choices(game: &Rulebook) -> bool {
    !["n-dice", "lcr"].contains(&game.info().id)
}

/// The values to try beside the standard one. A number is halved and doubled, or taken up from 0.
fn others(key: &Key) -> Vec<String> {
    let mut values: Vec<String> = match (&key.kind, key.standard.parse::<u32>()) {
        (Kind::Word(words), _) => words.iter().map(|word| word.to_string()).collect(),
        (&Kind::Number { min, max }, Ok(standard)) => {
            let numbers = if standard == 0 { [350, 350] } else { [standard / 2, standard * 2] };
            numbers.map(|number| number.clamp(min, max).to_string()).into()
        }
        _ => vec!["true".into(), "false".into()],
    };
    values.dedup();
    values.retain(|value| *value != key.standard);
    values
}

/// Plays `times` as many games as a changed rule gets. A miss is a share wholly below a fair one.
fn measure(game: &Rulebook, seats: usize, times: u64) -> Outcome {
    let games = times * if game.info().id == "dudo" { 720 / seats as u64 } else { 1800 };
    let among = |one: Level, others: Level| -> Outcome<Estimate> {
        let levels = [vec![one], vec![others; seats - 1]].concat();
        let simulation = Simulation::new(games).seed(SEED).rotate();
        Ok(game
            .simulate(&simulation, &Setup::new(seats), &levels, &Unattended)?
            .win_rate(Seat::FIRST))
    };
    let shares = [among(Level::Expert, Level::Skilled)?, among(Level::Skilled, Level::Casual)?];
    let [expert, skilled] = shares.map(|share| {
        let verdict = match 1.0 / seats as f64 {
            fair if share.low > fair => "ahead",
            fair if share.high < fair => "MISSED",
            _ => "level",
        };
        format!("{} {verdict:6}", figure(share))
    });
    println!("  {seats} seats  expert {expert}  skilled {skilled}  {}", name(game));
    Ok(())
}
