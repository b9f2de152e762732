//! Fresh positions: those at which a computer player of a lower level went wrong.

use dice_core::{DiceSource, Entropy, Interrupted, Level, Player, Players, Rng, Rulebook, Seat};
use dice_core::{PlayError, Table, Workshop};

use super::Position;
use crate::study::is_costly;

/// Who plays the learner's seat in each game that is searched. A habit that the better levels lack
/// turns up in random play.
const LEVELS: [Level; 8] = [
    Level::Casual,
    Level::Skilled,
    Level::Casual,
    Level::Skilled,
    Level::Casual,
    Level::Random,
    Level::Random,
    Level::Random,
];
/// A longer game is given up.
const MOST_MOVES: usize = 2000;
const MOST_SEATS: usize = 6;

/// A kind of position to look for.
#[derive(Clone, Debug)]
pub(super) struct Kind {
    pub(super) rulebook: Rulebook,
    pub(super) seats: usize,
    pub(super) habit: Option<String>,
}

impl Kind {
    /// A position of this habit if one turns up, or else of any. `None` if the game has none.
    ///
    /// One level's mistakes are much alike, so with no habit to drill it mostly looks for a position
    /// whose answer isn't the `last_answer`, which it then replaces.
    pub(super) fn find(
        &self,
        learner: &Player,
        last_answer: &mut String,
        rng: &mut Rng,
        workshop: &dyn Workshop,
    ) -> Result<Option<Position>, Interrupted> {
        if rng.below(3) == 0 {
            last_answer.clear();
        }
        let mut other = None;
        for level in LEVELS {
            let Some(table) = self.play(learner.clone().played_by(Some(level)), rng, workshop)?
            else {
                continue;
            };
            let mut costly = table.decisions(|seat, _| seat == Seat::FIRST, workshop)?;
            costly.retain(|decision| is_costly(decision) && decision.is_on_turn);
            let (wanted, others): (Vec<_>, Vec<_>) =
                costly.iter().partition(|decision| match &self.habit {
                    Some(habit) => decision.habit.as_ref().is_some_and(|it| it.name == habit),
                    None => decision.best != *last_answer,
                });
            let among = if wanted.is_empty() { &others } else { &wanted };
            let drawn = among.get(rng.below(among.len().max(1) as u32) as usize);
            let position =
                drawn.map(|decision| Position::before(&table, decision.step, Seat::FIRST));
            if let Some(decision) = drawn.filter(|_| !wanted.is_empty()) {
                last_answer.clone_from(&decision.best);
                return Ok(position);
            }
            other = other.or(position);
        }
        Ok(other)
    }

    /// A finished game, with `first` in the first seat.
    fn play(
        &self,
        first: Player,
        rng: &mut Rng,
        workshop: &dyn Workshop,
    ) -> Result<Option<Table>, Interrupted> {
        let info = self.rulebook.info();
        let seats = self.seats.min(MOST_SEATS).clamp(info.min_players, info.max_players);
        let players = [vec![first], vec![Player::computer(Level::Skilled); seats - 1]].concat();
        let answers: Vec<_> =
            self.rulebook.questions().iter().map(|it| (it.key, it.usual)).collect();
        let dice = DiceSource::Seed(rng.below(u32::MAX).into());
        let table = Players::new(players).and_then(|players| {
            self.rulebook.open_at(std::time::UNIX_EPOCH, Entropy([0; 32]), players, &answers, dice)
        });
        let Ok(mut table) = table else { return Ok(None) };
        for _ in 0..MOST_MOVES {
            match table.play_computer(workshop) {
                Ok(Some(_)) if !table.trial_is_over() => {}
                Err(PlayError::Interrupted(stop)) => return Err(stop),
                _ => break,
            }
        }
        Ok(table.turn().is_none().then_some(table))
    }
}
