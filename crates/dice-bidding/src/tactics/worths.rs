//! What a player's moves are worth within a round, from 0 for losing a call to 1 for winning one.

use super::lanes::exp;
use super::mix::{Mix, flaw};
use super::prospects::{Prospect, Prospects};
use super::round::{Round, is_on_turn};
use super::standing::Standing;
use crate::{Action, Bid};

/// A move that is less likely than this beside the best is never made.
const LEAST_SHARE: f32 = 0.05;

pub(super) struct Worths {
    /// As things stand. Out of turn, it is the worth of waiting.
    standing: f32,
    moves: Vec<Worth>,
    /// A bid that was weighed only because someone asked, and that the player never makes.
    asked: Option<Worth>,
}

struct Worth {
    action: Action,
    worth: f32,
    /// The chance that the bid in question is true, or for a call of exact, exactly so.
    holds: f32,
}

impl Worths {
    pub(super) fn waiting(standing: f32) -> Self {
        Self { standing, moves: Vec::new(), asked: None }
    }

    /// What a call is worth on a bid that `holds` at one chance, and has `more` dice at another.
    #[inline]
    pub(super) fn of_call(call: Action, holds: f32, more: f32, prize: f32) -> f32 {
        if call == Action::Exact { prize * (holds - more) } else { 1.0 - holds }
    }

    pub(super) fn add(&mut self, action: Action, worth: f32, holds: f32) {
        self.moves.push(Worth { action, worth, holds });
    }

    pub(super) fn add_call(&mut self, call: Action, holds: f32, more: f32, prize: f32) {
        // A sum of chances may fall just short of a certainty.
        let [holds, more] = [holds, more].map(|it| if it > 0.999_99 { 1.0 } else { it });
        let in_question = if call == Action::Exact { holds - more } else { holds };
        self.add(call, Self::of_call(call, holds, more, prize), in_question);
    }

    pub(super) fn add_asked(&mut self, bid: Bid, worth: f32, holds: f32) {
        self.asked = Some(Worth { action: Action::Bid(bid), worth, holds });
    }

    pub(super) fn has(&self, action: Action) -> bool {
        self.moves.iter().any(|mv| mv.action == action)
    }

    /// The best moves, each the less often the more it falls short by `leeway`. Always to make the
    /// very best would give the hand away.
    pub(super) fn mix(&self, round: impl Round, leeway: f32) -> Mix {
        let sound = self.moves.iter().filter(|mv| flaw(round, mv.action).is_none());
        let sound = sound.filter(|mv| is_on_turn(round) || mv.worth > self.standing);
        let best = sound.clone().map(|mv| mv.worth).fold(f32::MIN, f32::max);
        let weights = sound.map(|mv| (mv.action, exp((mv.worth - best) / leeway)));
        let likely = weights.filter(|&(_, weight)| weight >= LEAST_SHARE);
        let moves: Vec<_> = likely.map(|(action, weight)| (action, weight.into())).collect();
        Some(moves)
            .filter(|moves| !moves.is_empty())
            .and_then(|it| Mix::sound(round, it))
            .unwrap_or_default()
    }

    /// The same as chances of winning the whole game.
    pub(super) fn prospects(&self, standing: &Standing) -> Prospects {
        let option = |&Worth { action, worth, holds }| Prospect {
            holds: Some(f64::from(holds).clamp(0.0, 1.0)),
            ..Prospect::new(action, standing.at(worth))
        };
        let options = self.moves.iter().chain(&self.asked).map(option).collect();
        Prospects { options, ..Prospects::standing(standing.at(self.standing), false) }
    }
}
