//! The expert's move, and the reason for it.

use dice_core::Hand;
use dice_core::words::{percent, series};

use super::Expert;
use crate::position::Fill;
use crate::turn::best;
use crate::{Category, Move, Yatzy};

pub(super) fn explain(expert: &Expert, game: &Yatzy, mv: Move) -> String {
    let (total, points) = (game.own_card().total(), expert.for_points(game));
    let figure = |moves: &[(Move, f64)]| moves.iter().find(|it| it.0 == mv).map_or(0.0, |it| it.1);
    let advice = match mv {
        Move::Roll if game.dice().is_empty() => "Roll.".to_owned(),
        Move::Roll => "Roll all five: none of these helps much with your open boxes.".to_owned(),
        Move::Keep(kept) => format!("Keep {kept}{}.", aim(expert, game, kept)),
        Move::Score(category) => {
            let fill = game.position().fill(game.rules(), category, game.dice());
            format!("Score {} in {}{}.", fill.points, category.title(), reason(game, &fill))
        }
    };
    let outlook = match expert.last_turn(game).map(|mut endgame| figure(&endgame.weigh(game))) {
        Some(1.0..) => "You then win for certain.".to_owned(),
        Some(chance) if chance > 0.0 && mv != best(&points) => {
            format!("That gives up points for the best chance of winning, {}.", percent(chance))
        }
        Some(chance) if chance > 0.0 => format!("You then win {} of games.", percent(chance)),
        _ => {
            format!("You can then expect {:.1} points in all.", f64::from(total) + figure(&points))
        }
    };
    format!("{advice} {outlook}")
}

/// The one or two boxes that do most to lift a keep's worth: `, aiming at Fives or Yatzy`.
fn aim(expert: &Expert, game: &Yatzy, kept: Hand) -> String {
    let worth = |fill: &Fill| expert.solution.worth(fill);
    let prospects = expert.solution.endings.prospects(game, kept, worth);
    let mean: f64 = prospects.iter().map(|(fill, chance)| chance * worth(fill)).sum();
    let mut lifts = Category::ALL.map(|category| (category, 0.0));
    for (fill, chance) in prospects.iter().filter(|(fill, _)| fill.points > 0) {
        lifts[fill.category as usize].1 += chance * (worth(fill) - mean).max(0.0);
    }
    lifts.sort_by(|a, b| b.1.total_cmp(&a.1));
    let aims = lifts.iter().take(2).filter(|(_, lift)| *lift > lifts[0].1 / 3.0);
    match Vec::from_iter(aims.map(|(category, _)| category.title())) {
        aims if aims.is_empty() => String::new(),
        aims => format!(", aiming at {}", series(&aims, "or")),
    }
}

/// Why a box is the one to fill, to follow its name.
fn reason(game: &Yatzy, fill: &Fill) -> String {
    let richer = game.fills().filter(|other| other.points > fill.points).max_by_key(|it| it.points);
    let is_on_course = fill.category.face().is_some_and(|face| game.dice().count(face) >= 3);
    match richer {
        _ if fill.bonus > 0 => ", which earns the bonus".to_owned(),
        _ if game.rolls_left() > 0 => ": another roll would gain nothing on average".to_owned(),
        _ if game.fills().count() == 1 => ", the only box that you may fill".to_owned(),
        _ if is_on_course && fill.next.seeks_bonus() && game.rules().upper_bonus > 0 => {
            ", which helps towards the bonus".to_owned()
        }
        Some(other) => format!(", and save {} for a later turn", other.category.title()),
        None if fill.points == 0 => ", the box that costs least to give up".to_owned(),
        None => ", the most that these dice make".to_owned(),
    }
}
