//! Who is at an evening: joining, leaving and correcting a name.

use std::collections::{HashMap, HashSet};

use dice_core::{Player, Players, SetupError, words};
use serde::{Deserialize, Serialize};

use super::Evening;

/// Stands for one person all evening, whatever their name and seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// Someone at an evening, or a computer player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Person {
    id: PersonId,
    #[serde(flatten, with = "super::stored::player")]
    player: Player,
    colour: usize,
    #[serde(rename = "here")]
    pub(super) is_here: bool,
    #[serde(rename = "away")]
    is_away: bool,
    /// Their wins before the latest game, if they have played one that counts.
    pub(super) wins: Option<u32>,
    /// The numbers of the last game that they played and the last that they opened, or 0.
    pub(super) played: u32,
    pub(super) opened: u32,
}

impl Person {
    /// What stands for them all evening.
    pub fn id(&self) -> PersonId {
        self.id
    }

    /// Their name, and their level if they are a computer player.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Their name, which nobody else here has.
    pub fn name(&self) -> &str {
        self.player.name()
    }

    /// The number of their colour, from 0, which nobody else here has.
    pub fn colour(&self) -> usize {
        self.colour
    }

    /// Whether the computer is to stand in for them.
    pub fn is_away(&self) -> bool {
        self.is_away
    }

    /// What tells that someone who comes is someone who was here before.
    fn identity(player: &Player) -> (String, bool) {
        (words::fold(player.name()), player.level().is_some())
    }
}

impl Evening {
    /// The most people who are remembered after they have left: those with the most wins.
    const MOST_LEAVERS: usize = 100;

    /// Those who are here, in their order round the table.
    pub fn people(&self) -> impl Iterator<Item = &Person> + Clone {
        self.people.iter().filter(|person| person.is_here)
    }

    /// Those who have left, and are remembered with their wins.
    pub fn leavers(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| !person.is_here)
    }

    /// Someone who is here.
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.people().find(|person| person.id == id)
    }

    /// Adds a player after the others. Someone who left under that name is back, with their wins.
    /// A computer player whose name is taken gets a number after it.
    ///
    /// # Errors
    /// If someone here has the name.
    pub fn join(&mut self, player: Player) -> Result<PersonId, SetupError> {
        let here = self.people().map(|person| person.player.clone());
        let players = Players::new(here.chain([player.clone()]).collect())?;
        if player.level().is_none() {
            self.must_be_free(&player, None)?;
        }
        self.seat(&players);
        Ok(self.people().last().map(Person::id).expect("someone has just joined"))
    }

    /// Makes these the people who are here, in this order. Those who have been here keep their wins
    /// and their colours.
    pub fn seat(&mut self, players: &Players) {
        let by_identity = |person: Person| (Person::identity(&person.player), person);
        let mut known: HashMap<_, _> = self.people.drain(..).map(by_identity).collect();
        let mut found: Vec<_> =
            players.iter().map(|it| known.remove(&Person::identity(it))).collect();

        // Those who stay have first call on a colour, then those who are back.
        let mut taken: HashSet<_> =
            found.iter().flatten().filter(|it| it.is_here).map(Person::colour).collect();
        let mut clashing = HashSet::new();
        for back in found.iter_mut().flatten().filter(|it| !it.is_here) {
            clashing.extend((!taken.insert(back.colour)).then_some(back.id));
            (back.is_here, back.is_away) = (true, false);
        }
        let mut free = (0..).filter(|colour| !taken.contains(colour));
        for (player, found) in players.iter().cloned().zip(found) {
            let mut colour = || free.next().unwrap_or_default();
            let person = match found {
                Some(it) if clashing.contains(&it.id) => Person { player, colour: colour(), ..it },
                Some(it) => Person { player, ..it },
                None => self.newcomer(player, colour()),
            };
            self.people.push(person);
        }

        let mut leavers: Vec<_> = known.into_values().collect();
        leavers.sort_by_key(|it| (std::cmp::Reverse((it.wins, it.played)), it.id));
        leavers.truncate(Self::MOST_LEAVERS);
        self.people.extend(leavers.into_iter().map(|it| Person { is_here: false, ..it }));
    }

    pub(super) fn newcomer(&mut self, player: Player, colour: usize) -> Person {
        let id = PersonId(self.joined);
        self.joined = self.joined.wrapping_add(1);
        Person {
            id,
            player,
            colour,
            is_here: true,
            is_away: false,
            wins: None,
            played: 0,
            opened: 0,
        }
    }

    /// Takes someone from the table. Their wins stay in the tally.
    pub fn leave(&mut self, id: PersonId) {
        self.change(id, |person| person.is_here = false);
    }

    /// Sets whether the computer stands in for a person in the games to come.
    pub fn set_away(&mut self, id: PersonId, is_away: bool) {
        self.change(id, |person| person.is_away = is_away && person.player.level().is_none());
    }

    /// Corrects a person's name, for the tally and the games to come. If someone who left had that
    /// name, the two are one person, and their wins are added up.
    ///
    /// # Errors
    /// If it is no name, or someone else here has it.
    pub fn rename(&mut self, id: PersonId, name: &str) -> Result<(), SetupError> {
        let player = Player::human(name)?;
        self.must_be_free(&player, Some(id))?;
        if self.person(id).is_none_or(|person| person.player.level().is_some()) {
            return Ok(());
        }
        let is_same = |it: &mut Person| {
            it.id != id && Person::identity(&it.player) == Person::identity(&player)
        };
        let earlier = self.people.extract_if(.., is_same).next();
        if let Some(earlier) = &earlier {
            let winners = self.latest.iter_mut().flat_map(|it| it.winners.iter_mut().flatten());
            winners.filter(|winner| **winner == earlier.id).for_each(|winner| *winner = id);
        }
        self.change(id, |person| {
            let wins = [person.wins, earlier.and_then(|it| it.wins)];
            (person.wins, person.player) =
                (wins.into_iter().flatten().reduce(u32::saturating_add), player);
        });
        Ok(())
    }

    fn must_be_free(&self, player: &Player, except: Option<PersonId>) -> Result<(), SetupError> {
        let name = words::fold(player.name());
        match self.people().any(|it| Some(it.id) != except && words::fold(it.name()) == name) {
            true => Err(SetupError::RepeatedName(words::quote(player.name()))),
            false => Ok(()),
        }
    }

    fn change(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        self.people.iter_mut().find(|person| person.id == id).map(change);
    }
}
