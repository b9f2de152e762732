//! Long work, and how quick the rest is.

use std::time::Instant;

use anyhow::{Result, ensure};

use super::Phone;
use crate::browser::scenarios::steps::choose;
use crate::browser::stage::Stage;

/// Counts the workers that are started from now on.
const COUNT_WORKERS: &str = "window.workers = 0;
    window.Worker = class extends Worker { constructor(url) { super(url); workers++; } }";

fn play_expert(ann: &Phone, stage: &Stage, game: &str, before: &str) -> Result<()> {
    choose(ann, stage, game, "Ann")?;
    ann.click("option[value=expert]")?;
    ann.run(before)?;
    ann.click("[value=computer]")
}

pub(super) fn stopping(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    // The page presses Stop itself, as a quick machine might be done before the driver could.
    let stop = "const stop = document.querySelector('#working button');
        new MutationObserver((_, watch) => stop.parentNode.hidden || (watch.disconnect(), stop.click()))
            .observe(stop.parentNode, { attributes: true })";
    play_expert(ann, stage, "farkle", stop)?;
    ann.wait_for("#stopped:not([hidden])")?;
    ann.inspect("stopped")?;
    ann.click("#stopped button")?;
    ann.press("[value=roll]")?;
    ann.click("[value=hint]")?;
    ann.wait_for("#hint")?;
    ann.wait_for("#working[hidden]")?;

    ann.reload()?;
    ann.wait_for("#game")?;
    ann.run(COUNT_WORKERS)?;
    ann.click("[value=hint]")?;
    ann.wait_for("#hint")?;
    ensure!(ann.script("return workers")? == 0, "the expert was solved again");
    Ok(())
}

/// Times each solver's worker, from its start to its end.
const TIME_WORKERS: &str = "window.solved = 0;
    window.Worker = class extends Worker {
        started = performance.now();
        terminate() { super.terminate(); solved = performance.now() - this.started; }
    }";

/// Makes 40 moves, and times each until the frame after the one that draws it. The page taps for
/// itself, as the driver's questions would run on the slowed thread too.
const TIME_MOVES: &str = "return (async () => {
    const [times, find] = [[], (selector) => document.querySelector(selector)];
    while (times.length < 40) {
        await new Promise((go) => setTimeout(go, 700));
        const button = find('.primary[data-move]') ?? find('button[data-move]');
        const tapped = performance.now();
        await new Promise((drawn) => {
            new MutationObserver(drawn).observe(board, { attributeFilter: ['data-at'] });
            button.click();
        });
        await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
        times.push(performance.now() - tapped);
    }
    return times;
})()";

pub(super) fn speed(stage: &mut Stage) -> Result<()> {
    let ann = &stage.phone()?;
    for game in ["liars-dice", "farkle", "yatzy"] {
        let started = Instant::now();
        stage.dice(&[game, "--players", "Ann,bot:expert", "--seed", "1"], "hint\n")?;
        let native = started.elapsed().as_secs_f64();
        play_expert(ann, stage, game, TIME_WORKERS)?;
        ann.wait_until("solved > 0")?;
        let page = ann.script("return solved")?.as_f64().unwrap_or_default() / 1000.0;
        println!("{game}: solved in {page:.2} s, and natively in {native:.2} s");
    }
    for game in ["n-dice", "farkle", "yatzy"] {
        choose(ann, stage, game, "Ann")?;
        ann.click("[value=nobody]:not(.unseen)")?;
        ann.wait_for("#game")?;
        ann.slow_down(4)?;
        let mut times: Vec<f64> = serde_json::from_value(ann.long_script(TIME_MOVES)?)?;
        ann.slow_down(1)?;
        times.sort_by(f64::total_cmp);
        let [half, most, all] = [50, 90, 100].map(|part| times[times.len() * part / 100 - 1]);
        println!(
            "{game}: at a quarter of the speed, half of the moves are drawn within {half:.0} ms, \
             90% within {most:.0} ms and all within {all:.0} ms"
        );
    }
    Ok(())
}
