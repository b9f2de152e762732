//! Starting each kind of browser, on a fresh profile.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::webdriver::Session;
use crate::served::Running;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Engine {
    Chromium,
    /// The engine of every iPhone, as WebKitGTK
    Webkit,
    Firefox,
}

impl Engine {
    pub(super) fn open(self, has_script: bool, profile: Option<&Path>) -> Result<Session> {
        let (driver, mut capabilities) = match self {
            Self::Chromium => (program(&["chromedriver"])?, chromium(has_script, profile)?),
            Self::Webkit => (program(&["WebKitWebDriver"])?, webkit(has_script)?),
            Self::Firefox => (program(&["geckodriver"])?, firefox(has_script)?),
        };
        // The proxy's certificate comes from an authority that it makes for itself.
        capabilities["acceptInsecureCerts"] = true.into();
        let mut driver = Command::new(driver);
        let display = (self == Self::Webkit).then(virtual_display).transpose()?;
        if let Some((_, display)) = &display {
            driver.env("DISPLAY", display).env("GDK_BACKEND", "x11");
            // With no graphics card, compositing is emulated at great cost.
            driver.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        }
        Session::start(driver, capabilities, display.map(|(server, _)| server))
    }
}

/// WebKitGTK has no headless mode, so it gets an X server that draws in memory, and its name. Each
/// browser has its own, and so its own pointer and keyboard.
fn virtual_display() -> Result<(Running, String)> {
    let mut xvfb = Command::new(program(&["Xvfb"])?);
    xvfb.args(["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset"]);
    let mut xvfb = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let mut number = String::new();
    BufReader::new(xvfb.0.stdout.as_mut().context("no output")?).read_line(&mut number)?;
    ensure!(!number.is_empty(), "Xvfb didn't start");
    Ok((xvfb, format!(":{}", number.trim())))
}

fn chromium(has_script: bool, profile: Option<&Path>) -> Result<Value> {
    let profile = profile.map(|folder| format!("--user-data-dir={}", folder.display()));
    let mut args = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        // No name but this computer's is looked up, so the browser can call nobody else.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ];
    args.extend(profile.as_deref());
    if is_root() {
        // Chromium won't start as root with its sandbox on.
        args.push("--no-sandbox");
    }
    let script = if has_script { 1 } else { 2 };
    Ok(json!({
        "goog:chromeOptions": {
            "binary": program(&["chromium", "chromium-browser", "google-chrome"])?,
            "args": args,
            "prefs": { "profile.managed_default_content_settings.javascript": script },
        },
        "goog:loggingPrefs": { "browser": "SEVERE" },
    }))
}

/// The driver works by scripts of its own, so only the page's can be turned off.
fn webkit(has_script: bool) -> Result<Value> {
    // Debian keeps the browser among its libraries, in a folder named after the processor.
    let folders = fs::read_dir("/usr/lib")?.flatten();
    let mut browsers = folders.map(|folder| folder.path().join("webkit2gtk-4.1/MiniBrowser"));
    Ok(json!({ "webkitgtk:browserOptions": {
        "binary": browsers.find(|path| path.is_file()).context("WebKit's MiniBrowser is missing")?,
        "args": ["--automation", format!("--enable-javascript-markup={has_script}")],
    } }))
}

fn firefox(has_script: bool) -> Result<Value> {
    Ok(json!({ "moz:firefoxOptions": {
        "binary": program(&["firefox", "firefox-esr"])?,
        "args": ["-headless"],
        "prefs": { "javascript.enabled": has_script },
    } }))
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

/// Finds a program on `PATH`, by any of its names.
pub(super) fn program(names: &[&str]) -> Result<PathBuf> {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let files = names.iter().map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    let mut paths = files.flat_map(|file| folders.iter().map(move |folder| folder.join(&file)));
    paths.find(|path| path.is_file()).with_context(|| {
        format!("{} is not on PATH; docs/releasing.md lists the packages", names[0])
    })
}
