//! The skilled player and the expert.

use dice_core::{Rng, Seat};

use super::duel::Duel;
use super::mix::Mix;
use super::prospects::Prospects;
use super::round::{Round, calls, is_on_turn, players};
use super::standing::Standing;
use super::table::{Table, VAGUENESS};
use super::tells::Tells;
use super::worths::Worths;
use crate::Action;

/// How a player thinks.
#[derive(Clone, Copy)]
pub(super) struct Mind {
    /// How likely it takes a stranger to go by their own dice alone.
    trust: f32,
    /// Whether it learns from the hands that are shown.
    learns: bool,
    /// How many of the latest bids it reads.
    pub(super) memory: usize,
    /// How many times it goes over a turn and its answer.
    pub(super) thoughts: u32,
    /// The difference in worth at which it makes one move e times as often as another.
    leeway: f32,
    /// The same, as it takes others to have it.
    pub(super) vagueness: f32,
}

impl Mind {
    /// Where several may call any bid, these values make truer figures and a stronger player.
    pub(super) fn among_callers(self) -> Self {
        Self { trust: self.trust.max(0.3), vagueness: 0.07, ..self }
    }

    pub(super) fn size_up(self, round: impl Round, rival: Seat) -> Tells {
        let stranger = Tells::stranger(self.trust);
        if self.learns { stranger.learn(round, rival) } else { stranger }
    }
}

/// A player who reads the bids, thinks of the answer and bluffs, all from the rules in force.
#[derive(Clone, Copy)]
pub struct Player {
    mind: Mind,
    solves_duels: bool,
}

impl Player {
    /// The strongest.
    pub const EXPERT: Self = Self {
        mind: Mind {
            trust: 0.2,
            learns: true,
            memory: 10,
            thoughts: 10,
            leeway: 0.015,
            vagueness: VAGUENESS,
        },
        solves_duels: true,
    };

    /// The expert as it plays at a larger table, for a game that has a solution of its own for two.
    pub const QUICK_EXPERT: Self = Self { solves_duels: false, ..Self::EXPERT };

    /// It makes a person's mistakes: it is too trusting and forgets early bids, and a move that is
    /// worse by `leeway`, as a chance of winning the round, it still makes a third as often.
    pub const fn skilled(leeway: f32) -> Self {
        let mind = Mind {
            trust: 0.6,
            learns: false,
            memory: 2,
            thoughts: 2,
            leeway,
            vagueness: VAGUENESS,
        };
        Self { mind, solves_duels: false }
    }

    /// Its move on turn.
    pub fn choose(self, round: impl Round, rng: &mut Rng) -> Action {
        let duel = self.duel(round);
        let mix = duel.as_ref().and_then(Duel::planned);
        let mix = mix.unwrap_or_else(|| self.weigh(round, duel.as_ref(), None).1);
        mix.draw(rng).unwrap_or(Action::Liar)
    }

    /// Its call out of turn, if it has one.
    pub fn interject(self, round: impl Round, rng: &mut Rng) -> Option<Action> {
        calls(round).next()?;
        self.weigh(round, None, None).1.draw(rng)
    }

    /// Its estimates for the player. A bid that is `asked` is weighed however poor it is.
    pub fn prospects(self, round: impl Round, asked: Option<Action>) -> Prospects {
        if round.held(round.seat()) == 0 {
            return Prospects::standing(0.0, true);
        }
        let duel = self.duel(round);
        let (worths, mix) = self.weigh(round, duel.as_ref(), asked);
        let mut prospects = worths.prospects(&Standing::of(round, round.seat()));
        prospects.has_read_rival = duel.is_some_and(|duel| duel.has_read_rival());
        prospects.played_by(&mix, is_on_turn(round))
    }

    fn duel<R: Round>(self, round: R) -> Option<Duel<R>> {
        self.solves_duels.then(|| Duel::of(round, self.mind))?
    }

    fn weigh<R: Round>(
        self,
        round: R,
        duel: Option<&Duel<R>>,
        asked: Option<Action>,
    ) -> (Worths, Mix) {
        let worths = match duel {
            Some(duel) => duel.worths(asked),
            None => Table::read(round, self.mind).worths(asked),
        };
        let has_moves = is_on_turn(round) && !round.hand().is_empty();
        let planned = duel.filter(|_| has_moves).and_then(Duel::planned);
        // A lone rival answers every bid, so a bid must tell no more than the reading assumes.
        let is_unsolved_duel = self.solves_duels && duel.is_none() && players(round) == 2;
        let leeway = if is_unsolved_duel { VAGUENESS } else { self.mind.leeway };
        let mix = planned.unwrap_or_else(|| worths.mix(round, leeway));
        (worths, mix)
    }
}
