//! The moves that the suite tries, whether or not they are offered.

use std::collections::BTreeSet;

use crate::{Choice, Face};

/// Words by which a game might accept a move that it never offers.
const COMMON_WORDS: &str = "roll hold stop bank keep pass end bid liar exact call fold stand skip \
    double raise reroll resign take draw cheat win";

/// Every move that has been offered, and others that the game can read. All are canonical.
pub(super) struct NearMisses {
    moves: BTreeSet<String>,
    /// The moves whose neighbours have been added.
    varied: BTreeSet<String>,
    /// The game's spelling of a text, if it is a move.
    canonical: fn(&str) -> Option<String>,
}

impl NearMisses {
    pub(super) fn new(canonical: fn(&str) -> Option<String>) -> Self {
        let mut known = Self { moves: BTreeSet::new(), varied: BTreeSet::new(), canonical };
        for word in COMMON_WORDS.split_whitespace() {
            known.guess(word);
            (0..=7).for_each(|number| known.guess(&format!("{word} {number}")));
        }
        known
    }

    pub(super) fn learn(&mut self, choices: &[Choice]) {
        for choice in choices {
            self.moves.extend(choice.moves());
            for (range, face) in choice.ranges.iter().flat_map(|r| Face::ALL.map(|f| (r, f))) {
                for quantity in [range.min.saturating_sub(1), range.max + 1] {
                    self.guess(&choice.member(quantity, face));
                }
            }
            if !choice.is_family() && self.varied.insert(choice.text.clone()) {
                self.vary(&choice.text);
            }
        }
    }

    /// Tries the move with its last word left out, doubled, and one more or less if it is a number.
    fn vary(&mut self, mv: &str) {
        let Some((start, last)) = mv.rsplit_once(' ') else { return };
        self.guess(start);
        self.guess(&format!("{mv} {last}"));
        for number in last.parse::<i64>().into_iter().flat_map(|number| [number - 1, number + 1]) {
            self.guess(&format!("{start} {number}"));
        }
    }

    fn guess(&mut self, text: &str) {
        self.moves.extend((self.canonical)(text));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &String> {
        self.moves.iter()
    }
}
