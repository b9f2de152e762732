//! Which of one's own mistakes have been practised.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::{Graded, Position};

/// How long a mistake rests after a poor answer: until another day, whatever the hour.
const REST_SECONDS: u64 = 16 * 60 * 60;

/// The latest answer to each mistake. A front end keeps it from one practice to the next.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drills(BTreeMap<String, Drill>);

#[derive(Debug, Serialize, Deserialize)]
struct Drill {
    /// The second at which it was asked, since 1970.
    asked: u64,
    is_learnt: bool,
}

impl Drills {
    /// Notes an answer, if the position is a mistake of one's own. Says whether it is.
    pub fn note(&mut self, position: &Position, graded: &Graded, now: SystemTime) -> bool {
        let drill = Drill { asked: seconds(now), is_learnt: graded.is_good };
        position.drill.clone().map(|name| self.0.insert(name, drill)).is_some()
    }

    pub(super) fn is_due(&self, name: &str, now: SystemTime) -> bool {
        let has_rested = |drill: &Drill| seconds(now).abs_diff(drill.asked) >= REST_SECONDS;
        self.0.get(name).is_none_or(|drill| !drill.is_learnt && has_rested(drill))
    }

    pub(super) fn has_asked(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}
