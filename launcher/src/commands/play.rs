//! `dice play`, and what comes after a game.

use dice_core::{Rulebook, Seat};
use dice_session::{Command, Opener, Session};
use dice_store::{Autosave, System};

use super::review;
use crate::app::App;
use crate::failure::Result;
use crate::game_loop::GameLoop;
use crate::ui::{Item, Menu, Menus, Occasion, Ui};
use crate::{setup, terminal};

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
    if !setup::ask(app, ui, rulebook)? {
        return Ok(leave(ui));
    }
    let were_chosen = app.evening().rulebook() != rulebook;
    play_on(app, ui, start(app)?, if were_chosen { Occasion::Agreed } else { Occasion::New })
}

/// Starts the evening's next game. One that a person plays at a terminal is saved unasked.
fn start(app: &App) -> Result<Session> {
    let session = app.evening().start(&System)?;
    let file = match app.save_file.take() {
        Some(path) => Autosave::at(&path, session.table())?,
        None if terminal::is_typed() && session.table().players().humans() > 0 => {
            Autosave::in_store(&app.store)
        }
        None => return Ok(session),
    };
    Ok(session.saved_in(Box::new(file)))
}

/// Plays a game, and then as many more at the same table as the players want.
pub(crate) fn play_on(
    app: &App,
    ui: &mut dyn Ui,
    mut session: Session,
    mut occasion: Occasion,
) -> Result<Next> {
    loop {
        if let Some(next) = play_one(app, ui, &mut session, occasion)? {
            return Ok(next);
        }
        app.evening().pass_opening(Opener::Next, &System);
        (session, occasion) = (start(app)?, Occasion::Agreed);
    }
}

/// Plays a game and asks what comes after it. `None` for a rematch.
fn play_one(
    app: &App,
    ui: &mut dyn Ui,
    session: &mut Session,
    occasion: Occasion,
) -> Result<Option<Next>> {
    let mut play = ui.begin(session.table(), occasion)?;
    if occasion != Occasion::Resumed {
        play.show_news(session.table())?;
    }
    let mut game = GameLoop { app, play: play.as_mut(), session };
    game.run()?;
    while game.session.table().turn().is_none() && game.play.menus().is_attended() {
        let menu = after_game(app, game.session);
        let Some(picked) = game.play.pick_next(game.session.table(), &menu)? else { break };
        match &menu.items[picked].key[..] {
            "again" => return Ok(None),
            "menu" => return Ok(Some(Next::Menu)),
            "quit" => return Ok(Some(Next::Quit)),
            "review" => review::show(app, game.play.menus(), game.session.table())?,
            _ => {
                game.obey(Seat::FIRST, Command::Undo)?;
                game.run()?;
            }
        }
    }
    Ok(Some(leave(game.play.menus())))
}

/// New items go last, so that a number keeps its meaning.
fn after_game(app: &App, session: &Session) -> Menu {
    let table = session.table();
    let opener = app.evening().next_opener().filter(|_| table.players().count() > 1);
    let opens = opener.map(|opener| format!("{} goes first", opener.name()));
    let items = [
        Item::new("again", "Play again", opens.unwrap_or_default()),
        Item::new("menu", "Another game", ""),
        Item::new("quit", "Quit", ""),
        // No move starts with a v, so a late key can't open it.
        Item { shortcut: Some('v'), ..Item::new("review", "Review", "") },
    ];
    let undo = table.undoable().ok().map(|_| Item::new("undo", "Undo the last move", ""));
    Menu::new("What now?", items.into_iter().chain(undo))
}

fn leave(ui: &dyn Menus) -> Next {
    if ui.is_attended() { Next::Back } else { Next::Quit }
}
