//! As much of the WebDriver protocol as the scenarios need.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

use crate::served::{Running, free_port};

/// One browser with a fresh profile, and its driver.
pub(super) struct Session {
    agent: Agent,
    url: String,
    _driver: Running,
    _display: Option<Running>,
    _scratch: TempDir,
}

/// Tries until `attempt` succeeds. The bound is generous, as it is only reached by a failure.
pub(super) fn patiently<T>(mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(_) if started.elapsed() < Duration::from_secs(60) => {
                // On a busy machine, asking often would only slow down what is waited for.
                sleep(Duration::from_millis(30) + started.elapsed() / 10);
            }
            outcome => return outcome,
        }
    }
}

impl Session {
    pub(super) fn start(
        mut driver: Command,
        options: Value,
        display: Option<Running>,
    ) -> Result<Self> {
        let port = free_port()?;
        // Browsers keep their profiles in these folders, and don't always clear up.
        let scratch = tempfile::tempdir()?;
        for folder in ["TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"] {
            driver.env(folder, scratch.path());
        }
        driver.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null());
        let driver = Running(driver.spawn()?);

        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent: Agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        let url = format!("http://127.0.0.1:{port}");
        patiently(|| Ok(agent.get(format!("{url}/status")).call()?))?;
        let url = format!("{url}/session");
        let mut session =
            Self { agent, url, _driver: driver, _display: display, _scratch: scratch };
        let opened = session.post("", json!({ "capabilities": { "alwaysMatch": options } }))?;
        session.url += &format!("/{}", opened["sessionId"].as_str().context("no session")?);
        Ok(session)
    }

    pub(super) fn post(&self, path: &str, body: Value) -> Result<Value> {
        let request = self.agent.post(format!("{}{path}", self.url));
        value_of(
            request
                .content_type("application/json")
                .send(body.to_string())
                .with_context(|| format!("sending {path}"))?,
        )
    }

    pub(super) fn get(&self, path: &str) -> Result<Value> {
        // Reading is safe to try again, so it is given up on sooner.
        let request = self.agent.get(format!("{}{path}", self.url)).config();
        let request = request.timeout_global(Some(Duration::from_secs(15))).build();
        value_of(request.call().with_context(|| format!("asking for {path}"))?)
    }

    /// The paths of the elements that match a selector.
    pub(super) fn find(&self, selector: &str) -> Result<Vec<String>> {
        let found =
            self.post("/elements", json!({ "using": "css selector", "value": selector }))?;
        let path = |element: &Value| {
            Some(format!("/element/{}", element.as_object()?.values().next()?.as_str()?))
        };
        Ok(found.as_array().into_iter().flatten().filter_map(path).collect())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Killing the driver alone would leave its browser running.
        let _ = self.agent.delete(&self.url).call();
    }
}

fn value_of(mut response: ureq::http::Response<ureq::Body>) -> Result<Value> {
    let mut answer: Value = serde_json::from_str(&response.body_mut().read_to_string()?)?;
    if !response.status().is_success() {
        bail!("the browser says: {}", answer["value"]["message"]);
    }
    Ok(answer["value"].take())
}
