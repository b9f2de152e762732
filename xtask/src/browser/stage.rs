//! What a scenario is played with: a server or a site of its own, and as many phones as it asks for.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::Args;
use super::engine::Engine;
use super::phone::Phone;
use super::scenarios::Scenario;
use super::venue::{Site, Venue};
use crate::served::Served;
use crate::site::Files;
use crate::workspace;

pub(super) struct Stage<'a> {
    pub(super) server: Served,
    site: Option<Site>,
    phones: Vec<Rc<Phone>>,
    /// For a browser that is started twice.
    profile: TempDir,
    dice: &'a Path,
    options: &'a [&'a str],
    args: &'a Args,
}

impl<'a> Stage<'a> {
    /// Plays a scenario. If it fails, the error names a picture of what each phone showed.
    pub(super) fn play(
        scenario: &Scenario,
        dice: &'a Path,
        site: &Files,
        args: &'a Args,
    ) -> Result<()> {
        let (options, profile) = (scenario.options, tempfile::tempdir()?);
        let server = Served::start(dice, options)?;
        let site = scenario.venue.map(|venue| Site::open(venue, site)).transpose()?;
        let mut stage = Self { server, site, phones: Vec::new(), profile, dice, options, args };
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
        let phone = match &self.site {
            Some(site) if site.venue == Venue::Offline => self.after_one_visit(site)?,
            _ => self.start_browser(true, None)?,
        };
        Ok(self.keep(phone))
    }

    pub(super) fn phone_without_script(&mut self) -> Result<Rc<Phone>> {
        let phone = self.start_browser(false, None)?;
        Ok(self.keep(phone))
    }

    /// A browser that has seen the site, whose host is now gone. Only Chromium's driver keeps a
    /// profile, so only that browser is started again.
    fn after_one_visit(&self, site: &Site) -> Result<Phone> {
        let start = || self.start_browser(true, Some(self.profile.path()));
        let phone = start()?;
        phone.open(&self.url())?;
        phone.wait_until("!!navigator.serviceWorker.controller")?;
        site.host().is_gone = true;
        if self.args.engine != Engine::Chromium {
            return Ok(phone);
        }
        drop(phone);
        start()
    }

    fn start_browser(&self, has_script: bool, profile: Option<&Path>) -> Result<Phone> {
        Phone::new(self.args.engine.open(has_script, profile)?, self.args)
    }

    fn keep(&mut self, phone: Phone) -> Rc<Phone> {
        let phone = Rc::new(phone);
        self.phones.push(Rc::clone(&phone));
        phone
    }

    /// The address of the home page.
    pub(super) fn url(&self) -> String {
        self.site.as_ref().map_or_else(|| self.server.url(), |site| site.url(self.options))
    }

    pub(super) fn site(&self) -> Result<&Site> {
        self.site.as_ref().context("this scenario is played at a server")
    }

    /// Runs the binary on one thread, with `typed` for its input.
    pub(super) fn dice(&self, args: &[&str], typed: &str) -> Result<()> {
        let mut input = tempfile::tempfile()?;
        input.write_all(typed.as_bytes())?;
        input.rewind()?;
        let mut dice = Command::new(self.dice);
        dice.args(args).env("DICE_DATA_DIR", self.server.data.path()).env("RAYON_NUM_THREADS", "1");
        dice.env("DICE_RULES_DIR", workspace::root().join("rules"));
        let output = dice.stdin(input).stdout(Stdio::null()).output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        // Input that ends before the game does gives status 1, and is expected here.
        ensure!(matches!(output.status.code(), Some(0 | 1)), "dice {args:?}: {complaint}");
        Ok(())
    }
}
