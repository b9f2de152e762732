//! A card as it is shown.

use dice_core::words::digits;
use dice_core::{Cell, Game, Seat, Sheet};

use crate::{Category, Move, Scorecard, Yatzy};

/// The card of `seat`. On its turn, each box that the dice may go in shows what they would score.
pub(crate) fn of(game: &Yatzy, seat: Seat) -> Sheet {
    let (rules, card) = (game.rules(), game.card(seat));
    let fills = Vec::from_iter(game.fills().filter(|_| game.turn() == Some(seat)));
    let cell = |category: Category| {
        let [_, title, short] = category.names();
        match (card.points(category), fills.iter().find(|fill| fill.category == category)) {
            (Some(points), _) => Cell::filled(title, digits(points)),
            (None, Some(fill)) => Cell::open(title)
                .offering(Move::Score(category), digits(fill.points))
                .typed_as(short),
            (None, None) => Cell::open(title),
        }
    };
    let upper = format!("{}/{}", card.upper_total(), rules.upper_goal);
    let bonus = [Cell::sum("Upper total", upper), bonus(card, rules.upper_bonus)];
    let bonus = bonus.into_iter().filter(|_| rules.upper_bonus > 0);
    let extra = (rules.extra_bonus > 0).then(|| Cell::sum("Yatzy bonus", digits(card.extra)));
    let total = Cell::sum("Total", digits(card.total()));
    Sheet::new(seat)
        .section(rules.boxes().upper().iter().map(cell).chain(bonus))
        .section(rules.boxes().lower().iter().map(cell).chain(extra).chain([total]))
}

fn bonus(card: &Scorecard, prize: u32) -> Cell {
    if card.position.seeks_bonus() {
        Cell::sum(
            format!("Bonus of {}", digits(prize)),
            format!("{} to go", card.position.to_bonus),
        )
    } else {
        Cell::sum("Bonus", digits(card.bonus))
    }
}
