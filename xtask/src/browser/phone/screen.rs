//! The screen: its size, what fits on it, and pictures of it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;

use super::Phone;
use crate::browser::engine::Engine;
use crate::browser::webdriver::patiently;

pub(super) const PORTRAIT: [i64; 2] = [360, 640];
const DESKTOP: [i64; 2] = [1100, 720];

impl Phone {
    /// The width and height that pages get.
    fn size(&self) -> Result<[i64; 2]> {
        Ok(serde_json::from_value(self.script("return [innerWidth, innerHeight]")?)?)
    }

    /// Browsers other than Chromium have a window, which is no narrower than its toolbar.
    pub(crate) fn resize(&self, [width, height]: [i64; 2]) -> Result<()> {
        if self.engine != Engine::Chromium {
            let (window, inner) = (self.session.get("/window/rect")?, self.size()?);
            let toolbar = window["height"].as_i64().context("no window")? - inner[1];
            let window = json!({ "width": width, "height": height + toolbar });
            return self.session.post("/window/rect", window).map(drop);
        }
        let screen = json!({
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false,
        });
        self.devtools("Emulation.setScrollbarsHidden", json!({ "hidden": true }))?;
        self.devtools("Emulation.setDeviceMetricsOverride", screen)
    }

    /// An element's left, top, right and bottom on the screen.
    pub(super) fn edges(&self, selector: &str) -> Result<[f64; 4]> {
        let script = format!(
            "const box = document.querySelector({})?.getBoundingClientRect();
            return box && [box.left, box.top, box.right, box.bottom]",
            json!(selector)
        );
        Ok(serde_json::from_value(patiently(|| self.script(&script))?)?)
    }

    /// Fails unless the whole of an element is on the screen, as the page is scrolled.
    pub(crate) fn has_in_view(&self, selector: &str) -> Result<()> {
        let ([width, height], edges) = (self.size()?, self.edges(selector)?);
        let [left, top, right, bottom] = edges.map(|edge| edge.round() as i64);
        let is_in_view =
            (0..right).contains(&left) && top >= 0 && right <= width && bottom <= height;
        ensure!(is_in_view, "{selector} lies at {edges:?}, on a screen of {width}x{height}");
        Ok(())
    }

    /// Fails unless an element is on the screen, and neither cut off nor covered at its top or foot.
    pub(crate) fn shows_whole(&self, selector: &str) -> Result<()> {
        self.wait_for(selector)?;
        self.finish_animations()?;
        self.has_in_view(selector)?;
        let cover = self.script(&format!(
            "const element = document.querySelector({});
            const {{ left, top, width, bottom }} = element.getBoundingClientRect();
            const found = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y));
            return found.find((it) => !element.contains(it))?.cloneNode().outerHTML ?? ''",
            json!(selector)
        ))?;
        ensure!(cover == "", "part of {selector} is hidden, and there lies {cover}");
        Ok(())
    }

    fn finish_animations(&self) -> Result<()> {
        // An endless animation can't be finished.
        self.run("for (const it of document.getAnimations()) try { it.finish() } catch {}")
    }

    /// Checks that the page fits the screen's width, and takes its pictures if they are wanted.
    pub(crate) fn inspect(&self, name: &str) -> Result<()> {
        let fits = "return document.documentElement.scrollWidth <= innerWidth";
        ensure!(patiently(|| self.script(fits))? == true, "{name} is wider than the screen");
        let Some(folder) = &self.screenshots else { return Ok(()) };
        self.screenshot(&folder.join(format!("{name}.png")))?;
        if self.all_looks {
            let size = self.size()?;
            self.prefer("dark")?;
            self.screenshot(&folder.join(format!("{name}-dark.png")))?;
            self.prefer("light")?;
            self.resize(DESKTOP)?;
            self.screenshot(&folder.join(format!("{name}-desktop.png")))?;
            self.resize(size)?;
        }
        Ok(())
    }

    fn prefer(&self, scheme: &str) -> Result<()> {
        let feature = json!({ "name": "prefers-color-scheme", "value": scheme });
        self.devtools("Emulation.setEmulatedMedia", json!({ "features": [feature] }))
    }

    pub(crate) fn screenshot(&self, file: &Path) -> Result<()> {
        self.finish_animations()?;
        // WebKit's driver now and then leaves the request unanswered.
        let png = patiently(|| self.session.get("/screenshot"))?;
        fs::create_dir_all(file.parent().context("no folder")?)?;
        Ok(fs::write(file, BASE64_STANDARD.decode(png.as_str().context("no picture")?)?)?)
    }
}
