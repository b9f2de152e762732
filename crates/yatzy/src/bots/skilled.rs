//! A player who has played a great deal.

use dice_core::{Rng, Strategy};

use crate::category::Boxes;
use crate::position::{Fill, Position};
use crate::turn::{Endings, best};
use crate::{Category, Move, Rules, Yatzy};

/// Knows what each box usually makes, and plays each turn to beat that. But it thinks of every box
/// on its own, judges the bonus by a rule of thumb, and never looks at another card.
pub(super) struct Skilled {
    endings: Endings,
    /// What each box makes in a turn that is spent on it.
    pars: [f64; Category::ALL.len()],
}

impl Skilled {
    pub(super) fn new(rules: &Rules) -> Self {
        let (endings, mut pars) = (Endings::new(rules), [0.0; _]);
        for category in rules.boxes().iter() {
            let alone = Position { open: Boxes::only(category), to_bonus: 0, earns_extra: false };
            pars[category as usize] = endings.turn(alone, |fill| fill.points.into());
        }
        Self { endings, pars }
    }

    fn worth(&self, fill: &Fill) -> f64 {
        f64::from(fill.gain()) - self.pars[fill.category as usize] + self.hope_of_bonus(fill.next)
    }

    /// Three of each face make an even chance of the bonus, and every point more or less counts.
    fn hope_of_bonus(&self, position: Position) -> f64 {
        if !position.seeks_bonus() {
            return 0.0;
        }
        let ahead = f64::from(3 * position.open.pips()) - f64::from(position.to_bonus);
        f64::from(self.endings.rules.upper_bonus) * (0.5 + ahead / 30.0).clamp(0.0, 0.9)
    }
}

impl Strategy<Yatzy> for Skilled {
    fn choose(&self, game: &Yatzy, _: &mut Rng) -> Move {
        if game.dice().is_empty() {
            return Move::Roll;
        }
        best(&self.endings.weigh(game, |fill| self.worth(fill)))
    }
}
