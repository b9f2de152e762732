//! Sentences about a game, with the players' names and the look of dice left to the front end.

use std::cmp::Reverse;
use std::fmt;

use crate::words::digits;
use crate::{Die, Face, Players, Seat};

/// Builds a [`Line`] from text, seats and dice.
///
/// ```
/// # use dice_core::{Die, Face, Seat, say};
/// let line = say![Seat::FIRST, " rolls ", Die::new(Face::SIX), "."];
/// assert_eq!(line.text(&"Ann,Bob".parse()?), "Ann rolls [6].");
/// # Ok::<(), dice_core::SetupError>(())
/// ```
#[macro_export]
macro_rules! say {
    ($($span:expr),* $(,)?) => { $crate::Line::default()$(.then($span))* };
}

/// A sentence or two. Build one with [`say!`](crate::say).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    spans: Vec<Span>,
    strong: bool,
    pause: bool,
}

/// A piece of a [`Line`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Span {
    /// Words.
    Text(String),
    /// The name of the player in a seat.
    Name(Seat),
    /// Dice, side by side.
    Dice(Vec<Die>),
    /// So many of a face, in short. As text, three fives are `3x5`.
    SoMany(u32, Face),
}

impl Line {
    /// The highest of the seats' `scores`, up to `most` of them: `Bob 1,200, Ann 950 and 2 more`.
    pub fn leaders(scores: &[u64], most: usize) -> Self {
        let mut seats = Vec::from_iter(Seat::all(scores.len()));
        seats.sort_by_key(|seat| Reverse(scores[seat.index()]));
        let mut line = Self::default();
        for (place, &seat) in seats.iter().take(most).enumerate() {
            line = if place > 0 { line.then(", ") } else { line };
            line = line.then(seat).then(" ").then(digits(scores[seat.index()]));
        }
        match scores.len().saturating_sub(most) {
            0 => line,
            more => line.then(format!(" and {} more", digits(more as u64))),
        }
    }

    /// Adds a piece at the end.
    pub fn then(mut self, span: impl Into<Span>) -> Self {
        self.spans.push(span.into());
        self
    }

    /// Makes the line stand out, as the result of a round should.
    pub fn strong(self) -> Self {
        Self { strong: true, ..self }
    }

    /// Marks the end of a showdown whose dice are about to be swept away. Front ends let the
    /// players take it in before they go on: see [`Table::showdown`](crate::Table::showdown).
    pub fn with_pause(self) -> Self {
        Self { pause: true, ..self }
    }

    /// Whether the line stands out.
    pub fn is_strong(&self) -> bool {
        self.strong
    }

    /// Whether the line ends a showdown.
    pub fn has_pause(&self) -> bool {
        self.pause
    }

    /// The pieces, in order.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// All the dice in the line.
    pub fn dice(&self) -> impl Iterator<Item = Die> {
        self.spans.iter().flat_map(|span| match span {
            Span::Dice(dice) => dice.iter().copied(),
            _ => [].iter().copied(),
        })
    }

    /// The line as plain text, with these players' names.
    pub fn text(&self, players: &Players) -> String {
        self.spans.iter().map(|span| span.text(players)).collect()
    }
}

impl Span {
    /// The piece as plain text, with these players' names.
    pub fn text(&self, players: &Players) -> String {
        self.spell(|seat| players.name(seat).to_owned())
    }

    fn spell(&self, name: impl Fn(Seat) -> String) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Name(seat) => name(*seat),
            Self::Dice(dice) => dice.iter().map(Die::to_string).collect::<Vec<_>>().join(" "),
            Self::SoMany(quantity, face) => format!("{quantity}x{face}"),
        }
    }
}

/// Plain text, with `Player 1`, `Player 2`... for names.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.spell(Players::default_name)))
    }
}

impl<S: Into<Span>> From<S> for Line {
    fn from(span: S) -> Self {
        Self::default().then(span)
    }
}

impl From<&str> for Span {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Span {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Seat> for Span {
    fn from(seat: Seat) -> Self {
        Self::Name(seat)
    }
}

impl From<Die> for Span {
    fn from(die: Die) -> Self {
        Self::Dice(vec![die])
    }
}

impl From<Vec<Die>> for Span {
    fn from(dice: Vec<Die>) -> Self {
        Self::Dice(dice)
    }
}
