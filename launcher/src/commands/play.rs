//! `dice play`, and what comes after a game.

use dice_core::{DiceSource, Rulebook, Table};

use crate::app::App;
use crate::failure::Result;
use crate::session::{self, Autosave};
use crate::setup;
use crate::ui::{Item, Menu, Menus, Occasion, Ui};

/// Where the user wants to go when they leave a game.
#[derive(PartialEq)]
pub(crate) enum Next {
    /// To where they came from: the menu, or the shell.
    Back,
    Menu,
    Quit,
}

pub(crate) fn run(app: &App, game: &Rulebook) -> Result<Next> {
    let rulebook = app.rulebook(game)?;
    app.check_answers(rulebook.info().title, &rulebook.questions())?;
    set_up_and_play(app, app.ui()?.as_mut(), &rulebook)
}

pub(crate) fn set_up_and_play(app: &App, ui: &mut dyn Ui, rulebook: &Rulebook) -> Result<Next> {
    let Some(plan) = setup::ask(app, ui, rulebook)? else { return Ok(leave(ui)) };
    let table = rulebook.open(plan.players, &plan.answers, app.dice())?;
    let save = Autosave::start(app, ui, &table, app.take_save_file().as_deref())?;
    play_on(app, ui, table, save, Occasion::New)
}

/// Plays a game, and then as many more at the same table as the players want.
pub(crate) fn play_on(
    app: &App,
    ui: &mut dyn Ui,
    mut table: Table,
    mut save: Autosave,
    mut occasion: Occasion,
) -> Result<Next> {
    loop {
        let mut play = ui.begin(&table, occasion)?;
        session::play(app, play.as_mut(), &mut table, save, occasion)?;
        if table.turn().is_some() || !play.menus().is_attended() {
            return Ok(leave(play.menus()));
        }
        let items = [("again", "Play again"), ("menu", "Another game"), ("quit", "Quit")];
        let menu = Menu::new("What now?", items.map(|(key, label)| Item::new(key, label, "")));
        let picked = play.pick_next(&table, &menu)?;
        drop(play);
        match picked {
            Some(0) => table = rematch(&table)?,
            Some(1) => return Ok(Next::Menu),
            Some(_) => return Ok(Next::Quit),
            None => return Ok(Next::Back),
        }
        (save, occasion) = (Autosave::start(app, ui, &table, None)?, Occasion::New);
    }
}

fn leave(ui: &dyn Menus) -> Next {
    if ui.is_attended() { Next::Back } else { Next::Quit }
}

/// The same rules, players and answers, with other dice.
fn rematch(table: &Table) -> Result<Table> {
    let dice = match table.record().dice() {
        DiceSource::Seed(seed) => DiceSource::Seed(seed.wrapping_add(1)),
        _ => DiceSource::Random,
    };
    let mut answers = Vec::new();
    for question in table.rulebook().questions() {
        answers.push((question.key, table.record().setup().answer(&question)?));
    }
    Ok(table.rulebook().open(table.players().clone(), &answers, dice)?)
}
