//! What a person types during a game.

use dice_core::{Players, Refusal, Seat, say, words};

/// A typed line: a word that every game knows, or else a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// List what may be typed.
    Help,
    /// Show the rules.
    Rules,
    /// Ask the expert.
    Hint,
    /// Show one's own secret dice.
    Look,
    /// Take the last move back.
    Undo,
    /// Let a game of pure luck play itself out.
    Auto,
    /// Leave the game.
    Quit,
    /// Anything else, which is the game's to read.
    Move(String),
}

impl Command {
    /// Reads a line, whatever its case.
    pub fn read(typed: &str) -> Self {
        match &typed.trim().to_lowercase()[..] {
            "help" | "h" | "?" => Self::Help,
            "rules" => Self::Rules,
            "hint" => Self::Hint,
            "look" => Self::Look,
            "undo" => Self::Undo,
            "auto" => Self::Auto,
            "quit" | "q" | "exit" => Self::Quit,
            _ => Self::Move(typed.trim().to_owned()),
        }
    }

    /// Reads a line that was asked of one seat but may name another: `Bob: liar` is Bob's.
    ///
    /// # Errors
    /// If it names nobody, or would move or look for a computer player.
    pub fn addressed(players: &Players, asked: Seat, typed: &str) -> Result<(Seat, Self), Refusal> {
        let nobody = |name: &str| {
            Refusal::new(format!("Nobody here is called {}.", words::quote(name.trim())))
        };
        let (seat, command) = match typed.rsplit_once(':') {
            Some((name, rest)) => {
                (players.find(name).ok_or_else(|| nobody(name))?, Self::read(rest))
            }
            None => (asked, Self::read(typed)),
        };
        if matches!(command, Self::Hint | Self::Look | Self::Move(_)) {
            must_be_person(players, seat)?;
        }
        Ok((seat, command))
    }
}

pub(crate) fn must_be_person(players: &Players, seat: Seat) -> Result<(), Refusal> {
    match players.level(seat) {
        Some(_) => Err(Refusal::new(say![seat, " is played by the computer."])),
        None => Ok(()),
    }
}
