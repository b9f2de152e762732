//! `cargo xtask browser`: every game, played to its end in a real browser.

mod games;
mod player;
mod webdriver;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use player::Player;
use webdriver::Engine;

use crate::served::Served;
use crate::workspace;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Play only the game with this id
    game: Option<String>,

    /// Which browser; chromedriver or geckodriver must be on PATH
    #[arg(long, value_enum, default_value = "chromium")]
    engine: Engine,

    /// Write pictures of each game here: phone and desktop, light and dark
    #[arg(long, value_name = "DIR")]
    screenshots: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let is_wanted = |id| args.game.as_deref().is_none_or(|wanted| wanted == id);
    ensure!(games::ALL.iter().any(|game| is_wanted(game.id)), "there is no such game");
    let dice = workspace::build_dice("dev")?;
    let player = Player::new(args, true)?;

    let server = Served::start(&dice, &[])?;
    player.open(&server.url())?;
    player.inspect("home")?;
    let offered = player.count(".game")?;
    ensure!(offered == games::ALL.len(), "{offered} games are offered; each needs playing here");

    for game in games::ALL.iter().filter(|game| is_wanted(game.id)) {
        let started = Instant::now();
        let mut server = Served::start(&dice, game.options)?;
        (game.play)(&player, &mut server, args).with_context(|| format!("playing {}", game.id))?;
        player.check_console()?;
        println!("ok {:>5.1} s  {}: {}", started.elapsed().as_secs_f64(), game.id, game.how);
    }
    Ok(())
}
