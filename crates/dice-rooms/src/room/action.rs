//! What a browser can ask of a table, and why it may be refused.

use std::collections::BTreeMap;
use std::fmt;

use dice_core::{Level, Rulebook, Seat, SetupError};
use dice_session::Opener;
use serde::{Deserialize, Serialize};

/// A state of a table. A form names the one that it was made for, and is refused in any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Moment {
    /// Grows when the seating changes, and with each game.
    pub(super) epoch: u64,
    /// Grows with each move of a game.
    pub(super) step: usize,
}

impl Moment {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let (epoch, step) = text.split_once('.')?;
        Some(Self { epoch: epoch.parse().ok()?, step: step.parse().ok()? })
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.epoch, self.step)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// Take a seat under this name.
    Join(String),
    /// Seat one more person at the same device.
    AddPerson(String),
    AddComputer(Level),
    Remove(Seat),
    /// Wait under this name for a seat in the next game.
    Queue(String),
    /// Take everyone at this device from the table or the queue.
    Leave,
    Rename {
        old: String,
        new: String,
    },
    /// Go to the seating for the game or the edition with this name.
    Switch(String, Opener),
    /// Start the tally again.
    NewEvening,
    /// Give the table house rules of its own.
    SetRules(Rulebook),
    /// Start the first game or a rematch.
    Start(Start),
    /// Go back from a finished game to the seating.
    Reseat(Opener),
    /// Go back to the seating from a game that nobody wants to finish.
    StopGame,
    Move(Seat, Move),
    Undo,
    /// Show one player's dice on a device that several share.
    Look(Seat),
    Cover,
    /// Go on from a reveal.
    Continue,
    /// Let a game of pure luck play itself, or stop that.
    PlayOut(bool),
    HandToComputer(Seat),
    /// Ask for the seat of the person with this name.
    Claim(String),
    AskToHost,
    /// Take back one's own request.
    Withdraw,
    /// Answer the request with this number.
    Answer {
        request: u32,
        agrees: bool,
    },
}

impl Action {
    /// Whether it does the same whenever, and however often, it arrives.
    pub(super) fn is_timeless(&self) -> bool {
        matches!(
            self,
            Self::Join(_)
                | Self::Queue(_)
                | Self::Leave
                | Self::Rename { .. }
                | Self::Withdraw
                | Self::Cover
                | Self::Continue
                | Self::PlayOut(_)
                | Self::Claim(_)
                | Self::AskToHost
                | Self::Answer { .. }
        )
    }
}

/// What comes with the start of a game.
#[derive(Clone, Debug)]
pub(crate) struct Start {
    pub(crate) opener: Opener,
    /// One more person at the host's device, who was typed but not yet added.
    pub(crate) newcomer: Option<String>,
    /// New answers to the game's questions, as typed.
    pub(crate) answers: BTreeMap<String, String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Move {
    Typed(String),
    /// A move that is meant however soon it follows the last: no doubled tap is suspected.
    Again(String),
    /// A member of a family of moves, of which the player picked only a part.
    Unfinished,
}

/// Why nothing was done.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Denial {
    #[error("The table had moved on, so that didn't count. This is how things stand now.")]
    Stale,
    #[error("That came twice, and counted once. This is how things stand now.")]
    Repeated,
    #[error("The table moved on before the hint was ready.")]
    LateHint,
    #[error("That request has been answered, or has run out.")]
    Answered,
    #[error("The last move isn't yours to take back.")]
    NotYourMove,
    /// The same move will be made if it is sent again.
    #[error("{warning}")]
    Tutor { warning: String, seat: Seat, typed: String },
    #[error("Only the host can do that.")]
    NotHost,
    #[error("That seat isn't yours.")]
    NotYourSeat,
    #[error("The game has begun. You can watch, and take a seat before the next one.")]
    UnderWay,
    #[error("House rules are changed between games, from the screen on which a game ends.")]
    RulesInUse,
    #[error("That must wait until this game is over. To leave sooner, open Seats.")]
    StillPlaying,
    #[error("A player has left since that move, so it stands.")]
    SomeoneLeft,
    #[error("There is no such game here. Pick one from the list.")]
    NoSuchGame,
    #[error(
        "The folder of saved games is full, so that can't be done. Whoever runs the server can \
         move old games out of it."
    )]
    NoSpace,
    #[error("No game is being played now.")]
    NoGame,
    #[error("This table is full: it has {0} seats. You can still watch.")]
    Full(usize),
    #[error("No person sits there.")]
    NobodyThere,
    #[error("Only the host can do that, until a player's turn has lasted {0} minutes.")]
    NotAbandoned(u64),
    #[error("Pick a face and how many, then try again.")]
    Unfinished,
    /// The name given for a seat won't do.
    #[error(transparent)]
    Name(SetupError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The game's own words: a move is against its rules, or its rules file is broken.
    #[error("{0}")]
    Rules(String),
}
