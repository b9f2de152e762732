//! A player who knows the rules and no more.

use dice_core::{Face, Hand, Rng, Strategy};

use crate::Category::{self, *};
use crate::position::Fill;
use crate::turn::{best, weigh_fills};
use crate::{Card, Move, Yatzy};

/// Takes a pattern when it comes, draws to a straight or a full house, and else collects the
/// commonest face. It fills the box that scores most, with a liking for three of a face.
pub(super) struct Casual;

impl Strategy<Yatzy> for Casual {
    fn choose(&self, game: &Yatzy, _: &mut Rng) -> Move {
        let is_made = |fill: Fill| {
            matches!(fill.category, Yatzy | LargeStraight | FullHouse | SmallStraight)
                && fill.points > 0
        };
        let kept =
            straight_draw(game).or_else(|| two_pairs(game)).unwrap_or_else(|| commonest(game));
        match game.rolls_left() {
            _ if game.dice().is_empty() => Move::Roll,
            1.. if !game.fills().any(is_made) && kept != game.dice() => Move::keeping(kept),
            _ => best(&weigh_fills(game, |fill| liking(game, fill))),
        }
    }
}

/// The dice towards an open straight, if one is missing, or if nothing but straights is left.
fn straight_draw(game: &Yatzy) -> Option<Hand> {
    let open = game.position().open;
    let runs: &[_] = match game.rules().card {
        Card::Nordic => &[(SmallStraight, 0..5), (LargeStraight, 1..6)],
        Card::American => &[(LargeStraight, 0..5), (LargeStraight, 1..6), (SmallStraight, 1..5)],
    };
    let is_last_hope = open.without(SmallStraight).without(LargeStraight).is_empty();
    let draws = runs.iter().filter(|(category, _)| open.has(*category)).filter_map(|(_, run)| {
        let faces = Face::ALL[run.clone()].iter().copied();
        let held: Hand = faces.filter(|&face| game.dice().count(face) > 0).collect();
        (is_last_hope || held.len() as usize + 1 >= run.len()).then_some(held)
    });
    draws.max_by_key(|held| held.len())
}

/// Both pairs, if there are two and a box for them.
fn two_pairs(game: &Yatzy) -> Option<Hand> {
    let pairs = Face::ALL.into_iter().filter(|&face| game.dice().count(face) == 2);
    let (kept, open) =
        (pairs.fold(Hand::EMPTY, |kept, face| kept.with(face, 2)), game.position().open);
    (kept.len() == 4 && (open.has(FullHouse) || open.has(TwoPairs))).then_some(kept)
}

/// The dice of the commonest face, among those that some box could still use.
fn commonest(game: &Yatzy) -> Hand {
    let (open, dice) = (game.position().open, game.dice());
    let any_face_will_do = !open.lower().is_empty();
    let is_open = |face| open.has(Category::of(face));
    let faces = Face::ALL.into_iter().filter(|&face| any_face_will_do || is_open(face));
    let face =
        faces.max_by_key(|&face| (dice.count(face) + u32::from(is_open(face)), is_open(face)));
    face.map_or(Hand::EMPTY, |face| Hand::EMPTY.with(face, dice.count(face)))
}

fn liking(game: &Yatzy, fill: &Fill) -> f64 {
    let points = f64::from(fill.gain());
    match (fill.category, fill.category.face()) {
        (_, Some(face)) if game.dice().count(face) >= 3 => points + 10.0,
        (_, Some(face)) => points - 2.0 * f64::from(face.pips()),
        (Chance, _) => points - 15.0,
        // Of the lower boxes, it strikes out first those that it has least hope of.
        (Yatzy | FourAlike, _) if fill.points == 0 => -4.0,
        _ if fill.points == 0 => -8.0,
        _ => points,
    }
}
