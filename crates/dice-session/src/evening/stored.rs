//! An evening as data, to outlast the program. `docs/file-formats.md` gives the format.

use std::collections::BTreeMap;

use dice_core::Rulebook;
use serde::{Deserialize, Serialize};

use super::{Evening, Latest, Person};

/// All of an [`Evening`] but its dice.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredEvening {
    game: String,
    edition: Option<String>,
    /// The value of every rule, and whether they differ from those on offer.
    rules: BTreeMap<String, String>,
    own_rules: bool,
    answers: BTreeMap<String, u32>,
    tutor: bool,
    people: Vec<Person>,
    joined: u32,
    begun: u32,
    counted: u32,
    latest: Option<Latest>,
}

/// An evening that was stored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Restored {
    /// The evening, with random dice.
    pub evening: Evening,
    /// Whether its game or its own rules can't be used, so that it has others.
    pub lost_rules: bool,
}

impl Evening {
    /// The evening as data. If its rules are those of one of the `offered` games, it follows that
    /// game's rules from then on.
    pub fn store(&self, offered: &[Rulebook]) -> StoredEvening {
        let Self { rulebook, joined, begun, counted, tutor, .. } = self;
        StoredEvening {
            game: rulebook.info().id.to_owned(),
            edition: rulebook.edition_name().map(str::to_owned),
            rules: rulebook.keys().into_iter().map(|key| (key.key, key.value)).collect(),
            own_rules: !offered.iter().any(|game| game == rulebook),
            answers: self.answers.clone(),
            tutor: *tutor,
            people: self.people.clone(),
            joined: *joined,
            begun: *begun,
            counted: *counted,
            latest: self.latest.clone(),
        }
    }
}

impl StoredEvening {
    /// The evening again, with one of the `offered` games. `None` if there are none.
    pub fn restore(self, offered: &[Rulebook]) -> Option<Restored> {
        let Self { game, edition, rules, own_rules, answers, tutor, people, .. } = self;
        let of_game = || offered.iter().filter(|it| it.info().id == game);
        let named = of_game().find(|it| it.name() == edition.as_ref().unwrap_or(&game));
        // An edition whose file is gone lives on as house rules.
        let base = named.or_else(|| of_game().next());
        let rulebook = match named {
            Some(named) if !own_rules => Some(named.clone()),
            _ => base.and_then(|base| base.amended(&Vec::from_iter(rules)).ok()),
        };
        let lost_rules = rulebook.is_none();
        let rulebook = rulebook.or_else(|| base.or(offered.first()).cloned())?;

        let Self { joined, begun, counted, latest, .. } = self;
        let fresh = Evening::new(rulebook.clone());
        let mut evening =
            Evening { answers, tutor, people, joined, begun, counted, latest, ..fresh };
        evening.choose(rulebook);
        Some(Restored { evening, lost_rules })
    }
}

/// A player as a `name` and a `level`, which is null for a person. The name is checked when read.
pub(super) mod player {
    use dice_core::Player;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    struct Stored {
        name: String,
        level: Option<String>,
    }

    pub(crate) fn serialize<S: Serializer>(player: &Player, to: S) -> Result<S::Ok, S::Error> {
        let level = player.level().map(|level| level.name().to_owned());
        Stored { name: player.name().to_owned(), level }.serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Player, D::Error> {
        let Stored { name, level } = Stored::deserialize(from)?;
        let level = level.map(|level| level.parse()).transpose().map_err(Error::custom)?;
        Ok(Player::human(&name).map_err(Error::custom)?.played_by(level))
    }
}
