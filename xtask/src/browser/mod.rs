//! `cargo xtask browser`: scenarios at the browser table and on the site, played in a real browser.

mod engine;
mod phone;
mod scenarios;
mod stage;
mod venue;
mod webdriver;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use engine::Engine;
use scenarios::{GROUPS, MEASURES, Scenario};
use stage::Stage;

use crate::{site, workspace};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Play only these scenarios, or groups of them
    #[arg(value_name = "NAME")]
    names: Vec<String>,

    /// Which browser; its driver must be on PATH
    #[arg(long, value_enum, default_value = "chromium")]
    engine: Engine,

    /// Write pictures of the pages here, at the size of a phone
    #[arg(long, value_name = "DIR")]
    screenshots: Option<PathBuf>,

    /// Picture each page in the dark and on a desktop too
    #[arg(long, requires = "screenshots")]
    all_looks: bool,

    /// List the scenarios, and play none
    #[arg(long)]
    list: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let chosen = choose(&args.names)?;
    if args.list {
        for (group, Scenario { name, about, .. }) in chosen {
            println!("{group:<10} {name:<16} {about}");
        }
        return Ok(());
    }
    let dice = workspace::build_dice("dev")?;
    let needs_site = chosen.iter().any(|(_, scenario)| scenario.venue.is_some());
    let site = if needs_site { site::write()? } else { site::Files::new() };
    let mut failed = Vec::new();
    for (_, scenario @ Scenario { name, about, .. }) in chosen {
        if scenario.needs_chromium && args.engine != Engine::Chromium {
            println!("skipped     {name}: only Chromium can play it");
            continue;
        }
        let started = Instant::now();
        let play = || Stage::play(scenario, &dice, &site, args);
        // WebKit's driver doesn't wait for a page as Chromium's does, so a busy machine can trip it.
        let outcome = play().or_else(|error| match args.engine {
            Engine::Webkit => {
                println!("once more   {name}: {error:#}");
                play()
            }
            _ => Err(error),
        });
        match outcome {
            Ok(()) => println!("ok {:>5.1} s  {name}: {about}", started.elapsed().as_secs_f64()),
            Err(error) => {
                println!("FAILED      {name}: {error:#}");
                failed.push(*name);
            }
        }
    }
    ensure!(failed.is_empty(), "these scenarios failed: {}", failed.join(" "));
    Ok(())
}

/// The scenarios that the names ask for, each with its group. No names ask for all that test.
fn choose(names: &[String]) -> Result<Vec<(&'static str, &'static Scenario)>> {
    let all = || GROUPS.iter().flat_map(|&(group, all)| all.iter().map(move |it| (group, it)));
    let is_called = |(group, it): (&str, &Scenario), name: &str| name == group || name == it.name;
    for name in names {
        ensure!(all().any(|it| is_called(it, name)), "there is no scenario {name}: try --list");
    }
    let is_wanted = |it: (&str, _)| {
        names.is_empty() && it.0 != MEASURES || names.iter().any(|name| is_called(it, name))
    };
    Ok(all().filter(|&it| is_wanted(it)).collect())
}
