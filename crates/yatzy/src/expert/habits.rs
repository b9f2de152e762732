//! The kinds of loss.

use dice_core::{Habit, Hand};

use crate::{Category, Move, Yatzy};

/// What it says of a player to make one move where another is better.
pub(super) fn of(game: &Yatzy, made: Move, better: Move, is_for_the_win: bool) -> Habit {
    let seeks_bonus = game.position().seeks_bonus() && game.rules().upper_bonus > 0;
    let in_upper = |mv| match mv {
        Move::Score(category) => category.face().map(|face| game.dice().count(face)),
        _ => None,
    };
    let wastes_upper = in_upper(better) >= Some(3)
        || in_upper(made).is_some_and(|dice| dice < 3) && in_upper(better).is_none();
    let (name, rule) = match (made, better) {
        (Move::Score(_), Move::Roll | Move::Keep(_)) => (
            "stops rolling too early",
            "Use every roll that can only help: keep the dice that already score, and roll the rest.",
        ),
        (Move::Roll | Move::Keep(_), Move::Score(_)) => (
            "rolls on with a made hand",
            "Take a straight or a full house when it comes: such boxes are hard to fill later.",
        ),
        _ if is_for_the_win => (
            "forgets the score at the end",
            "In your last turn, count what you need to win, and keep the dice likeliest to make it.",
        ),
        (Move::Score(Category::Chance), _) => (
            "spends Chance too early",
            "Save Chance for a high roll that fits nothing. Put a poor roll in Ones or Twos.",
        ),
        (Move::Score(_), _) if seeks_bonus && wastes_upper => (
            "neglects the upper bonus",
            "Fill an upper box when you have three or more of its face, and keep the high ones \
             open until you do.",
        ),
        (Move::Score(_), _) => (
            "fills the wrong box",
            "Set the points against what the box usually makes. Fill the hard boxes when you can, \
             and give up the cheap or unlikely ones first.",
        ),
        _ if is_straight_draw(made) && !is_straight_draw(better) => (
            "chases straights",
            "Keep a pair or better instead, unless an open straight lacks only one die.",
        ),
        _ if kept(made) != kept(better) && kept(made).without(kept(better)).is_some() => (
            "keeps too many dice",
            "Keep only the dice of the box that you aim at, and roll all the others.",
        ),
        _ => (
            "keeps the wrong dice",
            "Look at your open boxes first. Keep the commonest face that one of them can use, and \
             of two such faces the higher.",
        ),
    };
    Habit::new(name, rule)
}

fn kept(mv: Move) -> Hand {
    if let Move::Keep(dice) = mv { dice } else { Hand::EMPTY }
}

fn is_straight_draw(mv: Move) -> bool {
    kept(mv).len() >= 3 && kept(mv).counts().iter().all(|&count| count < 2)
}
