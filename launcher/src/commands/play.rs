//! `dice play`, and what comes after a game.

use dice_core::{Rulebook, Seat};
use dice_session::{Command, Opener, Plan, Saving, Session};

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
    let Some(plan) = setup::ask(app, ui, rulebook)? else { return Ok(leave(ui)) };
    let saving = app.save_file.take().map_or_else(|| usual_saving(app, &plan), Saving::File);
    let were_chosen = plan.rulebook.keys() != rulebook.keys();
    let occasion = if were_chosen { Occasion::Agreed } else { Occasion::New };
    play_on(app, ui, Session::start(plan, saving)?, occasion)
}

/// Plays a game, and then as many more at the same table as the players want.
pub(crate) fn play_on(
    app: &App,
    ui: &mut dyn Ui,
    session: Session,
    mut occasion: Occasion,
) -> Result<Next> {
    // The tally goes on from game to game for as long as the same people play.
    let players = session.table().players();
    let earlier = app.evening.take().filter(|(before, _)| {
        before.count() == players.count() && before.iter().all(|p| players.find(p.name()).is_some())
    });
    let mut session = session.with_tally(earlier.map(|(_, tally)| tally).unwrap_or_default());
    loop {
        if let Some(next) = play_one(app, ui, &mut session, occasion)? {
            if next != Next::Quit {
                app.evening.set(Some((session.table().players().clone(), session.tally())));
            }
            return Ok(next);
        }
        let plan = session.rematch().opened_by(Opener::Next);
        let saving = usual_saving(app, &plan);
        (session, occasion) = (Session::start(plan, saving)?, Occasion::Agreed);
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
        let menu = after_game(game.session);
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
fn after_game(session: &Session) -> Menu {
    let (table, players) = (session.table(), session.table().players());
    let opener = Seat::new(Opener::Next.shift(players.count()));
    let opens = (players.count() > 1).then(|| format!("{} goes first", players.name(opener)));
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

/// A game that a person plays at a terminal is saved unasked.
fn usual_saving(app: &App, plan: &Plan) -> Saving {
    match terminal::is_typed() && plan.players.humans() > 0 {
        true => Saving::Store(app.store.clone()),
        false => Saving::Off,
    }
}

fn leave(ui: &dyn Menus) -> Next {
    if ui.is_attended() { Next::Back } else { Next::Quit }
}
