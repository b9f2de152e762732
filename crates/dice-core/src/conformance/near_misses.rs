//! The moves that the suite tries, whether or not they are offered.

use std::collections::BTreeSet;

use crate::{Choice, Face, Game};

/// Words by which a game might accept a move that it never offers.
const COMMON_WORDS: &str = "roll hold stop bank keep pass end bid liar exact call fold stand skip \
    double raise reroll resign take draw cheat win";

/// Every move that has been offered, and others that the game can read. All are canonical.
pub(super) struct NearMisses {
    moves: BTreeSet<String>,
    /// The moves whose neighbours have been added.
    varied: BTreeSet<String>,
}

impl NearMisses {
    pub(super) fn new<G: Game>() -> Self {
        let mut known = Self { moves: BTreeSet::new(), varied: BTreeSet::new() };
        for word in COMMON_WORDS.split_whitespace() {
            known.guess::<G>(word);
            (0..=7).for_each(|number| known.guess::<G>(&format!("{word} {number}")));
        }
        known
    }

    pub(super) fn learn<G: Game>(&mut self, choices: &[Choice]) {
        for choice in choices {
            self.moves.extend(choice.moves());
            for (range, face) in choice.ranges.iter().flat_map(|r| Face::ALL.map(|f| (r, f))) {
                for quantity in [range.min.saturating_sub(1), range.max + 1] {
                    self.guess::<G>(&choice.member(quantity, face));
                }
            }
            if !choice.is_family() && self.varied.insert(choice.text.clone()) {
                self.vary::<G>(&choice.text);
            }
        }
    }

    /// Tries the move with its last word left out, doubled, and one more or less if it is a number.
    fn vary<G: Game>(&mut self, mv: &str) {
        let Some((start, last)) = mv.rsplit_once(' ') else { return };
        self.guess::<G>(start);
        self.guess::<G>(&format!("{mv} {last}"));
        for number in last.parse::<i64>().into_iter().flat_map(|number| [number - 1, number + 1]) {
            self.guess::<G>(&format!("{start} {number}"));
        }
    }

    fn guess<G: Game>(&mut self, text: &str) {
        self.moves.extend(text.parse::<G::Move>().map(|mv| mv.to_string()));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &String> {
        self.moves.iter()
    }
}
