//! Taps and keys.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::Phone;
use crate::browser::engine::Engine;
use crate::browser::webdriver::patiently;

pub(crate) const ENTER: &str = "\u{e007}";

/// The page is neither sending a form nor ignoring taps after a change.
const READY: &str = "body:not(.settling, .sending)";

/// Its script has run, and a page without one isn't ignoring taps, as its styles have it do at first.
const SETTLED: &str = "document.readyState === 'complete' &&
    document.getAnimations().every((it) => it.animationName !== 'settle')";

/// A place on the screen, in pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Point(i64, i64);

impl Phone {
    /// Taps an element, once it is there and the page is ready for it.
    pub(crate) fn click(&self, selector: &str) -> Result<()> {
        patiently(|| {
            let element = self.ready(selector)?;
            let click = || self.session.post(&format!("{element}/click"), json!({})).map(drop);
            // WebKit's driver misses an element that is only partly on the screen.
            if self.engine == Engine::Webkit && self.has_in_view(selector).is_err() {
                self.scroll_to(selector)?;
            }
            // Drivers scroll to the edge of the screen, where a sticky bar may be in the way.
            click().or_else(|_| self.scroll_to(selector).and_then(|()| click()))
        })
    }

    /// A page looks ready until its script has run, so it is asked again after that.
    fn ready(&self, selector: &str) -> Result<String> {
        let element = || self.element(&format!("{READY} {selector}"));
        element().and_then(|_| self.wait_until(SETTLED)).and_then(|()| element())
    }

    /// Waits for an action to change the table.
    pub(crate) fn changes_table(&self, action: impl FnOnce() -> Result<()>) -> Result<()> {
        let before = self.attribute("#board", "data-version")?;
        self.wait_until(SETTLED)?;
        action()?;
        self.wait_for(&format!("{READY} #board:not([data-version='{before}'])"))?;
        self.wait_until(SETTLED)
    }

    /// Presses a button of the table, and waits for what it does.
    pub(crate) fn press(&self, selector: &str) -> Result<()> {
        self.wait_for(&format!("{READY} {selector}"))?;
        self.changes_table(|| self.click(selector)).with_context(|| format!("pressing {selector}"))
    }

    pub(crate) fn scroll_to(&self, selector: &str) -> Result<()> {
        let element = format!("document.querySelector({})", json!(selector));
        self.run(&format!("{element}.scrollIntoView({{ block: 'center', inline: 'center' }})"))
    }

    /// Where the middle of an element is on the screen, as the page is scrolled.
    pub(crate) fn point_of(&self, selector: &str) -> Result<Point> {
        let [left, top, right, bottom] = self.edges(selector)?;
        Ok(Point(left.midpoint(right) as i64, top.midpoint(bottom) as i64))
    }

    /// Fails if a tap at this point would land on a button, a link or a field.
    pub(crate) fn has_nothing_at(&self, point: Point) -> Result<()> {
        self.has_no_control_at(point, "a, button, input, label, select, summary")
    }

    pub(crate) fn has_no_control_at(&self, Point(x, y): Point, selector: &str) -> Result<()> {
        let control = format!("document.elementFromPoint({x}, {y}).closest({})", json!(selector));
        let found = self.script(&format!("return {control}?.outerHTML ?? ''"))?;
        ensure!(found == "", "a tap at {x}, {y} lands on {found}");
        Ok(())
    }

    /// Taps whatever is at a point, ready or not, as a late or hasty finger does.
    pub(crate) fn tap_at(&self, point: Point) -> Result<()> {
        self.taps_at(point, 1, 0)
    }

    /// Taps a point several times, `gap_ms` apart.
    pub(crate) fn taps_at(&self, point: Point, taps: usize, gap_ms: u32) -> Result<()> {
        let mut actions = vec![json!({ "type": "pointerMove", "x": point.0, "y": point.1 })];
        for _ in 0..taps {
            actions.push(json!({ "type": "pointerDown", "button": 0 }));
            actions.push(json!({ "type": "pointerUp", "button": 0 }));
            actions.push(json!({ "type": "pause", "duration": gap_ms }));
        }
        self.perform("pointer", actions)
    }

    /// Presses a key wherever the focus is, ready or not.
    pub(crate) fn hit_key(&self, key: &str) -> Result<()> {
        let actions = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        self.perform("key", actions.into())
    }

    fn perform(&self, device: &str, actions: Vec<Value>) -> Result<()> {
        let source = json!({ "type": device, "id": device, "actions": actions });
        self.session.post("/actions", json!({ "actions": [source] })).map(drop)
    }

    /// Sends keys to an element, which takes the focus.
    pub(crate) fn keys(&self, selector: &str, text: &str) -> Result<()> {
        let element = patiently(|| self.ready(selector))?;
        self.session.post(&format!("{element}/value"), json!({ "text": text })).map(drop)
    }

    /// Replaces what a field holds.
    pub(crate) fn fill(&self, selector: &str, text: &str) -> Result<()> {
        patiently(|| self.session.post(&format!("{}/clear", self.element(selector)?), json!({})))?;
        self.keys(selector, text)
    }
}
