//! Asking who plays, one step at a time. Esc goes back a step.

use dice_core::{Level, Player, Players, Rulebook, Seat, SetupError};

use crate::failure::Result;
use crate::setup::{ask_until, read_players};
use crate::ui::{Ask, Item, Menu, Menus};

/// With more players than this, nobody wants to type each name.
const MOST_NAMED: usize = 12;

pub(super) fn seat_players(ui: &mut dyn Menus, rulebook: &Rulebook) -> Result<Option<Players>> {
    Seating { ui }.seat_players(rulebook)
}

struct Seating<'a> {
    ui: &'a mut dyn Menus,
}

impl Seating<'_> {
    fn seat_players(&mut self, rulebook: &Rulebook) -> Result<Option<Players>> {
        let info = rulebook.info();
        if info.max_players == 1 {
            return self.fill_seats(rulebook, 1, false);
        }
        let people = if info.min_players == 1 { "Alone or with friends" } else { "With friends" };
        // Where there is nothing to decide, every level plays alike.
        let rivals: &[_] = match info.is_pure_luck {
            true => &[(Level::Casual, "")],
            false => &[
                (Level::Casual, "casual: plays by rule of thumb"),
                (Level::Expert, "expert: plays to win"),
            ],
        };
        let items = [Item::new("", people, "at this keyboard")]
            .into_iter()
            .chain(rivals.iter().map(|&(_, detail)| Item::new("", "Against the computer", detail)))
            .chain([Item::new("", "A mixed table", "choose each seat")]);
        let mut menu = Menu::new(format!("{}: who plays?", info.title), items);
        while let Some(picked) = self.ui.pick(&menu)? {
            menu.default = picked;
            let players = match picked.checked_sub(1).and_then(|rival| rivals.get(rival)) {
                Some(&(level, _)) => Some(self.against(level, info.usual_players())?),
                None => self.count_and_fill_seats(rulebook, picked > 0)?,
            };
            if players.is_some() {
                return Ok(players);
            }
        }
        Ok(None)
    }

    fn against(&self, level: Level, seats: usize) -> Result<Players, SetupError> {
        let mut players = vec![Player::computer(level); seats];
        players[0] = Player::human(&self.suggested_name(0))?;
        Players::new(players)
    }

    fn count_and_fill_seats(
        &mut self,
        rulebook: &Rulebook,
        mixed: bool,
    ) -> Result<Option<Players>> {
        let info = rulebook.info();
        if info.min_players == info.max_players {
            return self.fill_seats(rulebook, info.min_players, mixed);
        }
        let (prompt, suggestion) = ("How many players?", &info.usual_players().to_string());
        let ask = Ask::new(info.title, "players", prompt, suggestion);
        while let Some(players) =
            ask_until(self.ui, rulebook, &ask, |text| read_players(info, text))?
        {
            let is_unnamed = players.name(Seat::FIRST) == Players::default_name(Seat::FIRST);
            if !is_unnamed || players.count() > MOST_NAMED {
                return Ok(Some(players));
            } else if let Some(players) = self.fill_seats(rulebook, players.count(), mixed)? {
                return Ok(Some(players));
            }
        }
        Ok(None)
    }

    fn fill_seats(
        &mut self,
        rulebook: &Rulebook,
        seats: usize,
        mixed: bool,
    ) -> Result<Option<Players>> {
        let mut seated = Vec::new();
        while seated.len() < seats {
            match self.fill_seat(rulebook, &seated, mixed)? {
                Some(player) => seated.push(player),
                None if seated.pop().is_none() => return Ok(None),
                None => {}
            }
        }
        Ok(Some(Players::new(seated)?))
    }

    fn fill_seat(
        &mut self,
        rulebook: &Rulebook,
        seated: &[Player],
        mixed: bool,
    ) -> Result<Option<Player>> {
        let (title, number) = (rulebook.info().title, seated.len() + 1);
        if mixed {
            let computers =
                Level::ALL.iter().map(|level| Item::new("", format!("Computer: {level}"), ""));
            let items = [Item::new("", "A person", "")].into_iter().chain(computers);
            match self.ui.pick(&Menu::new(format!("{title}: seat {number}"), items))? {
                None => return Ok(None),
                Some(0) => {}
                Some(level) => return Ok(Some(Player::computer(Level::ALL[level - 1]))),
            }
        }
        let prompt = &format!("What is player {number} called?");
        let suggestion = &self.suggested_name(seated.len());
        ask_until(self.ui, rulebook, &Ask::new(title, "name", prompt, suggestion), |name| {
            let player: Player = name.parse()?;
            Players::new([seated, std::slice::from_ref(&player)].concat()).map(|_| player)
        })
    }

    fn suggested_name(&self, index: usize) -> String {
        Players::default_name(Seat::new(index))
    }
}
