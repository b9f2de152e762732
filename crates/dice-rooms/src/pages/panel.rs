//! What can be opened in place of the lobby or the game. A panel is part of the page's address, so
//! it stays open through a reload and needs no script.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Rules,
    Log,
    /// Everybody's scorecards.
    Cards,
    Seats,
    /// Where a watcher asks for a seat in the next game.
    Queue,
    /// Where the host picks another game.
    Games,
    /// The table's earlier games.
    Earlier,
    /// Where this person's name is corrected.
    Rename(String),
    /// Asks before this browser's people leave.
    Leave,
    /// Asks before the game is stopped.
    StopGame,
    /// Asks before the tally starts again.
    NewEvening,
    /// Asks before the computer gets this player's seat. Seats are named, as their numbers shift.
    HandOver(String),
    /// Asks before this player is taken off the list.
    Remove(String),
    /// Asks for the answer to the request with this number.
    Request(String),
}

impl Panel {
    /// The panel that the fields `open` and `of` name.
    pub(crate) fn read(open: &str, of: &str) -> Option<Self> {
        let of = of.to_owned();
        Some(match open {
            "rules" => Self::Rules,
            "log" => Self::Log,
            "cards" => Self::Cards,
            "seats" => Self::Seats,
            "queue" => Self::Queue,
            "games" => Self::Games,
            "earlier" => Self::Earlier,
            "rename" => Self::Rename(of),
            "leave" => Self::Leave,
            "stop-game" => Self::StopGame,
            "new-evening" => Self::NewEvening,
            "hand-over" => Self::HandOver(of),
            "remove" => Self::Remove(of),
            "request" => Self::Request(of),
            _ => return None,
        })
    }
}

/// The query that opens the panel.
impl fmt::Display for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (open, of) = match self {
            Self::Rules => ("rules", None),
            Self::Log => ("log", None),
            Self::Cards => ("cards", None),
            Self::Seats => ("seats", None),
            Self::Queue => ("queue", None),
            Self::Games => ("games", None),
            Self::Earlier => ("earlier", None),
            Self::Rename(name) => ("rename", Some(name)),
            Self::Leave => ("leave", None),
            Self::StopGame => ("stop-game", None),
            Self::NewEvening => ("new-evening", None),
            Self::HandOver(name) => ("hand-over", Some(name)),
            Self::Remove(name) => ("remove", Some(name)),
            Self::Request(number) => ("request", Some(number)),
        };
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("open", open).extend_pairs(of.map(|of| ("of", of)));
        write!(f, "?{}", query.finish())
    }
}
