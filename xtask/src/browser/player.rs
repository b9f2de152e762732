//! A person at a browser. Every step waits for what it needs, never for a fixed time.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use super::Args;
use super::webdriver::{Engine, Session, patiently};

const PHONE: (u32, u32) = (360, 740);
const DESKTOP: (u32, u32) = (1100, 720);

/// The page is neither sending a form nor ignoring taps after a change.
const READY: &str = "body:not(.settling, .sending)";

pub(super) struct Player {
    session: Session,
    screenshots: Option<PathBuf>,
}

impl Player {
    pub(super) fn new(args: &Args, has_script: bool) -> Result<Self> {
        let session = Session::start(args.engine, has_script)?;
        let player = Self { session, screenshots: args.screenshots.clone() };
        player.emulate(PHONE, "light")?;
        Ok(player)
    }

    pub(super) fn open(&self, url: &str) -> Result<()> {
        self.session.post("/url", json!({ "url": url })).map(drop)
    }

    pub(super) fn reload(&self) -> Result<()> {
        self.session.post("/refresh", json!({})).map(drop)
    }

    pub(super) fn count(&self, selector: &str) -> Result<usize> {
        Ok(self.session.find(selector)?.len())
    }

    pub(super) fn has(&self, selector: &str) -> Result<bool> {
        Ok(self.count(selector)? > 0)
    }

    fn element(&self, selector: &str) -> Result<String> {
        let first = self.session.find(selector)?.into_iter().next();
        first.with_context(|| format!("nothing matches {selector}"))
    }

    pub(super) fn wait_for(&self, selector: &str) -> Result<()> {
        patiently(|| self.element(selector).map(drop))
    }

    fn read(&self, selector: &str, what: &str) -> Result<String> {
        let value = self.session.get(&format!("{}/{what}", self.element(selector)?))?;
        Ok(value.as_str().unwrap_or_default().to_owned())
    }

    pub(super) fn text(&self, selector: &str) -> Result<String> {
        patiently(|| self.read(selector, "text"))
    }

    pub(super) fn attribute(&self, selector: &str, name: &str) -> Result<String> {
        patiently(|| self.read(selector, &format!("attribute/{name}")))
    }

    /// Waits until an element says something.
    pub(super) fn sees(&self, selector: &str, expected: &str) -> Result<()> {
        patiently(|| {
            let text = self.read(selector, "property/textContent")?;
            ensure!(text.contains(expected), "{selector} says {text:?}, not {expected:?}");
            Ok(())
        })
    }

    pub(super) fn click(&self, selector: &str) -> Result<()> {
        patiently(|| {
            let element = self.element(&format!("{READY} {selector}"))?;
            self.session.post(&format!("{element}/click"), json!({})).map(drop)
        })
    }

    /// Waits for an action to change the table.
    pub(super) fn changes_table(&self, action: impl FnOnce() -> Result<()>) -> Result<()> {
        let before = self.attribute("#board", "data-version")?;
        action()?;
        self.wait_for(&format!("{READY} #board:not([data-version='{before}'])"))
    }

    /// Presses a button of the table, and waits for what it does.
    pub(super) fn press(&self, selector: &str) -> Result<()> {
        self.changes_table(|| self.click(selector)).with_context(|| format!("pressing {selector}"))
    }

    /// Sends keys to an element, which takes the focus.
    pub(super) fn keys(&self, selector: &str, text: &str) -> Result<()> {
        let element = patiently(|| self.element(&format!("{READY} {selector}")))?;
        self.session.post(&format!("{element}/value"), json!({ "text": text })).map(drop)
    }

    pub(super) fn fill(&self, selector: &str, text: &str) -> Result<()> {
        patiently(|| self.session.post(&format!("{}/clear", self.element(selector)?), json!({})))?;
        self.keys(selector, text)
    }

    pub(super) fn script(&self, script: &str) -> Result<Value> {
        self.session.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// Fails on an uncaught error or a breach of the content security policy. Refused requests are
    /// logged too, but those the games make on purpose.
    pub(super) fn check_console(&self) -> Result<()> {
        if self.session.engine == Engine::Chromium {
            let log = self.session.post("/se/log", json!({ "type": "browser" }))?;
            let fault = log.as_array().into_iter().flatten().find(|it| it["source"] != "network");
            ensure!(fault.is_none(), "the console has an error: {fault:?}");
        }
        Ok(())
    }

    /// Checks that the page fits a phone's width, and takes its pictures if they are wanted.
    pub(super) fn inspect(&self, name: &str) -> Result<()> {
        let overhang = "return document.documentElement.scrollWidth - innerWidth";
        ensure!(self.script(overhang)?.as_i64() <= Some(0), "{name} is wider than the screen");
        let Some(folder) = &self.screenshots else { return Ok(()) };
        fs::create_dir_all(folder)?;
        self.script("document.getAnimations().forEach((it) => it.finish()); scrollTo(0, 0)")?;
        for (device, size) in [("desktop", DESKTOP), ("phone", PHONE)] {
            for scheme in ["dark", "light"] {
                self.emulate(size, scheme)?;
                let png = self.session.get("/screenshot")?;
                let png = BASE64_STANDARD.decode(png.as_str().unwrap_or_default())?;
                fs::write(folder.join(format!("{name}-{device}-{scheme}.png")), png)?;
            }
        }
        Ok(())
    }

    /// Firefox's driver can set only the window's size, and no narrower than its toolbar.
    fn emulate(&self, (width, height): (u32, u32), scheme: &str) -> Result<()> {
        if self.session.engine == Engine::Firefox {
            let window = json!({ "width": width, "height": height });
            return self.session.post("/window/rect", window).map(drop);
        }
        let is_phone = (width, height) == PHONE;
        let screen = json!({
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false,
        });
        let media = json!({ "features": [{ "name": "prefers-color-scheme", "value": scheme }] });
        let commands = [
            ("Emulation.setScrollbarsHidden", json!({ "hidden": is_phone })),
            ("Emulation.setDeviceMetricsOverride", screen),
            ("Emulation.setEmulatedMedia", media),
        ];
        for (command, params) in commands {
            self.session.post("/goog/cdp/execute", json!({ "cmd": command, "params": params }))?;
        }
        Ok(())
    }
}
