//! Whether the expert's figures are true: what it said of its moves, beside what happened.

use dice_core::{DiceSource, Rulebook, Unattended};
use rayon::prelude::*;

use crate::{Outcome, SEED, main_rules, name};

/// A tenth with fewer moves than this is left out.
const LEAST_MOVES: usize = 300;

/// A move of an expert's.
struct Claim {
    is_call: bool,
    chance: f64,
    won: bool,
}

pub(crate) fn measure(games: &[Rulebook]) -> Outcome {
    for game in main_rules(games)? {
        for seats in [2, 4] {
            let count =
                if game.info().id == "dudo" { 2400 / seats as u64 } else { 3000 * seats as u64 };
            let played = (0..count).into_par_iter().map(|number| play(&game, seats, SEED + number));
            let claims: Vec<_> =
                played.collect::<Outcome<Vec<_>>>()?.into_iter().flatten().collect();
            for (kind, is_call) in [("bids", false), ("calls", true)] {
                let mut worst = 0.0_f64;
                let mut tenths = String::new();
                for tenth in 0..10 {
                    let is_in = |it: &&Claim| (it.chance * 10.0).min(9.0) as u32 == tenth;
                    let claims: Vec<_> =
                        claims.iter().filter(|it| it.is_call == is_call).filter(is_in).collect();
                    let mean = |of: fn(&Claim) -> f64| {
                        100.0 * claims.iter().map(|&it| of(it)).sum::<f64>() / claims.len() as f64
                    };
                    if claims.len() >= LEAST_MOVES {
                        let (said, won) = (mean(|it| it.chance), mean(|it| it.won.into()));
                        worst = worst.max((said - won).abs());
                        tenths += &format!(" {said:.0}:{won:.0}");
                    }
                }
                println!(
                    "  {seats} seats  {kind:5}  worst {worst:4.1}  said:won{tenths}  {}",
                    name(&game)
                );
            }
        }
    }
    Ok(())
}

/// A game among experts.
fn play(game: &Rulebook, seats: usize, seed: u64) -> Outcome<Vec<Claim>> {
    let players = vec!["bot:expert"; seats].join(",").parse()?;
    let mut table = game.open(players, &[], DiceSource::Seed(seed))?;
    let mut moves = Vec::new();
    while let Some(turn) = table.turn() {
        // A hint is one of the expert's moves. Those who may call out of turn are asked first.
        for seat in table.interjectors().chain([turn]).collect::<Vec<_>>() {
            let hint = table.hint(seat, &Unattended)?;
            if let Some(option) = hint.options.iter().find(|it| Some(&it.mv) == hint.mv.as_ref()) {
                moves.push((seat, !option.mv.starts_with("bid"), option.win_chance.unwrap_or(0.0)));
                table.play(seat, &option.mv)?;
                break;
            }
        }
    }
    let winners = table.winners();
    let claim = |(seat, is_call, chance)| Claim { is_call, chance, won: winners.contains(&seat) };
    Ok(moves.into_iter().map(claim).collect())
}
