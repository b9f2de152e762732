//! `dice play`, and what comes after a game.

use dice_core::{DiceSource, Rulebook, Table};

use crate::app::App;
use crate::failure::Result;
use crate::session::{self, Autosave};
use crate::ui::{Item, Menu, Occasion, Ui};
use crate::{menu, setup, terminal};

/// Where the user wants to go when they leave a game.
pub(crate) enum Next {
    /// To where they came from: the menu, or the shell.
    Back,
    Menu,
    Quit,
}

impl Next {
    /// Ends a command that didn't start at the menu.
    pub(crate) fn follow(self, app: &App, ui: Box<dyn Ui>) -> Result<()> {
        if matches!(self, Self::Menu) { menu::run(app, ui) } else { Ok(()) }
    }
}

pub(crate) fn run(app: &App, game: &Rulebook) -> Result<()> {
    let rulebook = app.rulebook(game)?;
    setup::check_flags_apply(app, &rulebook)?;
    let mut ui = app.ui()?;
    set_up_and_play(app, ui.as_mut(), &rulebook)?.follow(app, ui)
}

pub(crate) fn set_up_and_play(app: &App, ui: &mut dyn Ui, rulebook: &Rulebook) -> Result<Next> {
    let Some(plan) = setup::ask(app, ui, rulebook)? else { return Ok(leave(app)) };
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
        session::play(app, ui, &mut table, save, occasion)?;
        if table.turn().is_some() || !is_conversation(app) {
            return Ok(leave(app));
        }
        let items = [("again", "Play again"), ("menu", "Another game"), ("quit", "Quit")];
        match ui
            .pick(&Menu::new("What now?", items.map(|(key, label)| Item::new(key, label, ""))))?
        {
            Some(0) => table = rematch(&table)?,
            Some(1) => return Ok(Next::Menu),
            Some(_) => return Ok(Next::Quit),
            None => return Ok(Next::Back),
        }
        (save, occasion) = (Autosave::start(app, ui, &table, None)?, Occasion::New);
    }
}

/// Whether questions beyond the game's own may be asked. A pipe's lines are only answers and moves.
pub(crate) fn is_conversation(app: &App) -> bool {
    terminal::is_typed() && !app.options.json
}

fn leave(app: &App) -> Next {
    if is_conversation(app) { Next::Back } else { Next::Quit }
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
