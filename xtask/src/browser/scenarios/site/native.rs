//! The site beside the binary.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{Phone, download, latest_moves, moves_in, open_saved};
use crate::browser::scenarios::steps::{OVER, choose};
use crate::browser::stage::Stage;

const SEED: &str = "7";

/// Two experts play each game and edition in the binary. On the site a person then makes the first
/// one's moves, and the second must answer just as it did.
pub(super) fn every_game(stage: &mut Stage) -> Result<()> {
    let (ann, folder) = (&stage.phone()?, tempfile::tempdir()?);
    for game in dice_games::built_in() {
        let (name, is_solo) = (game.name(), game.info().max_players == 1);
        let file = folder.path().join(name);
        let (players, typed) =
            if is_solo { ("Ann", "roll\nroll\nend\n") } else { ("bot:expert,bot:expert", "") };
        let save = file.to_str().context("an odd folder")?;
        let mut args = vec![name, "--seed", SEED, "--players", players, "--save", save];
        let answers = game.questions().into_iter().map(|it| format!("{}={}", it.key, it.usual));
        let answers: Vec<_> = answers.collect();
        args.extend(answers.iter().flat_map(|answer| ["--answer", answer]));
        stage.dice(&args, typed)?;
        let native = moves_in(&file)?;

        // A query of its own loads the site afresh, so that each game has the first seed.
        let url = stage.site()?.url(&["seed", SEED, "pause", "0", "game", name]);
        ann.open(&format!("{url}#/games/{name}"))?;
        ann.fill("#name", "Ann")?;
        ann.run("for (const level of document.getElementsByName('level')) level.value = 'expert'")?;
        ann.click(if is_solo { ".primary[value=nobody]" } else { "[value=computer]" })?;
        for line in native.iter().filter_map(|line| line.strip_prefix("move 1 ")) {
            let typed = line.split(" |").next().unwrap_or_default();
            make_move(ann, typed).with_context(|| format!("{name}, {typed}"))?;
        }
        ann.wait_for(OVER)?;
        let on_site = latest_moves(ann)?;
        let differing = native.iter().zip(&on_site).find(|(native, on_site)| native != on_site);
        ensure!(native.len() > 1 && native == on_site, "{name} went otherwise: {differing:?}");
    }
    Ok(())
}

/// Sends a move as its form would. The table's own scenarios tap the buttons.
fn make_move(phone: &Phone, typed: &str) -> Result<()> {
    let is_due = "document.querySelector('#status.own-turn, [value=continue]')";
    phone.wait_until(&format!("!!{is_due} && board.dataset.at !== window.movedAt"))?;
    phone.run(&format!(
        "const send = (fields) => transport.send(board.dataset.table, new URLSearchParams(fields));
        const onTurn = () => document.querySelector('#status.own-turn');
        window.movedAt = undefined;
        (async () => {{
            while (!onTurn()) {{
                if (document.querySelector('[value=continue]')) await send({{ do: 'continue' }});
                await new Promise((wake) => setTimeout(wake, 5));
            }}
            const {{ at }} = board.dataset;
            const {{ isDone }} = await send({{ do: 'move', at, seat: 1, move: {} }});
            if (isDone) window.movedAt = at;
        }})()",
        json!(typed)
    ))?;
    phone.wait_until("!!window.movedAt")
}

fn import(phone: &Phone, file: &Path) -> Result<()> {
    phone.keys("#import", file.to_str().context("an odd folder")?)
}

pub(super) fn transfer(stage: &mut Stage) -> Result<()> {
    let (ann, folder) = (&stage.phone()?, tempfile::tempdir()?);
    choose(ann, stage, "n-dice", "Ann")?;
    ann.click(".primary[value=nobody]")?;
    ann.press("[value=roll]")?;
    open_saved(ann)?;
    let file = download(ann, "li [data-export]", folder.path())?;
    stage.dice(&["resume", file.to_str().context("an odd folder")?], "roll\nroll\n")?;
    import(ann, &file)?;
    ann.sees("#imported", "1 game brought up to date")?;
    ann.inspect("saved-games")?;
    let all = download(ann, ".pair [data-export]", folder.path())?;

    let bob = &stage.phone()?;
    bob.open(&stage.url())?;
    open_saved(bob)?;
    let damaged = folder.path().join("damaged.dice");
    fs::write(&damaged, fs::read_to_string(&file)?.replace("Ann", "Bob"))?;
    import(bob, &damaged)?;
    bob.sees("#saved .bad", "damaged or edited")?;
    import(bob, &all)?;
    bob.sees("#imported", "1 game added")?;
    bob.click("[name=open]")?;
    bob.press("[value=end]")?;
    bob.sees(OVER, "4 rounds")
}
