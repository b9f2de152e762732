//! What one player's decisions cost and what their dice gave.

use serde::Serialize;

use super::Decision;
use crate::{Unit, words};

/// What one player's decisions cost and what their dice gave.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Account {
    /// The player's name.
    pub player: String,
    /// Their worth before any dice were rolled.
    pub opening: f64,
    /// The sum of what their moves gave up.
    pub lost: f64,
    /// The sum of what their own rolls did to their worth.
    pub luck: f64,
    /// Their worth at the end: their share of the win.
    pub result: f64,
    /// Luck and losses in a sentence.
    #[serde(rename = "text")]
    pub sentence: String,
    /// Their losses by kind, the costliest first.
    pub habits: Vec<HabitCost>,
}

/// What a [`Habit`](crate::Habit) cost one player in one game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HabitCost {
    /// The habit's name.
    #[serde(rename = "habit")]
    pub name: &'static str,
    /// What its moves gave up.
    pub lost: f64,
    /// How many they were.
    pub moves: u32,
    /// The habit and its cost in a sentence.
    #[serde(rename = "text")]
    pub sentence: String,
    /// The rule of thumb for the costliest of its moves.
    pub rule_of_thumb: String,
}

/// How to speak of a player and their figures.
pub(super) struct Voice {
    pub(super) unit: Unit,
    pub(super) is_exact: bool,
    pub(super) is_reader: bool,
}

impl Account {
    /// Adds up the player's `moves`, and puts the sums into words.
    pub(super) fn close(&mut self, mut moves: Vec<&Decision>, has_decisions: bool, voice: &Voice) {
        self.lost = moves.iter().fold(0.0, |lost, decision| lost + decision.loss());
        moves.sort_by(|a, b| b.gravity.total_cmp(&a.gravity));
        moves.into_iter().for_each(|decision| self.add_to_habit(decision));
        self.habits.sort_by(|a, b| b.lost.total_cmp(&a.lost));

        let (whom, whose) = match voice.is_reader {
            true => ("you", "Your".to_owned()),
            false => (&self.player[..], format!("{}'s", self.player)),
        };
        let amount = |worth| voice.unit.amount(worth);
        let about = if voice.is_exact { "" } else { "about " };
        // Luck wins back what a move gave up, so a sum of chances may pass 100%.
        let cost = |lost: f64| match voice.unit {
            Unit::Chance if lost >= 1.0 => format!("{about}{} when added up", amount(lost)),
            _ => format!("{about}{}", amount(lost)),
        };
        for habit in &mut self.habits {
            let (name, moves) = (words::capital(habit.name), words::count(habit.moves, "move"));
            habit.sentence = format!("{name}: {moves} cost {whom} {}.", cost(habit.lost));
        }
        let luck = match amount(self.luck) {
            luck if luck == amount(0.0) => "came out even".into(),
            luck if self.luck < 0.0 => format!("were unlucky (-{luck})"),
            luck => format!("were lucky (+{luck})"),
        };
        let lost = match amount(self.lost) {
            _ if !has_decisions => String::new(),
            lost if lost == amount(0.0) => "; decisions cost nothing".into(),
            _ => format!("; decisions cost {}", cost(self.lost)),
        };
        self.sentence = format!("{whose} dice {luck}{lost}.");
    }

    fn add_to_habit(&mut self, decision: &Decision) {
        let Some(habit) = &decision.habit else { return };
        match self.habits.iter_mut().find(|known| known.name == habit.name) {
            Some(known) => {
                (known.lost, known.moves) = (known.lost + decision.loss(), known.moves + 1)
            }
            None => self.habits.push(HabitCost {
                name: habit.name,
                lost: decision.loss(),
                moves: 1,
                sentence: String::new(),
                rule_of_thumb: habit.rule_of_thumb.clone(),
            }),
        }
    }
}
