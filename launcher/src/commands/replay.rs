//! `dice replay`. A finished game has every hand face up, and any other keeps its secrets.

use std::cell::Cell;
use std::path::Path;

use dice_coach::Position;
use dice_core::{Audience, Line, Replay, Table};
use dice_store::SavedGame;

use super::practice;
use crate::app::App;
use crate::draw::{self, Board, ReviewSheet};
use crate::failure::Result;
use crate::terminal;
use crate::ui::{Occasion, Step, Style, Ui};

/// How many steps a jump is, where there is no review to pick out moments.
const JUMP: usize = 10;

pub(crate) fn run(app: &App, file: &Path) -> Result<()> {
    let game = SavedGame::read(file, &app.offered().games)?;
    let mut ui = app.ui()?;
    game.warning().inspect(|warning| ui.warn(warning));
    if ui.is_attended() {
        return step_through(app, ui.as_mut(), &game.table, None);
    }
    let shows_hands = game.table.turn().is_none() && !app.options.json;
    let mut replay = Replay::of(&game.table);
    let mut play = ui.begin(replay.table(), Occasion::Replay)?;
    for step in 0..=replay.last_step() {
        let table = replay.seek(step);
        play.show_news(table)?;
        if shows_hands && table.news().iter().any(|report| report.to != Audience::Everyone) {
            terminal::print(&draw::scoreboard(table, Audience::Everyone, 20, app.look.width()))?;
        }
    }
    let unfinished = "The game is unfinished: that was its last move so far.";
    play.end(replay.table(), game.table.turn().map_or("", |_| unfinished))
}

/// Lets a person step back and forth through a game, from the overview of its review if it has one.
pub(crate) fn step_through(
    app: &App,
    ui: &mut dyn Ui,
    table: &Table,
    sheet: Option<ReviewSheet<'_>>,
) -> Result<()> {
    let mut replay = Replay::of(table);
    let last = replay.last_step();
    let moments = sheet.map_or_else(|| (0..last).step_by(JUMP).collect(), |it| it.moments());
    // `None` is the overview.
    let first = sheet.is_none().then_some(0);
    let mut shown = first;
    loop {
        let wanted = match (shown, sheet) {
            (None, Some(sheet)) => show_overview(ui, sheet)?,
            _ => {
                let step = shown.unwrap_or_default();
                let table = replay.seek(step);
                let board = Board::new(table, Audience::Everyone, table.latest());
                ui.step(&|room| {
                    let mut below = sheet.map(|sheet| sheet.at_step(step)).unwrap_or_default();
                    below.insert(0, draw::dim(&format!("Move {step} of {last}")));
                    let room = room.saturating_sub(below.len() + 1);
                    // After a call the table holds the next round's dice, and not those that were counted.
                    let mut rows = match table.latest().iter().any(Line::has_pause) {
                        true => board.after_call(app.look, room),
                        false => board.rows(app.look, room),
                    };
                    rows.push(String::new());
                    [rows, below].concat()
                })?
            }
        };
        let moments = moments.iter().copied().map(Some);
        shown = match wanted {
            None => return Ok(()),
            Some(Step::Next) => Some(shown.map_or(0, |step| last.min(step + 1))),
            Some(Step::Previous) => shown.and_then(|step| step.checked_sub(1)).max(first),
            Some(Step::Ahead) => moments.filter(|&it| it > shown).min().unwrap_or(Some(last)),
            Some(Step::Behind) => moments.filter(|&it| it < shown).max().unwrap_or(first),
            Some(Step::First) => first,
            Some(Step::Last) => Some(last),
            Some(Step::Try) => {
                sheet.map_or(Ok(()), |sheet| try_again(app, ui, sheet)).map(|()| shown)?
            }
        };
    }
}

/// Asks for each of people's costliest moves afresh.
fn try_again(app: &App, ui: &mut dyn Ui, sheet: ReviewSheet<'_>) -> Result<()> {
    let moves = sheet.review.to_try_again(sheet.table);
    for (number, decision) in (1..).zip(&moves) {
        let position = Position::before(sheet.table, decision.step, decision.seat);
        if practice::pose(app, ui, &position, &position.title(number, moves.len()), |_| None)?
            .is_none()
        {
            break;
        }
    }
    Ok(())
}

/// Shows the overview, a screenful at a time, until another frame is wanted.
fn show_overview(ui: &mut dyn Ui, sheet: ReviewSheet<'_>) -> Result<Option<Step>> {
    let (scrolls, mut page, has_more) = (ui.style() != Style::Keys, 0, Cell::new(false));
    loop {
        let wanted = ui.step(&|room| {
            let mut pages = sheet.overview_pages(if scrolls { usize::MAX } else { room });
            has_more.set(page + 1 < pages.len());
            let mut rows = pages.swap_remove(page.min(pages.len() - 1));
            rows.extend(has_more.get().then(|| draw::dim("There is more on the next step.")));
            rows
        })?;
        match wanted {
            Some(Step::Next) if has_more.get() => page += 1,
            _ => return Ok(wanted),
        }
    }
}
