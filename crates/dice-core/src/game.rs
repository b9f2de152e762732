//! The trait that every game implements.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;

use crate::{Choice, Face, Hand, Info, Question, Refusal, Rules, Seat, Setup, SetupError};

/// A dice game, as a pure state machine: no I/O, no clock and no generator of its own.
///
/// This trait is the rules. All else about a game works from a [`View`](Game::View), and so can't
/// give a secret away: [`Describe`](crate::Describe) puts it into words, [`Bots`](crate::Bots) plays
/// it, and [`Odds`](crate::Odds) computes its chances.
///
/// This is a whole game:
///
/// ```
#[doc = include_str!("../examples/pig/game.rs")]
/// # fn main() { dice_core::conformance::check::<Pig>(&PigRules::default(), &Setup::new(2)); }
/// ```
pub trait Game: Sized + Send + 'static {
    /// What a menu needs to know.
    const INFO: Info;

    /// The game's TOML file.
    type Rules: Rules;

    /// A move. `Display` gives its one canonical spelling, which saved games hold. `FromStr` reads
    /// that and any other that people use; a table hands it lower-case, single-spaced text.
    type Move: Copy + Display + FromStr<Err = Refusal>;

    /// Something that happened. It serialises to an object with an `event` key, as an enum with
    /// `#[serde(tag = "event")]` does.
    type Event: Serialize;

    /// All that one viewer may know, and no more. A game without secrets can use `&'a Self`.
    type View<'a>: Copy + Debug;

    /// What to ask before play, besides who plays.
    fn questions(_rules: &Self::Rules) -> Vec<Question> {
        Vec::new()
    }

    /// Lays the table. Play begins with [`start`](Game::start).
    ///
    /// # Errors
    /// If the rules or the setup make no game; [`Setup::check`] covers the usual causes.
    fn new(rules: &Self::Rules, setup: &Setup) -> Result<Self, SetupError>;

    /// Begins a fresh game. The simulator calls this again and again on one value, so it resets
    /// everything and reuses its storage.
    fn start(&mut self, host: &mut impl Host<Self::Event>);

    /// Makes a move.
    ///
    /// # Errors
    /// If the move isn't allowed. A refused move changes nothing, rolls nothing and tells nothing.
    fn apply(
        &mut self,
        by: Seat,
        mv: Self::Move,
        host: &mut impl Host<Self::Event>,
    ) -> Result<(), Refusal>;

    /// Whose turn it is, or `None` once the game is over.
    fn turn(&self) -> Option<Seat>;

    /// Whether `seat` may move now although it isn't on turn.
    fn may_interject(&self, _seat: Seat) -> bool {
        false
    }

    /// A seat's public score. When the game is over, the highest wins and equals share.
    fn score(&self, seat: Seat) -> u64;

    /// What `viewer` knows.
    fn view(&self, viewer: Audience) -> Self::View<'_>;

    /// Exactly the moves that [`apply`](Game::apply) accepts from `seat`, the usual one first.
    fn choices(view: Self::View<'_>, seat: Seat) -> Vec<Choice>;
}

/// A game's only link to the world: it rolls the dice and hears what happened.
pub trait Host<E> {
    /// Rolls one die.
    fn roll(&mut self) -> Face;

    /// Rolls `dice` dice whose order doesn't matter, which the simulator does faster than one by one.
    fn roll_hand(&mut self, dice: u32) -> Hand {
        (0..dice).map(|_| self.roll()).collect()
    }

    /// Tells `to` of an event. The event is built only if someone listens, so it may allocate
    /// without slowing the simulator.
    fn tell(&mut self, to: Audience, event: impl FnOnce() -> E);

    /// Tells everyone.
    fn announce(&mut self, event: impl FnOnce() -> E) {
        self.tell(Audience::Everyone, event);
    }
}

/// Who an event or a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The whole table, and anyone watching.
    Everyone,
    /// One player, who also knows all that is public.
    Only(Seat),
}

impl Audience {
    /// The one player, if it is only one.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Everyone => None,
            Self::Only(seat) => Some(seat),
        }
    }
}
