//! Farkle for two, solved in a way too simple to be wrong: every roll and every keep, no stake cut
//! off that could matter, and plain iteration.

use std::collections::HashMap;

use dice_core::Hand;
use farkle::Rules;

/// Every score of the rules tried is a multiple of this.
const STEP: u32 = 50;

/// A turn is followed to this stake. One in ten thousand reaches it, and as few then lose.
const HIGHEST: u32 = 8000;

/// By the number of dice: each roll's chance, and the points and dice left of each of its keeps.
type Rolls = Vec<Vec<(f64, Vec<(u32, usize)>)>>;

fn rolls(rules: &Rules) -> Rolls {
    let hands = (1..=6).flat_map(Hand::all).map(|(hand, _)| hand);
    let scoring: Vec<_> = hands.filter_map(|dice| Some((dice, rules.points(dice)?))).collect();
    let keeps = |roll: Hand| {
        let left = |rest: Hand| if rest.is_empty() { 6 } else { rest.len() as usize };
        scoring.iter().filter_map(|&(dice, n)| Some((n, left(roll.without(dice)?)))).collect()
    };
    let of = |dice| Hand::all(dice).into_iter().map(|(roll, p)| (p, keeps(roll))).collect();
    (0..=6).map(of).collect()
}

fn turn(rolls: &Rolls, highest: u32, farkle: f64, bank: impl Fn(u32) -> Option<f64>) -> f64 {
    let stakes = (0..highest + 20_000).step_by(STEP as usize);
    let mut best: Vec<_> = stakes.map(|stake| [bank(stake).unwrap_or(farkle); 7]).collect();
    let mut rolling = 0.0;
    for at in (0..=(highest / STEP) as usize).rev() {
        for dice in 1..=6 {
            rolling = 0.0;
            for (chance, keeps) in &rolls[dice] {
                let after =
                    |&(points, left): &(u32, usize)| best[at + (points / STEP) as usize][left];
                rolling += chance * keeps.iter().map(after).reduce(f64::max).unwrap_or(farkle);
            }
            best[at][dice] = best[at][dice].max(rolling);
        }
    }
    rolling
}

/// The first seat's chance of winning.
pub(crate) fn first_seat_wins(rules: &Rules) -> f64 {
    let rolls = rolls(rules);
    let least = |total| rules.min_bank.max(if total == 0 { rules.opening } else { 0 }).max(1);
    let totals = || (0..rules.goal).step_by(STEP as usize).rev();

    let mut last_turn = HashMap::new();
    for (mine, best) in
        totals().flat_map(|mine| (0..HIGHEST).step_by(STEP as usize).map(move |best| (mine, best)))
    {
        let key @ (gap, least) = (best.saturating_sub(mine), least(mine));
        let wins = |stake| if stake == gap { 0.5 } else { f64::from(stake > gap) };
        let bank = |stake| (stake >= least).then(|| wins(stake));
        last_turn.entry(key).or_insert_with(|| turn(&rolls, gap.max(least), 0.0, bank));
    }

    let mut chances: HashMap<(u32, u32), f64> = HashMap::new();
    for (a, b) in totals().flat_map(|a| totals().filter(move |&b| b <= a).map(move |b| (a, b))) {
        let mut change = 1.0;
        while change > 1e-8 {
            for (mine, theirs) in [(a, b), (b, a)] {
                let bank = |stake: u32| match mine + stake {
                    _ if stake < least(mine) => None,
                    total if total < rules.goal => Some(1.0 - chances[&(theirs, total)]),
                    _ if !rules.final_round => Some(1.0),
                    total => {
                        Some(1.0 - last_turn.get(&(total - theirs, least(theirs))).unwrap_or(&0.0))
                    }
                };
                let farkle = 1.0 - chances.get(&(theirs, mine)).unwrap_or(&0.5);
                let chance = turn(&rolls, HIGHEST, farkle, bank);
                change = (chance - chances.insert((mine, theirs), chance).unwrap_or(2.0)).abs();
            }
        }
    }
    chances[&(0, 0)]
}
