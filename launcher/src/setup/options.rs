//! What can be changed before a game, at no cost to those who pass it by.

use dice_core::{DiceSource, Info, words};

use super::Setup;
use crate::failure::Result;
use crate::house_rules;
use crate::ui::{Item, Menu, Style};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extra {
    HouseRules,
    /// Who plays a game for one, which isn't asked.
    Name,
    Switch(Switch),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Switch {
    RandomFirst,
    RealDice,
    Tutor,
}

impl Extra {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::HouseRules => "House rules",
            Self::Name => "Name",
            Self::Switch(Switch::RandomFirst) => "Random first",
            Self::Switch(Switch::RealDice) => "Real dice",
            Self::Switch(Switch::Tutor) => "Tutor",
        }
    }
}

impl Switch {
    pub(super) fn suits(self, info: &Info) -> bool {
        match self {
            Self::RandomFirst => info.max_players > 1,
            Self::RealDice => !info.has_secrets,
            Self::Tutor => info.max_players > 1 && !info.is_pure_luck,
        }
    }

    fn item(self) -> Item {
        let meaning = match self {
            Self::RandomFirst => "chance picks who starts",
            Self::RealDice => "you roll, and type the faces",
            Self::Tutor => "a warning before a costly move",
        };
        Item::new("", Extra::Switch(self).label(), meaning)
    }
}

impl Setup<'_> {
    /// The extras that suit the game and the flags.
    pub(super) fn extras(&self) -> Vec<Extra> {
        let house_rules = (!self.rulebook.keys().is_empty()).then_some(Extra::HouseRules);
        let is_unnamed =
            self.rulebook.info().max_players == 1 && self.app.options.players.is_none();
        let switches = self.offered_switches().into_iter().map(Extra::Switch);
        house_rules.into_iter().chain(is_unnamed.then_some(Extra::Name)).chain(switches).collect()
    }

    fn offered_switches(&self) -> Vec<Switch> {
        let are_dice_given = self.app.dice() != DiceSource::Random;
        let mut switches = vec![Switch::RandomFirst, Switch::RealDice, Switch::Tutor];
        switches.retain(|it| it.suits(self.rulebook.info()));
        switches.retain(|&it| it != Switch::RealDice || !are_dice_given);
        switches
    }

    /// The one row behind which the extras stand. It names those in use, or else all of them.
    pub(super) fn options_row(&self) -> Item {
        let is_in_use = |extra: &&Extra| match extra {
            Extra::HouseRules => !self.rulebook.changes().is_empty(),
            Extra::Name => false,
            Extra::Switch(switch) => self.switches.contains(switch),
        };
        let extras = self.extras();
        let detail = match names(extras.iter().filter(is_in_use).copied()) {
            in_use if in_use.is_empty() => names(extras),
            in_use => format!("on: {in_use}"),
        };
        Item::new("options", "Options", detail)
    }

    /// Lets the user change one of the extras, or several switches at once.
    pub(super) fn change_options(&mut self) -> Result<()> {
        let (title, switches) =
            (format!("{}: options", self.rulebook.title()), self.offered_switches());
        let mut pages = self.extras();
        pages.retain(|extra| !matches!(extra, Extra::Switch(_)));
        let item = |&extra: &Extra| {
            let detail = match (extra, self.rulebook.changes().len() as u64) {
                (Extra::Name, _) => self.lone_name(),
                (_, 0) => "standard".into(),
                (_, changes) => words::count(changes, "change"),
            };
            Item::new("", extra.label(), detail)
        };
        let mut menu = Menu::new(&title, pages.iter().map(item));
        let label = words::capital(&names(switches.iter().copied().map(Extra::Switch)));
        menu.items.extend((!switches.is_empty()).then(|| Item::new("", label, "on or off")));

        while let Some(picked) = self.ui.pick(&menu)? {
            if let Some(&extra) = pages.get(picked) {
                return self.change(extra);
            }
            let ticked: Vec<_> = switches.iter().map(|it| self.switches.contains(it)).collect();
            let boxes = Menu::new(&title, switches.iter().map(|switch| switch.item()));
            if let Some(ticked) = self.ui.tick(&boxes, &ticked)? {
                let on = switches.iter().zip(ticked).filter(|&(_, is_on)| is_on);
                self.switches = on.map(|(&switch, _)| switch).collect();
                return self.tell_switches();
            }
            menu.default = picked;
        }
        Ok(())
    }

    pub(super) fn change(&mut self, extra: Extra) -> Result<()> {
        match extra {
            Extra::HouseRules => {
                self.rulebook = house_rules::edit(self.app, self.ui, &self.rulebook)?
            }
            Extra::Name => self.name_lone_player()?,
            Extra::Switch(switch) => {
                let was_on = self.switches.extract_if(.., |it| *it == switch).count() > 0;
                self.switches.extend((!was_on).then_some(switch));
                self.ui.notice(&format!(
                    "{}: {}.",
                    extra.label(),
                    if was_on { "off" } else { "on" }
                ))?;
            }
        }
        Ok(())
    }

    /// Says which switches are on, unless the [row](Self::options_row) is about to.
    fn tell_switches(&mut self) -> Result<()> {
        match names(self.switches.iter().copied().map(Extra::Switch)) {
            _ if self.ui.style() == Style::Keys && self.asks_who() => Ok(()),
            on if on.is_empty() => self.ui.notice("All are off."),
            on => self.ui.notice(&format!("On: {on}.")),
        }
    }
}

fn names(extras: impl IntoIterator<Item = Extra>) -> String {
    Vec::from_iter(extras.into_iter().map(|extra| extra.label().to_lowercase())).join(", ")
}
