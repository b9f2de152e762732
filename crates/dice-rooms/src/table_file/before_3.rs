//! Table files of versions 1 and 2, which had seats and a tally of their own in place of an evening.

use std::collections::BTreeMap;

use dice_core::{Player, Players, Rulebook};
use dice_session::{Evening, Person, Session, Tally};
use serde::{Deserialize, Serialize};

use super::{Current, VERSION};
use crate::device::Device;

/// What version 1 lacks has a default.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Before3 {
    pub(super) version: u32,
    game: String,
    /// Every rule's value, if the table has house rules of its own.
    rules: Option<BTreeMap<String, String>>,
    answers: BTreeMap<String, u32>,
    #[serde(default)]
    tutor: bool,
    epoch: u64,
    host: Device,
    seats: Vec<Occupant>,
    #[serde(default)]
    queue: Vec<Occupant>,
    /// The wins before the game in `save`.
    #[serde(default)]
    tally: Tally,
    pub(super) save: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Occupant {
    Person {
        name: String,
        device: Option<Device>,
        #[serde(default)]
        away: bool,
    },
    Computer {
        level: String,
    },
}

impl Occupant {
    fn player(&self) -> Option<Player> {
        match self {
            Self::Person { name, .. } => Player::human(name).ok(),
            Self::Computer { level } => level.parse().ok().map(Player::computer),
        }
    }

    fn device(&self) -> Option<Device> {
        if let Self::Person { device, .. } = self { *device } else { None }
    }

    /// Version 1 has a computer player in the seat of someone who is away.
    fn may_be_away(&self) -> bool {
        !matches!(self, Self::Person { away: false, .. })
    }
}

impl Before3 {
    pub(super) fn knows(&self, device: Device) -> bool {
        let mut occupants = self.seats.iter().chain(&self.queue);
        self.host == device || occupants.any(|occupant| occupant.device() == Some(device))
    }

    /// The same table in today's version, and whether its own rules were lost. `game` is the one in
    /// its `save`. `None` if the file makes no sense.
    pub(crate) fn upgraded(
        self,
        game: Option<&Session>,
        offered: &[Rulebook],
    ) -> Option<(Current, bool)> {
        let standard = offered.iter().find(|rulebook| rulebook.name() == self.game)?;
        let own = standard.amended(&Vec::from_iter(self.rules.into_iter().flatten()));
        let mut evening = Evening::new(standard.clone());
        let players = self.seats.iter().map(Occupant::player).collect::<Option<Vec<_>>>()?;
        match game.filter(|game| game.table().players().count() == players.len()) {
            Some(game) => evening.take_up(game),
            None => evening.seat(&Players::new(players).ok()?),
        }
        for waiting in &self.queue {
            evening.join(waiting.player()?).ok()?;
        }
        evening.adopt_tally(&self.tally);
        (evening.answers, evening.tutor) = (self.answers, self.tutor);
        evening.choose(own.as_ref().unwrap_or(standard).clone());

        let ids: Vec<_> = evening.people().map(Person::id).collect();
        let mut devices = Vec::new();
        for (&id, occupant) in ids.iter().zip(self.seats.iter().chain(&self.queue)) {
            evening.set_away(id, occupant.may_be_away());
            devices.extend(occupant.device().map(|device| (id, device)));
        }
        let current = Current {
            version: VERSION,
            epoch: self.epoch,
            host: self.host,
            new_host: false,
            evening: evening.store(offered),
            devices,
            queue: ids[self.seats.len()..].to_vec(),
            requests: Vec::new(),
            save: self.save,
            playing_out: false,
            earlier: Vec::new(),
        };
        Some((current, own.is_err()))
    }
}
