//! The moves, and their spellings.

use std::fmt;
use std::str::FromStr;

use dice_core::{Face, Hand, Refusal, words};

use crate::Category;
use crate::rules::DICE;

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// `roll`: roll all five dice.
    Roll,
    /// `keep FACE...`: keep these dice, and roll the others.
    Keep(Hand),
    /// `score BOX`: end the turn by filling this box.
    Score(Category),
}

impl Move {
    /// The move that keeps these dice, which may be none.
    pub fn keeping(dice: Hand) -> Self {
        if dice.is_empty() { Self::Roll } else { Self::Keep(dice) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Keep(dice) => write!(f, "keep {dice}"),
            Self::Score(category) => write!(f, "score {category}"),
        }
    }
}

const KEEP: &[&str] = &["keep", "hold", "k"];
const ROLL: &[&str] = &["reroll", "roll", "r"];
const SCORE: &[&str] = &["score", "fill", "take", "s"];

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        if let Some("" | "all") = after(ROLL, text) {
            Ok(Self::Roll)
        } else if let Some(faces) = after(KEEP, text) {
            read_dice(faces).map(Self::keeping)
        } else if let Some(name) = after(SCORE, text) {
            let upper = || name.parse().ok().map(Category::of);
            read_box(name).or_else(upper).map(Self::Score).ok_or_else(|| no_such_box(name))
        } else if let Some(category) = read_box(text) {
            Ok(Self::Score(category))
        } else if text.starts_with(char::is_numeric) && !text.contains(char::is_alphabetic) {
            read_dice(text).map(Self::keeping)
        } else if text == "straight" {
            Err(Refusal::new("Say which: small straight, or large straight."))
        } else {
            Err(Refusal::unreadable(text))
        }
    }
}

/// Reads the spellings that need the dice too: `keep fives`, `reroll 1 2` and `keep 5 5 roll`.
pub(crate) fn read(typed: &str, dice: Hand) -> Result<Move, Refusal> {
    // A keep rolls the other dice anyway.
    let keep = typed.strip_suffix(" roll").map(|keep| keep.trim_end_matches(" and"));
    let typed = keep.filter(|keep| matches!(keep.parse(), Ok(Move::Keep(_)))).unwrap_or(typed);
    let name = |faces: &str| match read_box(faces).and_then(Category::face) {
        _ if dice.is_empty() => Err(Refusal::new("A turn starts with a roll.")),
        Some(face) => Ok(Hand::EMPTY.with(face, dice.count(face).max(1))),
        None if faces == "all" => Ok(dice),
        None => read_dice(faces),
    };
    match (after(KEEP, typed), after(ROLL, typed)) {
        (Some(faces), _) => name(faces).map(Move::keeping),
        (_, Some(faces)) if !matches!(faces, "" | "all") => {
            let lacking = || Refusal::new(format!("Roll only dice that you have: {dice}."));
            dice.without(name(faces)?).map(Move::keeping).ok_or_else(lacking)
        }
        _ => typed.parse(),
    }
}

/// What follows one of these verbs, unless that is only the start of a longer word.
fn after<'a>(verbs: &[&str], text: &'a str) -> Option<&'a str> {
    let mut rests = verbs.iter().filter_map(|verb| text.strip_prefix(verb));
    rests.find(|rest| !rest.starts_with(char::is_alphabetic)).map(str::trim)
}

/// Reads `1 5 5`, `1,5,5`, `155` and `none`.
fn read_dice(text: &str) -> Result<Hand, Refusal> {
    if matches!(text, "none" | "nothing") {
        return Ok(Hand::EMPTY);
    }
    let faces = text.split([' ', ',']).flat_map(|word| word.split_inclusive(char::is_numeric));
    let dice: Hand = faces.take(DICE as usize + 1).map(Face::from_str).collect::<Result<_, _>>()?;
    if (1..=DICE).contains(&dice.len()) {
        Ok(dice)
    } else {
        Err(Refusal::new("Name up to four dice, as in keep 5 5."))
    }
}

/// What people call the boxes besides their own names, with no spaces or punctuation.
const BOXES: &[(Category, &[&str])] = &[
    (Category::Ones, &["aces"]),
    (Category::Pair, &["p", "1pair", "apair", "2k", "2ofakind", "twoofakind"]),
    (Category::TwoPairs, &["2pairs", "2pair", "twopair"]),
    (Category::ThreeAlike, &["3ofakind", "3oak", "3kind", "3alike", "threekind", "trips"]),
    (Category::FourAlike, &["4ofakind", "4oak", "4kind", "4alike", "fourkind", "quads"]),
    (Category::SmallStraight, &["small", "sm", "smstraight", "lowstraight"]),
    (Category::LargeStraight, &["large", "lg", "lgstraight", "bigstraight", "highstraight"]),
    (Category::FullHouse, &["house", "full"]),
    (Category::Chance, &["c"]),
    (Category::Yatzy, &["y", "yahtzee", "5k", "5ofakind", "fiveofakind", "5alike", "fivealike"]),
];

fn read_box(text: &str) -> Option<Category> {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let typed = letters(text);
    let by_name = |category: &Category| category.names().iter().any(|name| letters(name) == typed);
    let by_other = || Some(BOXES.iter().find(|(_, names)| names.contains(&&*typed))?.0);
    Category::ALL.into_iter().find(by_name).or_else(by_other)
}

fn no_such_box(name: &str) -> Refusal {
    let guess = words::closest(name, Category::ALL.map(|category| category.names()[0]));
    Refusal::new(match guess {
        _ if name.is_empty() => "Name a box, as in score fours.".to_owned(),
        Some(guess) => format!("There is no box {}. Did you mean {guess}?", words::quote(name)),
        None => format!("There is no box {}.", words::quote(name)),
    })
}
