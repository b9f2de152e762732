//! Filling the seats on the full screen. The names of the evening so far are suggested.

use dice_core::{Level, Player, Players, Seat, words};

use super::question::Wording;
use super::{Setup, players};
use crate::evening;
use crate::failure::Result;
use crate::ui::{Item, Menu};

/// With more players than this, nobody wants to name them.
const MOST_NAMED: usize = 12;

/// Asks for some players to sit after those who are seated, at a table of so many.
type Next<'a> = fn(&mut Setup<'a>, &[Player], usize) -> Result<Option<Vec<Player>>>;

/// Each gives `None` if the user went back.
impl<'a> Setup<'a> {
    pub(super) fn seat_friends(&mut self) -> Result<Option<Players>> {
        self.count_and_seat(Self::next_friends)
    }

    pub(super) fn seat_mixed(&mut self) -> Result<Option<Players>> {
        self.count_and_seat(Self::next_of_any_kind)
    }

    pub(super) fn seat_against(&mut self, level: Level) -> Result<Option<Players>> {
        let (name, seats) = (self.suggest(&[], 1).concat(), self.rulebook.info().usual_players());
        let Some(person) = self.ask_name("What is your name?", &name, &[])? else {
            return Ok(None);
        };
        Ok(Some(Players::new([vec![person], vec![Player::computer(level); seats - 1]].concat())?))
    }

    pub(super) fn ask_name(
        &mut self,
        prompt: &str,
        suggestion: &str,
        seated: &[Player],
    ) -> Result<Option<Player>> {
        let wording = |_: &Setup<'_>| Wording::new("name", prompt, suggestion.to_owned());
        self.ask(wording, |_, text| {
            let player = evening::read_player(if text.is_empty() { suggestion } else { text })?;
            beside(seated, vec![player]).map(|mut players| players.remove(0))
        })
    }

    fn count_and_seat(&mut self, next: Next<'a>) -> Result<Option<Players>> {
        let info = *self.rulebook.info();
        if info.min_players == info.max_players {
            return self.seat_all(info.min_players, next);
        }
        let here = Some(self.app.evening().people().count());
        let usual = here.filter(|&here| here > 1 && info.admit(here).is_ok());
        let usual = usual.unwrap_or(info.usual_players());
        let wording =
            |_: &Setup<'_>| Wording::new("players", "How many players?", usual.to_string());
        while let Some(given) = self.ask(wording, |_, text| players::read(&info, text))? {
            let is_named = given.name(Seat::FIRST) != Players::default_name(Seat::FIRST);
            if is_named || given.count() > MOST_NAMED {
                return Ok(Some(given));
            } else if let Some(players) = self.seat_all(given.count(), next)? {
                return Ok(Some(players));
            }
        }
        Ok(None)
    }

    fn seat_all(&mut self, seats: usize, next: Next<'a>) -> Result<Option<Players>> {
        let mut answers: Vec<Vec<Player>> = Vec::new();
        while answers.concat().len() < seats {
            match next(self, &answers.concat(), seats)? {
                Some(players) => answers.push(players),
                None if answers.pop().is_none() => return Ok(None),
                None => {}
            }
        }
        Ok(Some(Players::new(answers.concat())?))
    }

    /// Takes the names on one line, or as many of them as come.
    fn next_friends(&mut self, seated: &[Player], seats: usize) -> Result<Option<Vec<Player>>> {
        let (number, left) = (seated.len() + 1, seats - seated.len());
        let prompt = match (number, left) {
            (1, 1) => "What is your name?".into(),
            (1, _) => "What are your names? Put commas between them.".into(),
            (_, 1) => format!("What is player {number} called?"),
            _ => format!("And the other {}?", words::number(left as u32)),
        };
        let suggestion = self.suggest(seated, left).join(", ");
        let wording = |_: &Setup<'_>| Wording::new("name", &prompt, suggestion.clone());
        self.ask(wording, |_, text| {
            let players = text.trim_end_matches(',').split(',').map(evening::read_player);
            match players.collect::<Result<Vec<_>, _>>()? {
                players if players.len() <= left => beside(seated, players),
                players => {
                    let left = words::count(left as u64, "seat");
                    Err(format!("That is {} names for {left}.", players.len()))
                }
            }
        })
    }

    fn next_of_any_kind(&mut self, seated: &[Player], _: usize) -> Result<Option<Vec<Player>>> {
        let (title, number) = (self.rulebook.title(), seated.len() + 1);
        let computer = |level: &Level| Item::new("", format!("Computer: {level}"), "");
        let items =
            [Item::new("", "A person", "")].into_iter().chain(Level::ALL.iter().map(computer));
        let menu = Menu::new(format!("{title}: seat {number}"), items);
        let (prompt, name) = (format!("What is player {number} called?"), self.suggest(seated, 1));
        while let Some(picked) = self.ui.pick(&menu)? {
            let player = match picked.checked_sub(1) {
                Some(level) => Some(Player::computer(Level::ALL[level])),
                None => self.ask_name(&prompt, &name.concat(), seated)?,
            };
            if let Some(player) = player {
                return Ok(Some(vec![player]));
            }
        }
        Ok(None)
    }

    /// Names for the next so many seats: of people who are here or have been, and then numbered.
    fn suggest(&self, seated: &[Player], count: usize) -> Vec<String> {
        let evening = self.app.evening();
        let numbered = |from| (from..2 * MOST_NAMED).map(Seat::new).map(Players::default_name);
        let known = evening.people().take(MOST_NAMED).chain(evening.leavers());
        let known = known.filter(|person| person.player().level().is_none());
        let known = known.map(|person| person.name().to_owned());
        let is_free =
            |name: &String| seated.iter().all(|it| words::fold(it.name()) != words::fold(name));
        let mut names: Vec<_> = known
            .filter(|name| numbered(0).all(|it| it != *name))
            .filter(is_free)
            .take(count)
            .collect();
        names
            .extend(numbered(seated.len() + names.len()).filter(is_free).take(count - names.len()));
        names
    }
}

/// Checks that newcomers can sit beside those who are seated.
fn beside(seated: &[Player], newcomers: Vec<Player>) -> Result<Vec<Player>, String> {
    Players::new([seated, &newcomers].concat()).map_err(|error| error.to_string())?;
    Ok(newcomers)
}
