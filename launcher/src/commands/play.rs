//! `dice play`, and what comes after a game.

use dice_core::{Rulebook, Seat, SetupError};
use dice_session::{Command, Opener, Session};
use dice_store::{Autosave, System};

use super::review;
use crate::app::App;
use crate::failure::{Result, unless_escaped};
use crate::game_loop::GameLoop;
use crate::ui::{Item, Menu, Menus, Occasion, Ui};
use crate::{evening, setup, terminal};

/// At a larger table, colours would tell nobody apart.
const MOST_COLOURED: usize = 20;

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
    app.check_answers(rulebook.title(), &rulebook.questions())?;
    setup::check_tutor(app, &rulebook)?;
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
    play.colour_seats(colours(app));
    if occasion != Occasion::Resumed {
        play.show_news(session.table())?;
    }
    let mut game = GameLoop { app, play: play.as_mut(), session };
    game.run()?;
    while game.session.table().turn().is_none() && game.play.menus().is_attended() {
        let menu = after_game(app, game.session);
        let Some(picked) = game.play.pick_next(game.session.table(), &menu)? else { break };
        match &menu.items[picked].key[..] {
            "again" => match can_play_again(app) {
                Ok(()) => return Ok(None),
                Err(reason) => game.play.menus().refuse(&reason.to_string())?,
            },
            "menu" => return Ok(Some(Next::Menu)),
            "quit" => return Ok(Some(Next::Quit)),
            "review" => {
                unless_escaped(review::show(app, game.play.menus(), game.session.table()))?;
            }
            "players" => {
                evening::show(app, game.play.menus())?;
                game.run()?;
            }
            _ => {
                game.obey(Seat::FIRST, Command::Undo)?;
                game.run()?;
            }
        }
    }
    Ok(Some(leave(game.play.menus())))
}

fn after_game(app: &App, session: &Session) -> Menu {
    let mut next = app.evening().clone();
    next.pass_opening(Opener::Next, &System);
    let who = match (&next.lineup()[..], evening::sitting_out(&next)) {
        ([player], out) if !out.is_empty() => format!("{} plays", player.name()),
        ([] | [_], _) => String::new(),
        ([opener, ..], out) if out.is_empty() => format!("{} goes first", opener.name()),
        ([opener, ..], out) => {
            format!("{} goes first; {}", opener.name(), out.trim_end_matches('.'))
        }
    };
    let items = [
        Some(Item::new("again", "Play again", who)),
        Some(Item::new("menu", "Another game", "")),
        // No move starts with a v, so a late key can't open it.
        Some(Item { shortcut: Some('v'), ..Item::new("review", "Review", "") }),
        Some(Item::new("players", "Players and tally", "")),
        session.table().undoable().ok().map(|_| Item::new("undo", "Undo the last move", "")),
        Some(Item::new("quit", "Quit", "")),
    ];
    Menu::new("What now?", items.into_iter().flatten())
}

/// People may have left since the last game.
fn can_play_again(app: &App) -> Result<(), SetupError> {
    let evening = app.evening();
    evening.rulebook().info().admit(evening.lineup().len())
}

/// The colour of each of the first seats in the evening's latest game.
fn colours(app: &App) -> Vec<usize> {
    let evening = app.evening();
    Seat::all(MOST_COLOURED).map_while(|seat| Some(evening.person_at(seat)?.colour())).collect()
}

fn leave(ui: &dyn Menus) -> Next {
    if ui.is_attended() { Next::Back } else { Next::Quit }
}
