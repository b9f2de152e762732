//! The one place where a game's types are erased, so that front ends can drive any game.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Hint, Report};
use crate::bots::bystanders;
use crate::rules::{BadRule, Rules, Settings};
use crate::{
    Audience, Bot, Bots, Choice, Describe, Face, Feat, Game, Host, Interrupted, Level, Line, Odds,
};
use crate::{OddsError, OddsQuery, OddsReport, Players, Question, Refusal, Results, Rng};
use crate::{RulesError, Scene, Seat, Setup, SetupError, Simulation, SimulationError, Workshop};

/// A game under checked rules.
pub(super) trait AnyRules: Send + Sync {
    fn with(&self, settings: &Settings) -> Result<Arc<dyn AnyRules>, RulesError>;
    fn warnings(&self) -> Vec<BadRule>;
    fn questions(&self) -> Vec<Question>;
    fn lay(self: Arc<Self>, setup: &Setup) -> Result<Box<dyn AnyGame>, SetupError>;
    fn prepare(&self, seats: usize, workshop: &dyn Workshop) -> Result<(), Interrupted>;
    fn odds(&self, query: &OddsQuery, workshop: &dyn Workshop) -> Result<OddsReport, OddsError>;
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
    fn start(&mut self, scribe: &mut Scribe<'_>);
    /// Makes a move, and gives its canonical spelling.
    fn apply(&mut self, by: Seat, mv: &str, scribe: &mut Scribe<'_>) -> Result<String, Refusal>;
    fn turn(&self) -> Option<Seat>;
    fn may_interject(&self, seat: Seat) -> bool;
    fn score(&self, seat: Seat) -> u64;
    fn choices(&self, seat: Seat) -> Vec<Choice>;
    fn scene(&self, viewer: Audience) -> Scene;
    fn standing(&self, viewer: Audience, seat: Seat) -> Line;
    fn feat(&self) -> Option<Feat>;
    fn hint(&self, seat: Seat, rng: Rng, workshop: &dyn Workshop) -> Result<Hint, Interrupted>;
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

    fn prepare(&self, seats: usize, workshop: &dyn Workshop) -> Result<(), Interrupted> {
        self.bot(Level::Expert, seats, workshop).map(drop)
    }

    fn odds(&self, query: &OddsQuery, workshop: &dyn Workshop) -> Result<OddsReport, OddsError> {
        query.setup.check::<G>(&self.rules)?;
        G::odds(&self.rules, query, workshop)
    }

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

impl<G: Describe + Bots + Odds> AnyGame for InPlay<G> {
    fn start(&mut self, scribe: &mut Scribe<'_>) {
        self.game.start(&mut scribe.for_game::<G>());
    }

    fn apply(&mut self, by: Seat, mv: &str, scribe: &mut Scribe<'_>) -> Result<String, Refusal> {
        if by.index() >= self.seats {
            return Err(Refusal::new("Nobody sits there."));
        }
        let mv: G::Move = mv.parse()?;
        self.game.apply(by, mv, &mut scribe.for_game::<G>())?;
        Ok(mv.to_string())
    }

    fn turn(&self) -> Option<Seat> {
        self.game.turn()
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

    fn feat(&self) -> Option<Feat> {
        self.game.feat()
    }

    fn hint(&self, seat: Seat, mut rng: Rng, shop: &dyn Workshop) -> Result<Hint, Interrupted> {
        let expert = self.ruled.bot(Level::Expert, self.seats, shop)?;
        let chosen = if self.game.turn() == Some(seat) {
            Some(expert.choose(&self.game, seat, &mut rng))
        } else {
            expert.interject(&self.game, seat, &mut rng)
        };
        let reason = expert.explain(&self.game, seat, chosen);
        Ok(Hint { mv: chosen.map(|mv| mv.to_string()), reason })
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

/// Hosts one step of a game, and notes what was rolled and told.
pub(super) struct Scribe<'a> {
    dice: &'a mut dyn FnMut() -> Option<Face>,
    listening: bool,
    pub(super) rolls: Vec<Face>,
    pub(super) reports: Vec<Report>,
    /// Whether the game asked for more dice than there were. The step is then void.
    pub(super) ran_out: bool,
}

impl<'a> Scribe<'a> {
    pub(super) fn new(dice: &'a mut dyn FnMut() -> Option<Face>, listening: bool) -> Self {
        Self { dice, listening, rolls: Vec::new(), reports: Vec::new(), ran_out: false }
    }

    fn for_game<G: Describe>(&mut self) -> Narrator<'_, 'a, G::Event> {
        Narrator { scribe: self, narrate: G::narrate }
    }
}

struct Narrator<'s, 'a, E> {
    scribe: &'s mut Scribe<'a>,
    narrate: fn(&E) -> Line,
}

impl<E: serde::Serialize> Host<E> for Narrator<'_, '_, E> {
    fn roll(&mut self) -> Face {
        let scribe = &mut *self.scribe;
        let face = (scribe.dice)();
        scribe.ran_out |= face.is_none();
        // Stand-ins vary, so that a game that rolls until it likes the result still returns.
        let face = face.unwrap_or(Face::ALL[scribe.rolls.len() % 6]);
        scribe.rolls.push(face);
        face
    }

    fn tell(&mut self, to: Audience, event: impl FnOnce() -> E) {
        if self.scribe.listening {
            let event = event();
            let data = serde_json::to_value(&event).unwrap_or_default();
            self.scribe.reports.push(Report { to, line: (self.narrate)(&event), data });
        }
    }
}
