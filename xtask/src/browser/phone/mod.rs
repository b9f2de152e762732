//! A person's phone. Every step waits for what it needs, never for a fixed time.

mod input;
mod screen;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
pub(super) use input::ENTER;
use serde_json::{Value, json};

use super::Args;
use super::engine::Engine;
use super::webdriver::{Session, patiently};

pub(super) struct Phone {
    session: Session,
    engine: Engine,
    screenshots: Option<PathBuf>,
    all_looks: bool,
}

impl Phone {
    pub(super) fn new(session: Session, args: &Args) -> Result<Self> {
        let Args { engine, all_looks, .. } = *args;
        let phone = Self { session, engine, screenshots: args.screenshots.clone(), all_looks };
        phone.resize(screen::PORTRAIT)?;
        Ok(phone)
    }

    pub(super) fn open(&self, url: &str) -> Result<()> {
        self.session.post("/url", json!({ "url": url })).map(drop)
    }

    /// The address of the page that is open.
    pub(super) fn url(&self) -> Result<String> {
        Ok(self.session.get("/url")?.as_str().context("no address")?.to_owned())
    }

    pub(super) fn reload(&self) -> Result<()> {
        self.session.post("/refresh", json!({})).map(drop)
    }

    pub(super) fn back(&self) -> Result<()> {
        self.session.post("/back", json!({})).map(drop)
    }

    /// The cookies of the page that is open, those that scripts can't read included.
    pub(super) fn cookies(&self) -> Result<Vec<Value>> {
        Ok(serde_json::from_value(self.session.get("/cookie")?)?)
    }

    pub(super) fn count(&self, selector: &str) -> Result<usize> {
        // A page that is being replaced can't be searched.
        patiently(|| Ok(self.session.find(selector)?.len()))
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

    pub(super) fn wait_for_no(&self, selector: &str) -> Result<()> {
        patiently(|| {
            ensure!(self.session.find(selector)?.is_empty(), "{selector} is still there");
            Ok(())
        })
    }

    fn read(&self, selector: &str, what: &str) -> Result<String> {
        let value = self.session.get(&format!("{}/{what}", self.element(selector)?))?;
        Ok(value.as_str().with_context(|| format!("{selector} has no {what}"))?.to_owned())
    }

    /// The text that an element shows, as it is laid out.
    pub(super) fn text(&self, selector: &str) -> Result<String> {
        patiently(|| self.read(selector, "text"))
    }

    pub(super) fn attribute(&self, selector: &str, name: &str) -> Result<String> {
        patiently(|| self.read(selector, &format!("attribute/{name}")))
    }

    /// Waits until an element holds some text, visible or not.
    pub(super) fn sees(&self, selector: &str, expected: &str) -> Result<()> {
        patiently(|| {
            let text = self.read(selector, "property/textContent")?;
            ensure!(text.contains(expected), "{selector} says {text:?}, not {expected:?}");
            Ok(())
        })
    }

    /// What a script returns. Null is a failure: it is what a misspelt property, a missing element
    /// or a forgotten `return` gives, and a check must not pass on those.
    pub(super) fn script(&self, script: &str) -> Result<Value> {
        let value = self.session.post("/execute/sync", json!({ "script": script, "args": [] }))?;
        ensure!(!value.is_null(), "this script returned null: {script}");
        Ok(value)
    }

    /// What a script's promise gives, which may take more than the driver's usual half minute.
    pub(super) fn long_script(&self, script: &str) -> Result<Value> {
        self.session.post("/timeouts", json!({ "script": 100_000 }))?;
        self.script(script)
    }

    /// Runs a script for what it does.
    pub(super) fn run(&self, script: &str) -> Result<()> {
        self.script(&format!("{script}; return true")).map(drop)
    }

    /// Waits until a JavaScript expression is `true`.
    pub(super) fn wait_until(&self, expression: &str) -> Result<()> {
        patiently(|| {
            let value = self.script(&format!("return {expression}"))?;
            ensure!(value == true, "{expression} is {value}");
            Ok(())
        })
    }

    /// Keeps the answers to the page's forms from it until [`release_answers`](Self::release_answers).
    pub(super) fn hold_answers(&self) -> Result<()> {
        self.run(
            "const [prompt, held] = [fetch, new Promise((go) => (window.releaseAnswers = go))];
            window.fetch = (address, how) =>
                prompt(address, how).then((answer) => (how?.body ? held.then(() => answer) : answer))",
        )
    }

    pub(super) fn release_answers(&self) -> Result<()> {
        self.run("releaseAnswers()")
    }

    /// Runs a script ahead of each page's own, to stand in for another browser. Chromium only.
    pub(super) fn before_each_page(&self, script: &str) -> Result<()> {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }))
    }

    /// Makes the processor so many times slower. Chromium only.
    pub(super) fn slow_down(&self, times: u32) -> Result<()> {
        self.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": times }))
    }

    fn devtools(&self, command: &str, params: Value) -> Result<()> {
        ensure!(self.engine == Engine::Chromium, "only Chromium has {command}");
        let call = json!({ "cmd": command, "params": params });
        self.session.post("/goog/cdp/execute", call).map(drop)
    }

    /// Fails on an uncaught error or a breach of the content security policy. Refused requests are
    /// logged too, but those the scenarios make on purpose. Only Chromium gives its log.
    pub(super) fn check_console(&self) -> Result<()> {
        if self.engine == Engine::Chromium {
            let log = self.session.post("/se/log", json!({ "type": "browser" }))?;
            let entries = log.as_array().context("no log")?;
            let fault = entries.iter().find(|entry| entry["source"] != "network");
            ensure!(fault.is_none(), "the console has an error: {fault:?}");
        }
        Ok(())
    }
}
