//! What a scenario is played with: a server of its own, and as many phones as it asks for.

use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result};

use super::Args;
use super::phone::Phone;
use super::scenarios::Scenario;
use crate::served::Served;
use crate::workspace;

pub(super) struct Stage<'a> {
    pub(super) server: Served,
    phones: Vec<Rc<Phone>>,
    args: &'a Args,
}

impl<'a> Stage<'a> {
    /// Plays a scenario. If it fails, the error names a picture of what each phone showed.
    pub(super) fn play(scenario: &Scenario, dice: &Path, args: &'a Args) -> Result<()> {
        let server = Served::start(dice, scenario.options)?;
        let mut stage = Self { server, phones: Vec::new(), args };
        (scenario.play)(&mut stage)
            .and_then(|()| stage.phones.iter().try_for_each(|phone| phone.check_console()))
            .with_context(|| stage.picture_phones(scenario.name))
    }

    fn picture_phones(&self, scenario: &str) -> String {
        let stem = workspace::target_dir().join("browser").join(scenario).display().to_string();
        for (number, phone) in (1..).zip(&self.phones) {
            // The failure may be that the browser has died.
            let _ = phone.screenshot(format!("{stem}-{number}.png").as_ref());
        }
        format!("see {stem}-*.png")
    }

    /// A browser with a fresh profile, and so with no seat.
    pub(super) fn phone(&mut self) -> Result<Rc<Phone>> {
        self.add_phone(true)
    }

    pub(super) fn phone_without_script(&mut self) -> Result<Rc<Phone>> {
        self.add_phone(false)
    }

    fn add_phone(&mut self, has_script: bool) -> Result<Rc<Phone>> {
        let phone = Rc::new(Phone::new(self.args.engine.open(has_script)?, self.args)?);
        self.phones.push(Rc::clone(&phone));
        Ok(phone)
    }

    /// The address of the home page.
    pub(super) fn url(&self) -> String {
        self.server.url()
    }
}
