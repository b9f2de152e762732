//! Who plays: asked in one question, or on the full screen as a choice of tables.

use dice_core::{Info, Level, Player, Players, Seat, SetupError};
use dice_session::Evening;

use super::Setup;
use super::question::Wording;
use crate::evening;
use crate::failure::Result;
use crate::ui::{Item, Menu, Style};

/// The levels that are offered as rivals.
const RIVALS: [(Level, &str); 3] = [
    (Level::Casual, "casual: plays by rule of thumb"),
    (Level::Skilled, "skilled: plays well, but slips"),
    (Level::Expert, "expert: plays to win"),
];

pub(super) enum Who {
    /// Those who are at the evening already.
    Same,
    These(Players),
}

/// A kind of table.
#[derive(Clone, Copy)]
enum Company {
    Same,
    Friends,
    Computer(Level),
    Mixed,
}

/// Reads a count or a list of players, and checks that the game is for so many.
pub(super) fn read(info: &Info, text: &str) -> Result<Players, SetupError> {
    let players: Players = text.parse()?;
    info.admit(players.count()).map(|()| players)
}

impl Setup<'_> {
    /// Whether there is anything to ask.
    pub(super) fn asks_who(&self) -> bool {
        self.given.is_none() && self.rulebook.info().max_players > 1
    }

    /// `None` if the user went back.
    pub(super) fn who_plays(&mut self) -> Result<Option<Who>> {
        let who = match &self.given {
            Some(given) => Some(Who::These(given.clone())),
            None if !self.asks_who() => Some(match self.evening_with_people() {
                Some(_) => Who::Same,
                None => Who::These("1".parse()?),
            }),
            None if self.ui.style() == Style::Keys => self.pick_company()?,
            None => self.ask_at_once()?,
        };
        match who {
            Some(Who::These(players)) => Ok(self.check_for_levels(players)?.map(Who::These)),
            other => Ok(other),
        }
    }

    /// The evening as it would be with this game next, if a person is there and enough others.
    fn evening_with_people(&self) -> Option<Evening> {
        let mut evening = self.app.evening().clone();
        evening.choose(self.rulebook.clone());
        let (info, count) = (self.rulebook.info(), evening.people().count());
        let has_person = evening.people().any(|person| person.player().level().is_none());
        (has_person && count >= info.min_players.max(2).min(info.max_players)).then_some(evening)
    }

    /// Who is to play a game for one.
    pub(super) fn lone_name(&self) -> String {
        let given = self.given.as_ref().map(|given| given.name(Seat::FIRST).to_owned());
        let next = || Some(self.evening_with_people()?.lineup().first()?.name().to_owned());
        given.or_else(next).unwrap_or_else(|| Players::default_name(Seat::FIRST))
    }

    /// What goes before the question of a game for one, when several take it in turns.
    pub(super) fn lone_turn(&self) -> String {
        let is_lone = self.rulebook.info().max_players == 1 && self.given.is_none();
        let is_shared = |evening: Evening| !evening::sitting_out(&evening).is_empty();
        match is_lone && self.evening_with_people().is_some_and(is_shared) {
            true => format!("{} plays. ", self.lone_name()),
            false => String::new(),
        }
    }

    pub(super) fn name_lone_player(&mut self) -> Result<()> {
        let name = self.lone_name();
        if let Some(player) = self.ask_name("What is your name?", &name, &[])? {
            self.given = Some(Players::new(vec![player])?);
        }
        Ok(())
    }

    /// The question is answered as `--players` is.
    fn ask_at_once(&mut self) -> Result<Option<Who>> {
        let same = self.evening_with_people().map(|evening| evening::names(evening.people()));
        let usual = self.rulebook.info().usual_players().to_string();
        let enter = same.as_ref().unwrap_or(&usual);
        let prompt =
            format!("How many players, or who? (Such as 2, or Ann,bot:expert. Enter: {enter})");
        let wording = |_: &Setup<'_>| Wording {
            has_options: true,
            ..Wording::new("players", &prompt, usual.clone())
        };
        self.ask(wording, |rulebook, text| match text {
            "" if same.is_some() => Ok(Who::Same),
            "" => read(rulebook.info(), &usual).map(Who::These),
            _ => read(rulebook.info(), text).map(Who::These),
        })
    }

    fn pick_company(&mut self) -> Result<Option<Who>> {
        let (companies, items): (Vec<_>, Vec<_>) = self.companies().into_iter().unzip();
        let mut menu = Menu::new(format!("{}: who plays?", self.rulebook.title()), items);
        loop {
            menu.items.truncate(companies.len());
            menu.items.push(self.options_row());
            let Some(picked) = self.ui.pick(&menu)? else { return Ok(None) };
            menu.default = picked;
            let players = match companies.get(picked) {
                Some(Company::Same) => return Ok(Some(Who::Same)),
                Some(Company::Friends) => self.seat_friends()?,
                Some(&Company::Computer(level)) => self.seat_against(level)?,
                Some(Company::Mixed) => self.seat_mixed()?,
                None => self.change_options().map(|()| None)?,
            };
            if let Some(players) = players {
                return Ok(Some(Who::These(players)));
            }
        }
    }

    fn companies(&self) -> Vec<(Company, Item)> {
        let info = self.rulebook.info();
        let same = self.evening_with_people().map(|evening| {
            let playing = evening::names(evening.lineup());
            let detail = match evening::sitting_out(&evening) {
                out if out.is_empty() => playing,
                out => format!("{playing}. {out}"),
            };
            (Company::Same, Item::new("", "The same players", detail))
        });
        let people = if info.min_players == 1 { "Alone or with friends" } else { "With friends" };
        // Where there is nothing to decide, every level plays alike.
        let rivals = if info.is_pure_luck { &[(Level::Casual, "")] } else { &RIVALS[..] };
        let rival = |&(level, detail): &(Level, &str)| {
            (Company::Computer(level), Item::new("", "Against the computer", detail))
        };
        (same.into_iter())
            .chain([(Company::Friends, Item::new("", people, "at this keyboard"))])
            .chain(rivals.iter().map(rival))
            .chain([(Company::Mixed, Item::new("", "A mixed table", "choose each seat"))])
            .collect()
    }

    /// A person called `expert` was probably meant to be `bot:expert`.
    fn check_for_levels(&mut self, mut players: Players) -> Result<Option<Players>> {
        for &level in Level::ALL.iter() {
            let is_person = |&seat: &Seat| players.level(seat).is_none();
            let Some(seat) = players.find(level.name()).filter(is_person) else { continue };
            let name = players.name(seat);
            if !self.ui.is_attended() {
                self.ui.warn(&format!("{name} is seated as a person. Did you mean bot:{level}?"));
                continue;
            }
            let items = [
                Item::new("yes", "Yes", "the computer plays that seat"),
                Item::new("no", "No", format!("{name} is a person")),
            ];
            match self
                .ui
                .pick(&Menu::new(format!("By {name}, did you mean bot:{level}?"), items))?
            {
                None => return Ok(None),
                Some(0) => {
                    let mut list: Vec<_> = players.iter().cloned().collect();
                    list[seat.index()] = Player::computer(level);
                    players = Players::new(list)?;
                }
                Some(_) => {}
            }
        }
        Ok(Some(players))
    }
}
