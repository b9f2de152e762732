//! A game with known dice, for tests.

use crate::{Bots, Odds};
use crate::{Describe, DiceSource, Face, HouseRules, PlayError, Rulebook, Seat, Table};

/// A game with known dice, played in a test's own words. Every method panics on a surprise.
///
/// ```
/// # #[path = "../../examples/pig/game.rs"] mod pig; use pig::Pig;
/// # fn main() {
/// let mut game = dice_core::conformance::Script::new::<Pig>("Ann,Bob", "goal=10", "4 1");
/// assert_eq!(game.play("roll; hold"), "Ann banks 4.");
/// assert_eq!(game.refuse("Ann: roll"), "It is Bob's turn.");
/// assert_eq!(game.table().scores(), [4, 0]);
/// # }
/// ```
#[derive(Debug)]
pub struct Script(Table);

impl Script {
    /// Starts a game. `settings` holds `KEY=VALUE`s parted by spaces: house rules, and the answers
    /// to the game's questions.
    pub fn new<G: Describe + Bots + Odds>(players: &str, settings: &str, rolls: &str) -> Self {
        let (standard, mut house, mut answers) =
            (Rulebook::of::<G>(), HouseRules::default(), vec![]);
        for setting in settings.split_whitespace() {
            match setting.split_once('=').filter(|(key, _)| !standard.has_rule(key)) {
                Some((key, answer)) => answers.push((key, answer.parse().expect("an answer"))),
                None => house = house.set(setting),
            }
        }
        let (rulebook, players) = (standard.under(&house).unwrap(), players.parse().unwrap());
        let dice = DiceSource::Rolls(Face::list(rolls).unwrap());
        Self(rulebook.open(players, &answers, dice).unwrap())
    }

    /// Makes moves parted by `;`, each by the player on turn unless it starts with `NAME:`. Gives
    /// the public news of the last, a line for each event.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> String {
        for mv in moves.split(';') {
            if let Err(error) = self.attempt(mv) {
                panic!("{mv} should be legal, but: {error}");
            }
        }
        let lines = self.0.latest().iter().map(|line| line.text(self.0.players()));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Tries a move that must be refused, and gives the reason.
    #[track_caller]
    pub fn refuse(&mut self, mv: &str) -> String {
        match self.attempt(mv) {
            Err(PlayError::Refused(refusal)) => refusal.reason().text(self.0.players()),
            other => panic!("{mv} should be refused, but gave {other:?}"),
        }
    }

    /// The name of the player on turn; empty once the game is over.
    pub fn turn(&self) -> &str {
        self.0.turn().map_or("", |seat| self.0.players().name(seat))
    }

    /// The table.
    pub fn table(&self) -> &Table {
        &self.0
    }

    fn attempt(&mut self, mv: &str) -> Result<(), PlayError> {
        match mv.split_once(':') {
            Some((name, mv)) => self.0.play(self.0.players().find(name).expect("a player"), mv),
            None => self.0.play(self.0.turn().unwrap_or(Seat::FIRST), mv),
        }
    }
}
