//! The one place where a game's types are erased, so that front ends can drive any game.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::host::Recorder;
use crate::bots::bystanders;
use crate::rules::{BadRule, Rules, Settings};
use crate::{Appraisal, Audience, Bot, Bots, Choice, Describe, Feat, Game, Hint, Interrupted};
use crate::{Level, Line, Odds, Players, Question, Refusal};
#[cfg(not(target_family = "wasm"))]
use crate::{OddsError, OddsQuery, OddsReport, Results, Simulation, SimulationError};
use crate::{Rng, RulesError, Scene, Seat, Setup, SetupError, Sheet, Workshop};

/// A game under checked rules.
pub(super) trait AnyRules: Send + Sync {
    fn with(&self, settings: &Settings) -> Result<Arc<dyn AnyRules>, RulesError>;
    fn warnings(&self) -> Vec<BadRule>;
    fn questions(&self) -> Vec<Question>;
    fn lay(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn AnyGame>, SetupError>;
    fn prepare(
        &self,
        level: Level,
        seats: usize,
        workshop: &dyn Workshop,
    ) -> Result<(), Interrupted>;
    // A page has no use for these two, and couldn't shed them as long as they are in the vtable.
    #[cfg(not(target_family = "wasm"))]
    fn odds(&self, query: &OddsQuery, workshop: &dyn Workshop) -> Result<OddsReport, OddsError>;
    #[cfg(not(target_family = "wasm"))]
    fn simulate(
        &self,
        simulation: &Simulation,
        setup: &Setup,
        levels: &[Level],
        workshop: &dyn Workshop,
    ) -> Result<Results, SimulationError>;
}

/// A game in play. Moves go in and come out as text.
pub(super) trait AnyGame: Send {
    fn start(&mut self, recorder: &mut Recorder<'_>);
    /// The moves that a typed line stands for, in their canonical spelling.
    fn read(&self, seat: Seat, typed: &str) -> Result<Vec<String>, Refusal>;
    fn apply(&mut self, by: Seat, mv: &str, recorder: &mut Recorder<'_>) -> Result<(), Refusal>;
    fn turn(&self) -> Option<Seat>;
    fn trial_is_over(&self) -> bool;
    fn may_interject(&self, seat: Seat) -> bool;
    fn score(&self, seat: Seat) -> u64;
    fn choices(&self, seat: Seat) -> Vec<Choice>;
    fn scene(&self, viewer: Audience) -> Scene;
    fn standing(&self, viewer: Audience, seat: Seat) -> Line;
    fn sheet(&self, viewer: Audience, seat: Seat) -> Option<Sheet>;
    fn data(&self, viewer: Audience) -> Value;
    fn summary(&self) -> Option<Line>;
    fn tiebreak(&self, seat: Seat) -> u64;
    fn feat(&self) -> Option<Feat>;
    fn appraise(
        &self,
        viewer: Audience,
        seat: Seat,
        asked: Option<&str>,
        workshop: &dyn Workshop,
    ) -> Result<Option<Appraisal>, Interrupted>;
    fn hint(&self, seat: Seat, rng: Rng, workshop: &dyn Workshop) -> Result<Hint, Interrupted>;
    fn explain(&self, seat: Seat, mv: &str, shop: &dyn Workshop) -> Result<String, Interrupted>;
    /// The next move of a computer player, if one is on turn.
    fn computer_move(
        &self,
        players: &Players,
        rng: Rng,
        workshop: &dyn Workshop,
    ) -> Result<Option<(Seat, String)>, Interrupted>;
}

pub(super) struct Ruled<G: Game> {
    rules: G::Rules,
    /// By level and number of seats. One may take seconds to build, so all tables share it.
    bots: Mutex<HashMap<(Level, usize), BotSlot<G>>>,
}

/// Locked while its player is built, so that no two threads build the same one, and only tables of
/// that size wait.
type BotSlot<G> = Arc<Mutex<Option<Bot<G>>>>;

impl<G: Bots> Ruled<G> {
    pub(super) fn new(rules: G::Rules) -> Self {
        Self { rules, bots: Mutex::default() }
    }

    fn bot(&self, level: Level, seats: usize, shop: &dyn Workshop) -> Result<Bot<G>, Interrupted> {
        let mut bots = self.bots.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(bots.entry((level, seats)).or_default());
        drop(bots);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let bot =
            slot.clone().map_or_else(|| Bot::of_level(level, &self.rules, seats, shop), Ok)?;
        Ok(slot.insert(bot).clone())
    }
}

impl<G: Describe + Bots + Odds> AnyRules for Ruled<G> {
    fn with(&self, settings: &Settings) -> Result<Arc<dyn AnyRules>, RulesError> {
        Ok(Arc::new(Self::new(settings.build()?)))
    }

    fn warnings(&self) -> Vec<BadRule> {
        self.rules.warnings()
    }

    fn questions(&self) -> Vec<Question> {
        G::questions(&self.rules)
    }

    fn lay(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn AnyGame>, SetupError> {
        let game = G::new(&self.rules, setup)?;
        Ok(Box::new(InPlay { game, seats: setup.seats(), ruled: self }))
    }

    fn prepare(
        &self,
        level: Level,
        seats: usize,
        workshop: &dyn Workshop,
    ) -> Result<(), Interrupted> {
        self.bot(level, seats, workshop).map(drop)
    }

    #[cfg(not(target_family = "wasm"))]
    fn odds(&self, query: &OddsQuery, workshop: &dyn Workshop) -> Result<OddsReport, OddsError> {
        query.setup.check::<G>(&self.rules)?;
        G::odds(&self.rules, query, workshop)
    }

    #[cfg(not(target_family = "wasm"))]
    fn simulate(
        &self,
        simulation: &Simulation,
        setup: &Setup,
        levels: &[Level],
        workshop: &dyn Workshop,
    ) -> Result<Results, SimulationError> {
        G::new(&self.rules, setup)?;
        let bots = levels.iter().map(|&level| self.bot(level, setup.seats(), workshop));
        simulation.run(&self.rules, setup, &bots.collect::<Result<Vec<_>, _>>()?, workshop)
    }
}

struct InPlay<G: Game> {
    game: G,
    seats: usize,
    ruled: Arc<Ruled<G>>,
}

impl<G: Game> InPlay<G> {
    fn must_seat(&self, seat: Seat) -> Result<(), Refusal> {
        if seat.index() < self.seats { Ok(()) } else { Err(Refusal::new("Nobody sits there.")) }
    }
}

impl<G: Describe + Bots + Odds> AnyGame for InPlay<G> {
    fn start(&mut self, recorder: &mut Recorder<'_>) {
        self.game.start(&mut recorder.for_game::<G>());
    }

    fn read(&self, seat: Seat, typed: &str) -> Result<Vec<String>, Refusal> {
        self.must_seat(seat)?;
        let moves = G::read(self.game.view(Audience::Only(seat)), typed)?;
        if moves.is_empty() {
            return Err(Refusal::unreadable(typed));
        }
        Ok(moves.iter().map(ToString::to_string).collect())
    }

    fn apply(&mut self, by: Seat, mv: &str, recorder: &mut Recorder<'_>) -> Result<(), Refusal> {
        self.must_seat(by)?;
        self.game.apply(by, mv.parse()?, &mut recorder.for_game::<G>())
    }

    fn turn(&self) -> Option<Seat> {
        self.game.turn()
    }

    fn trial_is_over(&self) -> bool {
        self.game.trial_is_over()
    }

    fn may_interject(&self, seat: Seat) -> bool {
        self.game.may_interject(seat)
    }

    fn score(&self, seat: Seat) -> u64 {
        self.game.score(seat)
    }

    fn choices(&self, seat: Seat) -> Vec<Choice> {
        G::choices(self.game.view(Audience::Only(seat)), seat)
    }

    fn scene(&self, viewer: Audience) -> Scene {
        G::scene(self.game.view(viewer))
    }

    fn standing(&self, viewer: Audience, seat: Seat) -> Line {
        G::standing(self.game.view(viewer), seat)
    }

    fn sheet(&self, viewer: Audience, seat: Seat) -> Option<Sheet> {
        G::sheet(self.game.view(viewer), seat)
    }

    fn data(&self, viewer: Audience) -> Value {
        G::data(self.game.view(viewer))
    }

    fn summary(&self) -> Option<Line> {
        G::summary(self.game.view(Audience::Everyone))
    }

    fn tiebreak(&self, seat: Seat) -> u64 {
        G::tiebreak(self.game.view(Audience::Everyone), seat)
    }

    fn appraise(
        &self,
        viewer: Audience,
        seat: Seat,
        asked: Option<&str>,
        workshop: &dyn Workshop,
    ) -> Result<Option<Appraisal>, Interrupted> {
        let expert = self.ruled.bot(Level::Expert, self.seats, workshop)?;
        Ok(expert.consult(&self.game, self.seats, (viewer, seat), asked))
    }

    fn feat(&self) -> Option<Feat> {
        self.game.feat()
    }

    fn hint(&self, seat: Seat, mut rng: Rng, shop: &dyn Workshop) -> Result<Hint, Interrupted> {
        let expert = self.ruled.bot(Level::Expert, self.seats, shop)?;
        Ok(expert.hint(&self.game, self.seats, seat, &mut rng))
    }

    fn explain(&self, seat: Seat, mv: &str, shop: &dyn Workshop) -> Result<String, Interrupted> {
        let expert = self.ruled.bot(Level::Expert, self.seats, shop)?;
        Ok(expert.explain(&self.game, seat, mv.parse().ok()))
    }

    fn computer_move(
        &self,
        players: &Players,
        mut rng: Rng,
        workshop: &dyn Workshop,
    ) -> Result<Option<(Seat, String)>, Interrupted> {
        let bot_at = |seat| players.level(seat).map(|l| self.ruled.bot(l, self.seats, workshop));
        let Some(turn) = self.game.turn() else { return Ok(None) };
        let Some(on_turn) = bot_at(turn).transpose()? else { return Ok(None) };
        for seat in bystanders(turn, self.seats).filter(|&seat| self.game.may_interject(seat)) {
            let bot = bot_at(seat).transpose()?;
            if let Some(mv) = bot.and_then(|bot| bot.interject(&self.game, seat, &mut rng)) {
                return Ok(Some((seat, mv.to_string())));
            }
        }
        Ok(Some((turn, on_turn.choose(&self.game, turn, &mut rng).to_string())))
    }
}
