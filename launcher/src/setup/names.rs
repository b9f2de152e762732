//! The names that were last used, kept from one run to the next to be suggested again.

use dice_core::{Player, Players, Seat, Workshop};
use serde::{Deserialize, Serialize};

use crate::app::App;

/// They are only suggestions, so they are kept with what may be lost: in the cache.
const FILE: &str = "names";

/// With more players than this, nobody wants to type each name.
pub(super) const MOST_NAMED: usize = 12;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Names {
    /// The last person to play alone or against the computer.
    alone: Option<String>,
    together: Vec<String>,
}

impl Names {
    pub(super) fn load(app: &App) -> Self {
        let bytes = app.store.cache().load(FILE).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(super) fn remember(app: &App, players: &Players) {
        let people: Vec<_> =
            players.people().take(MOST_NAMED).map(|seat| players.name(seat).into()).collect();
        let mut names = Self::load(app);
        match &people[..] {
            _ if people.iter().all(is_no_name) => return,
            [person] => names.alone = Some(person.clone()),
            _ => names.together = people,
        }
        app.store.cache().store(FILE, &serde_json::to_vec(&names).unwrap_or_default());
    }

    pub(super) fn alone(&self) -> String {
        or_default(self.alone.as_ref().or(self.together.first()), 0)
    }

    /// The name for the person who sits after those `seated`.
    pub(super) fn among_friends(&self, seated: &[Player]) -> String {
        let earlier = seated.iter().filter(|player| player.level().is_none()).count();
        let is_free =
            |name: &&String| !seated.iter().any(|it| it.name().eq_ignore_ascii_case(name));
        let first = self.alone.as_ref().filter(|_| earlier == 0);
        or_default(self.together.get(earlier).or(first).filter(is_free), seated.len())
    }
}

fn or_default(name: Option<&String>, seat: usize) -> String {
    let name = name.filter(|name| Player::human(name).is_ok());
    name.cloned().unwrap_or_else(|| Players::default_name(Seat::new(seat)))
}

/// A bare number was meant for the next question.
fn is_no_name(name: &String) -> bool {
    name.parse::<u32>().is_ok()
        || Seat::all(MOST_NAMED).any(|seat| Players::default_name(seat) == *name)
}
