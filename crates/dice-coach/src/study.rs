//! What people's decisions in one game cost. It is the little of a review that is worth keeping.

use std::collections::BTreeMap;

use dice_core::{Decision, Interrupted, Seat, Table, Unit, Workshop};
use serde::{Deserialize, Serialize};

/// To be raised whenever an expert's figures or these types change.
const VERSION: u32 = 1;

/// A longer game isn't studied, as it would keep its history waiting.
const MOST_STEPS: usize = 5000;

/// One person's decisions in one game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Study {
    pub(crate) seat: usize,
    pub(crate) unit: Unit,
    pub(crate) decisions: u32,
    /// What they gave up, in all and by habit.
    pub(crate) lost: f64,
    pub(crate) habits: BTreeMap<String, f64>,
    pub(crate) mistakes: Vec<Mistake>,
}

/// A move on turn that is worth trying again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Mistake {
    pub(crate) step: usize,
    pub(crate) gravity: f64,
    pub(crate) habit: Option<String>,
}

/// Whether a move gave up enough to be worth practising.
pub(crate) fn is_costly(decision: &Decision) -> bool {
    decision.is_flawed || decision.gravity >= if decision.is_exact { 0.005 } else { 0.01 }
}

/// A name for a finished game that stays when its file is moved.
pub(crate) fn id(table: &Table) -> String {
    let started = table.record().started().duration_since(std::time::UNIX_EPOCH);
    let checksum = crc32fast::hash(table.record().as_str().as_bytes());
    format!("{}-{checksum:08x}", started.unwrap_or_default().as_secs())
}

fn name(table: &Table) -> String {
    format!("study-{VERSION}-{}", id(table))
}

/// The studies of a game, if there is nothing to study or `workshop` has kept them.
pub(crate) fn kept(table: &Table, workshop: &dyn Workshop) -> Option<Vec<Study>> {
    let is_too_large =
        table.step() > MOST_STEPS || table.players().count() > dice_core::Review::MOST_SEATS;
    if is_too_large || table.rulebook().info().is_pure_luck || table.first_players().humans() == 0 {
        return Some(Vec::new());
    }
    serde_json::from_slice(&workshop.load(&name(table))?).ok()
}

/// Studies a game, and has `workshop` keep the result.
pub(crate) fn make(table: &Table, workshop: &dyn Workshop) -> Result<Vec<Study>, Interrupted> {
    let mut studies = BTreeMap::<Seat, Study>::new();
    for decision in table.decisions(|_, level| level.is_none(), workshop)? {
        let study = studies.entry(decision.seat).or_insert_with(|| Study {
            seat: decision.seat.index(),
            unit: decision.unit,
            decisions: 0,
            lost: 0.0,
            habits: BTreeMap::new(),
            mistakes: Vec::new(),
        });
        let habit = decision.habit.as_ref().map(|habit| habit.name.to_owned());
        study.decisions += 1;
        study.lost += decision.loss();
        if let Some(habit) = habit.clone() {
            *study.habits.entry(habit).or_default() += decision.loss();
        }
        if is_costly(&decision) && decision.is_on_turn {
            study.mistakes.push(Mistake { step: decision.step, gravity: decision.gravity, habit });
        }
    }
    let studies: Vec<_> = studies.into_values().collect();
    workshop.store(&name(table), &serde_json::to_vec(&studies).unwrap_or_default());
    Ok(studies)
}
