//! `cargo xtask load`: many tables at once against the optimised binary, on loopback.

mod client;
mod table;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use table::{SEATS, Table, Tally};
use tokio::time::Instant;

use crate::served::Served;
use crate::workspace;

const MOST_DELAY: Duration = Duration::from_millis(50);
const MOST_MEGABYTES: f64 = 100.0;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many tables of four
    #[arg(long, default_value_t = 250, value_parser = value_parser!(u32).range(1..=450))]
    tables: u32,

    /// For how long each moves once a second
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..=600))]
    seconds: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let server = Served::start(&workspace::build_dice("release")?, &[])?;
    // Only now, so that the server has to see to its own limit.
    rlimit::increase_nofile_limit(u64::from(args.tables) * 2 * SEATS as u64 + 64)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let Tally { mut delays, lost, recorded } = runtime.block_on(play(server.port, args))?;
    let megabytes = peak_megabytes(server.process.0.id());
    let saved = saved_moves(server.data.path())?;

    delays.sort();
    let within = |percent: usize| delays.get((delays.len() * percent).div_ceil(100).max(1) - 1);
    let [median, most, all] = [50, 99, 100].map(|it| within(it).copied().unwrap_or(Duration::MAX));
    println!(
        "{} tables of {SEATS} for {} s: {} moves",
        args.tables,
        args.seconds,
        delays.len() + lost
    );
    println!("to reach all seats: median {median:.1?}, 99% {most:.1?}, slowest {all:.1?}");
    println!("lost: {lost}; saved: {saved} of {recorded} bids and calls");
    match megabytes {
        Some(megabytes) => println!("the server's peak memory: {megabytes:.1} MB"),
        None => println!("the server's memory can't be read on this system"),
    }
    ensure!(lost == 0 && saved == recorded, "moves were lost");
    ensure!(most <= MOST_DELAY, "99% should arrive within {MOST_DELAY:?}");
    ensure!(megabytes < Some(MOST_MEGABYTES), "memory should stay under {MOST_MEGABYTES} MB");
    Ok(())
}

async fn play(port: u16, args: &Args) -> Result<Tally> {
    let mut tables = Vec::new();
    for _ in 0..args.tables {
        tables.push(Table::open(port).await.context("opening a table")?);
    }
    // Tables don't wait for each other, so their moves are spread over each second.
    let (start, gap) =
        (Instant::now() + Duration::from_secs(1), Duration::from_secs(1) / args.tables);
    let spawn =
        |(index, table): (u32, Table)| tokio::spawn(table.play(start + gap * index, args.seconds));
    let games: Vec<_> = (0..).zip(tables).map(spawn).collect();
    let mut total = Tally::default();
    for game in games {
        let tally = game.await??;
        total.delays.extend(tally.delays);
        total.lost += tally.lost;
        total.recorded += tally.recorded;
    }
    Ok(total)
}

/// The most memory that a process has held, on Linux; elsewhere what `ps` says it holds now.
fn peak_megabytes(pid: u32) -> Option<f64> {
    let kibibytes = match fs::read_to_string(format!("/proc/{pid}/status")) {
        Ok(status) => status.split_once("VmHWM:")?.1.to_owned(),
        Err(_) => {
            let ps = Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output();
            String::from_utf8(ps.ok()?.stdout).ok()?
        }
    };
    Some(kibibytes.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// How many moves the saved games under a folder hold.
fn saved_moves(folder: &Path) -> Result<usize> {
    let mut moves = 0;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            moves += saved_moves(&path)?;
        } else if path.extension().is_some_and(|extension| extension == "dice") {
            moves += fs::read_to_string(path)?.lines().filter(|it| it.starts_with("move ")).count();
        }
    }
    Ok(moves)
}
