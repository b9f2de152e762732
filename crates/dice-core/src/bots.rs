//! Computer players.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::{Appraisal, Audience, Game, Habit, Hint, Interrupted, Rng, Seat, SetupError, Unit};
use crate::{Workshop, words};

/// A way to play a game. It gets one seat's view and a generator of its own, so it can't cheat.
///
/// A strategy keeps no memory between moves: the view holds what there is to remember. That is
/// what lets a saved game go on exactly as it would have. [`Simulation`](crate::Simulation) shows
/// one at work.
pub trait Strategy<G: Game>: Send + Sync {
    /// A legal move for the viewer, whose turn it is.
    fn choose(&self, view: G::View<'_>, rng: &mut Rng) -> G::Move;

    /// A move to make out of turn, or `None` to wait. It is asked only when the viewer has one.
    fn interject(&self, _view: G::View<'_>, _rng: &mut Rng) -> Option<G::Move> {
        None
    }

    /// A hint: the move that is advised (`None` to wait) and why, in at most 160 characters and
    /// two figures. The [appraisal](Self::appraise) supplies the details.
    fn explain(&self, _view: G::View<'_>, chosen: Option<G::Move>) -> String {
        chosen.map_or("Wait.".into(), |mv| format!("Try \"{mv}\"."))
    }

    /// How `seat` stands, as far as `view` tells, in a game that isn't over. A game whose expert
    /// gives this has a review, a tutor and figures in its hints.
    ///
    /// It is asked about any seat, on turn or not. The view is that seat's own, or the public one,
    /// by which the luck of a secret deal is measured. If it is the seat's own and there are moves
    /// to make, add the leading ones, and `asked` whatever its worth. The expert must
    /// [choose](Self::choose) one of the appraisal's own moves, as [`Appraisal::draw`] does.
    fn appraise(
        &self,
        _view: G::View<'_>,
        _seat: Seat,
        _asked: Option<G::Move>,
    ) -> Option<Appraisal> {
        None
    }

    /// The kind of loss that it is to make one move where another (`None` to wait) is better.
    fn habit(&self, _view: G::View<'_>, _made: G::Move, _better: Option<G::Move>) -> Option<Habit> {
        None
    }
}

/// The computer players of a game. With `impl Bots for MyGame {}` every level plays at random.
pub trait Bots: Game {
    /// One of the legal moves of `seat`, which is on turn, each as likely as any other.
    ///
    /// The default goes through the text of every choice. Override it to simulate at speed.
    fn random_move(view: Self::View<'_>, seat: Seat, rng: &mut Rng) -> Self::Move {
        let choices = Self::choices(view, seat);
        let moves: Vec<_> = choices.iter().flat_map(|choice| choice.moves()).collect();
        let text = &moves[rng.below(moves.len() as u32) as usize];
        text.parse().expect("a game reads the moves that it offers")
    }

    /// The sensible rule of thumb.
    fn casual(_rules: &Self::Rules) -> Bot<Self> {
        Bot::RANDOM
    }

    /// A good player who makes a person's kind of mistakes. It is built as the expert is.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    fn skilled(
        rules: &Self::Rules,
        _seats: usize,
        _workshop: &dyn Workshop,
    ) -> Result<Bot<Self>, Interrupted> {
        Ok(Self::casual(rules))
    }

    /// The strongest player for a table of `seats`, who also gives the hints. It is built once,
    /// and may take seconds if it reports to `workshop`.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    fn expert(
        rules: &Self::Rules,
        _seats: usize,
        _workshop: &dyn Workshop,
    ) -> Result<Bot<Self>, Interrupted> {
        Ok(Self::casual(rules))
    }

    /// Whether a simulated game stops here though play could go on, as in a game that lasts as
    /// long as its player likes.
    fn trial_is_over(&self) -> bool {
        false
    }
}

/// How well a computer player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, and none out of turn.
    Random,
    /// A sensible rule of thumb.
    Casual,
    /// Good, with a person's kind of mistakes.
    Skilled,
    /// The best that the game has.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Random, Self::Casual, Self::Skilled, Self::Expert];

    /// `random`, `casual`, `skilled` or `expert`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
            Self::Expert => "expert",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let level = Self::ALL.iter().find(|level| level.name() == text);
        level.copied().ok_or_else(|| SetupError::Level(words::quote(text)))
    }
}

/// The seats that are asked whether they want to move out of turn: the dozen after the one on
/// turn. Asking everyone would make each move at a table of thousands cost thousands.
pub(crate) fn bystanders(turn: Seat, seats: usize) -> impl Iterator<Item = Seat> {
    turn.others(seats).take(12)
}

/// A computer player of a game, ready to play. Clones share one strategy.
pub struct Bot<G: Game>(Option<Arc<dyn Strategy<G>>>);

impl<G: Bots> Bot<G> {
    /// Plays any legal move on its turn, each as likely as any other, and none out of turn.
    // No strategy stands behind it, so that the simulator can inline the game's `random_move`.
    pub const RANDOM: Self = Self(None);

    /// Plays by a strategy.
    pub fn new(strategy: impl Strategy<G> + 'static) -> Self {
        Self(Some(Arc::new(strategy)))
    }

    /// The game's own player of this level, for a table of `seats`.
    ///
    /// # Errors
    /// If `workshop` interrupts.
    pub fn of_level(
        level: Level,
        rules: &G::Rules,
        seats: usize,
        workshop: &dyn Workshop,
    ) -> Result<Self, Interrupted> {
        match level {
            Level::Random => Ok(Self::RANDOM),
            Level::Casual => Ok(G::casual(rules)),
            Level::Skilled => G::skilled(rules, seats, workshop),
            Level::Expert => G::expert(rules, seats, workshop),
        }
    }

    /// The move of the seat on turn.
    #[inline(always)]
    pub(crate) fn choose(&self, game: &G, seat: Seat, rng: &mut Rng) -> G::Move {
        match &self.0 {
            Some(strategy) => strategy.choose(game.view(Audience::Only(seat)), rng),
            None => G::random_move(game.view(Audience::Only(seat)), seat, rng),
        }
    }

    /// The move, if any, of a seat that isn't on turn.
    #[inline]
    pub(crate) fn interject(&self, game: &G, seat: Seat, rng: &mut Rng) -> Option<G::Move> {
        let strategy = self.0.as_ref().filter(|_| game.may_interject(seat))?;
        strategy.interject(game.view(Audience::Only(seat)), rng)
    }

    pub(crate) fn explain(&self, game: &G, seat: Seat, chosen: Option<G::Move>) -> String {
        match &self.0 {
            Some(strategy) => strategy.explain(game.view(Audience::Only(seat)), chosen),
            None => "This game has no expert to ask.".into(),
        }
    }

    pub(crate) fn appraise(
        &self,
        view: G::View<'_>,
        seat: Seat,
        asked: Option<G::Move>,
    ) -> Option<Appraisal> {
        self.0.as_ref()?.appraise(view, seat, asked)
    }

    /// The appraisal as the coach uses it: in the table's unit, and with the habit of `asked`.
    pub(crate) fn consult(
        &self,
        game: &G,
        seats: usize,
        (viewer, seat): (Audience, Seat),
        asked: Option<&str>,
    ) -> Option<Appraisal> {
        let (view, made) = (game.view(viewer), asked.and_then(|mv| mv.parse().ok()));
        let mut appraisal = self.appraise(view, seat, made)?;
        if seats == 1 && appraisal.unit == Unit::Chance {
            appraisal.unit = Unit::AheadOfPar;
        }
        let judged = asked.and_then(|mv| appraisal.judge(mv, game.turn() == Some(seat)));
        appraisal.habit = judged.filter(|judged| judged.is_fault()).and_then(|judged| {
            let better = judged.best.and_then(|best| best.mv.parse().ok());
            self.0.as_ref()?.habit(view, made?, better)
        });
        Some(appraisal)
    }

    /// The advice to a seat that has a move: one of the appraisal's, if it weighs any.
    pub(crate) fn hint(&self, game: &G, seats: usize, seat: Seat, rng: &mut Rng) -> Hint {
        let is_on_turn = game.turn() == Some(seat);
        let appraisal = self.consult(game, seats, (Audience::Only(seat), seat), None);
        let chosen = match appraisal.as_ref().filter(|it| !it.options.is_empty()) {
            Some(it) => it.advised(is_on_turn, rng).and_then(|option| option.mv.parse().ok()),
            None if is_on_turn => Some(self.choose(game, seat, rng)),
            None => self.interject(game, seat, rng),
        };
        Hint::new(chosen.map(|mv| mv.to_string()), self.explain(game, seat, chosen), appraisal)
    }

    pub(crate) fn is_random(&self) -> bool {
        self.0.is_none()
    }
}

impl<G: Game> Clone for Bot<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
