//! What a viewer sees, said without a screen in mind.

use std::fmt;

use serde_json::Value;

use crate::{Face, Game, Hand, Line, Refusal, Seat, Sheet};

/// A game in words and pictures. Front ends own the names, colours, wrapping and the look of dice.
/// [`Game`] has an example.
pub trait Describe: Game {
    /// The middle of the table.
    fn scene(view: Self::View<'_>) -> Scene;

    /// One seat's row of the scoreboard, without the name. Front ends ask only for the rows that
    /// they show, so a table of thousands costs no more than a small one.
    fn standing(view: Self::View<'_>, seat: Seat) -> Line;

    /// One seat's scorecard, in a game that has them. The [scene](Scene::sheet) shows one, and
    /// front ends keep the others a step away.
    fn sheet(_view: Self::View<'_>, _seat: Seat) -> Option<Sheet> {
        None
    }

    /// An event in words.
    fn narrate(event: &Self::Event) -> Line;

    /// The moves that a typed line stands for. Override it for words that need the view
    /// (`keep all`) or make several moves (`keep 1 5 bank`), of which only the last may roll. A
    /// table makes all of them or none.
    ///
    /// # Errors
    /// If the line stands for no move.
    fn read(_view: Self::View<'_>, typed: &str) -> Result<Vec<Self::Move>, Refusal> {
        Ok(vec![typed.parse()?])
    }

    /// The view as an object for programs, with all that they need to choose a move. Without it
    /// they get the scene's words.
    fn data(_view: Self::View<'_>) -> Value {
        Value::Null
    }

    /// How the game stands or ended, in one short line for a list of games. Without it the list
    /// gives the scores.
    fn summary(_view: Self::View<'_>) -> Option<Line> {
        None
    }

    /// Orders seats of equal score in the final standings, the higher first.
    fn tiebreak(_view: Self::View<'_>, _seat: Seat) -> u64 {
        0
    }
}

/// The middle of the table, as one viewer sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// Where the game stands, in a few words: `Round 3`.
    pub heading: String,
    /// The dice to draw large: the last roll, or the viewer's own hand.
    pub dice: Vec<Die>,
    /// What a player needs for the next decision, the most pressing first.
    pub notes: Vec<Line>,
    /// The scorecard to show. Choices that its cells [offer](Sheet::offers) are made there.
    pub sheet: Option<Sheet>,
    /// The dice that start out picked, where some choices [keep dice](crate::Choice::dice).
    pub held: Hand,
    /// What to say while no choice keeps just the picked dice: `Pick dice that all score.`
    pub pick_rule: String,
}

impl Scene {
    /// A scene with only a heading.
    pub fn new(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), ..Self::default() }
    }

    /// Sets the dice.
    pub fn dice(self, dice: impl IntoIterator<Item = Die>) -> Self {
        Self { dice: dice.into_iter().collect(), ..self }
    }

    /// Adds a note.
    pub fn note(mut self, note: impl Into<Line>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Sets the scorecard.
    pub fn sheet(self, sheet: Sheet) -> Self {
        Self { sheet: Some(sheet), ..self }
    }

    /// Sets the dice that are [`held`](Self::held), and the [`pick_rule`](Self::pick_rule).
    pub fn picking(self, held: Hand, rule: impl Into<String>) -> Self {
        Self { held, pick_rule: rule.into(), ..self }
    }
}

/// A die as it is shown. As text it is `[5]`, or `*5*` when marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    look: Look,
    marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Pips(Face),
    Letter(char),
    Dot,
    Hidden,
}

impl Die {
    /// A die under a cup.
    pub const HIDDEN: Self = Self { look: Look::Hidden, marked: false };

    /// A side with a dot that stands for no number.
    pub const DOT: Self = Self { look: Look::Dot, marked: false };

    /// A die that shows its pips.
    pub const fn new(face: Face) -> Self {
        Self { look: Look::Pips(face), marked: false }
    }

    /// A die that shows a letter.
    pub const fn lettered(letter: char) -> Self {
        Self { look: Look::Letter(letter), marked: false }
    }

    /// Marks the die, or doesn't, as one that scores or counts.
    pub const fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    /// Whether the die scores or counts.
    pub const fn is_marked(self) -> bool {
        self.marked
    }

    /// The face, if the die shows its pips.
    pub const fn face(self) -> Option<Face> {
        if let Look::Pips(face) = self.look { Some(face) } else { None }
    }

    pub(crate) fn is_hidden(self) -> bool {
        self.look == Look::Hidden
    }

    /// The die as one ASCII character: a digit, a letter, `.` for a dot or `?` if hidden.
    pub const fn symbol(self) -> char {
        match self.look {
            Look::Pips(face) => (b'0' + face.pips() as u8) as char,
            Look::Letter(letter) => letter,
            Look::Dot => '.',
            Look::Hidden => '?',
        }
    }

    /// Where the pips are, by row and column; `None` if the [`symbol`](Self::symbol) is drawn.
    pub fn pips(self) -> Option<[[bool; 3]; 3]> {
        let n = match self.look {
            Look::Pips(face) => face.pips(),
            Look::Dot => 1,
            Look::Letter(_) | Look::Hidden => return None,
        };
        Some([[n >= 4, false, n >= 2], [n == 6, n % 2 == 1, n == 6], [n >= 2, false, n >= 4]])
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = self.symbol();
        if self.marked { write!(f, "*{symbol}*") } else { write!(f, "[{symbol}]") }
    }
}
