//! As much of the WebDriver protocol as the games need.

use std::env;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::Agent;

use crate::served::Running;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Engine {
    Chromium,
    Firefox,
}

/// One browser with a fresh profile, and its driver.
pub(super) struct Session {
    agent: Agent,
    url: String,
    pub(super) engine: Engine,
    _driver: Running,
    _scratch: TempDir,
}

/// Tries until `attempt` succeeds. The bound is generous, as it is only reached by a failure.
pub(super) fn patiently<T>(mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        match attempt() {
            Err(_) if Instant::now() < deadline => sleep(Duration::from_millis(40)),
            outcome => return outcome,
        }
    }
}

impl Session {
    pub(super) fn start(engine: Engine, has_script: bool) -> Result<Self> {
        let (driver, options) = match engine {
            Engine::Chromium => (on_path(&["chromedriver"])?, chromium(has_script)?),
            Engine::Firefox => (on_path(&["geckodriver"])?, firefox(has_script)?),
        };
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        // Drivers make each profile in the temporary folder, and don't always clear up.
        let scratch = tempfile::tempdir()?;
        let mut command = Command::new(driver);
        command.arg(format!("--port={port}")).env("TMPDIR", scratch.path());
        let driver = Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);

        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent: Agent = config.timeout_global(Some(Duration::from_secs(120))).build().into();
        let url = format!("http://127.0.0.1:{port}");
        patiently(|| Ok(agent.get(format!("{url}/status")).call()?))?;
        let url = format!("{url}/session");
        let mut session = Self { agent, url, engine, _driver: driver, _scratch: scratch };
        let opened = session.post("", json!({ "capabilities": { "alwaysMatch": options } }))?;
        session.url += &format!("/{}", opened["sessionId"].as_str().context("no session")?);
        Ok(session)
    }

    pub(super) fn post(&self, path: &str, body: Value) -> Result<Value> {
        let request = self.agent.post(format!("{}{path}", self.url));
        value_of(request.content_type("application/json").send(body.to_string())?)
    }

    pub(super) fn get(&self, path: &str) -> Result<Value> {
        value_of(self.agent.get(format!("{}{path}", self.url)).call()?)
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

fn chromium(has_script: bool) -> Result<Value> {
    let mut args = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
    ];
    if is_root() {
        // Chromium won't start as root with its sandbox on.
        args.push("--no-sandbox");
    }
    let script = if has_script { 1 } else { 2 };
    Ok(json!({
        "goog:chromeOptions": {
            "binary": on_path(&["chromium", "chromium-browser", "google-chrome"])?,
            "args": args,
            "prefs": { "profile.managed_default_content_settings.javascript": script },
        },
        "goog:loggingPrefs": { "browser": "SEVERE" },
    }))
}

fn firefox(has_script: bool) -> Result<Value> {
    Ok(json!({ "moz:firefoxOptions": {
        "binary": on_path(&["firefox", "firefox-esr"])?,
        "args": ["-headless"],
        "prefs": { "javascript.enabled": has_script },
    } }))
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

fn on_path(names: &[&str]) -> Result<PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let files = names.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    let mut paths = files.flat_map(|file| folders.iter().map(move |folder| folder.join(&file)));
    paths.find(|path| path.is_file()).with_context(|| {
        format!("{} is not on PATH (on Debian: apt-get install chromium chromium-driver)", names[0])
    })
}
