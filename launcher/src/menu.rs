//! The menu: what `dice` shows when it is given no command.

use dice_core::Rulebook;

use crate::app::App;
use crate::cli::DEFAULT_PORT;
use crate::commands::play::Next;
use crate::commands::{history, odds, play, practice, resume, serve};
use crate::draw::{self, Page};
use crate::evening;
use crate::failure::{Failure, Result, unless_escaped};
use crate::ui::{Item, Menu, Menus};

pub(crate) fn run(app: &App) -> Result<()> {
    app.check_for_many()?;
    let mut ui = app.ui()?;
    app.offered().broken.iter().for_each(|problem| ui.warn(problem));
    let mut cursor = String::new();
    loop {
        let games = &app.offered().games;
        let mut menu = Menu::new("Dice", games.iter().map(game_item));
        let unfinished = app.store.unfinished(games).find_map(Result::ok);
        let carry_on = unfinished.as_ref().map_or(String::new(), |game| {
            format!("{}, {}", game.table.rulebook().title(), draw::ago(game.modified))
        });
        menu.items.push(Item::new("resume", "Resume a game", carry_on));
        menu.items.extend(evening::item(&app.evening()));
        menu.items.extend([
            Item::new("serve", "Play in a browser", ""),
            Item::new("rules", "Read the rules", ""),
            Item::new("practice", "Practice", ""),
            Item::new("history", "History", ""),
            Item::new("odds", "Odds", ""),
            Item::new("quit", "Quit", ""),
        ]);
        let last_picked = menu.items.iter().position(|item| item.key == cursor);
        menu.default = last_picked.unwrap_or(if unfinished.is_some() { games.len() } else { 0 });

        let Some(picked) = ui.pick(&menu)? else { return Ok(()) };
        cursor.clone_from(&menu.items[picked].key);
        let next = match &cursor[..] {
            "resume" => resume::choose(app, ui.as_mut()),
            "evening" => evening::show(app, ui.as_mut()).map(|()| Next::Menu),
            "serve" => match choose_reach(ui.as_mut())? {
                Some(lan) => {
                    drop(ui);
                    return serve::run(app, DEFAULT_PORT, lan, None);
                }
                None => Ok(Next::Menu),
            },
            "rules" => with_game(app, ui.as_mut(), "rules", |ui, game| ui.page(&Page::rules(game))),
            "practice" => practice::choose(app, ui.as_mut()).map(|()| Next::Menu),
            "history" => history::show(app, ui.as_mut()).map(|()| Next::Menu),
            "odds" => with_game(app, ui.as_mut(), "odds", |ui, game| odds::show(app, ui, game)),
            "quit" => Ok(Next::Quit),
            _ => (app.rulebook_among_many(&games[picked]))
                .and_then(|rulebook| play::set_up_and_play(app, ui.as_mut(), &rulebook)),
        };
        match unless_escaped(next) {
            Ok(Some(Next::Quit)) => return Ok(()),
            Ok(_) => {}
            // One game's broken file, or flags that don't suit it, leave the others playable.
            Err(Failure::Usage(problem)) => ui.warn(&problem),
            Err(failure) => return Err(failure),
        }
    }
}

fn game_item(game: &Rulebook) -> Item {
    let info = game.info();
    Item::new(game.name(), game.title(), format!("{:<10}  {}", info.for_whom(), game.about()))
}

/// Asks whose rules or odds are wanted, and shows them.
fn with_game(
    app: &App,
    ui: &mut dyn Menus,
    wanted: &str,
    show: impl Fn(&mut dyn Menus, &Rulebook) -> Result<()>,
) -> Result<Next> {
    let (games, title) = (&app.offered().games, format!("The {wanted} of which game?"));
    if let Some(picked) = ui.pick(&Menu::new(title, games.iter().map(game_item)))? {
        let rulebook = app.rulebook_among_many(&games[picked])?;
        app.warnings(&rulebook).iter().for_each(|warning| ui.warn(warning));
        show(ui, &rulebook)?;
    }
    Ok(Next::Menu)
}

/// Whether the browser table is to be open to the network; `None` for going back.
fn choose_reach(ui: &mut dyn Menus) -> Result<Option<bool>> {
    let items = [
        Item::new("local", "This computer only", ""),
        Item::new("lan", "Phones too", "only on a network that you trust"),
    ];
    Ok(ui.pick(&Menu::new("Who may join?", items))?.map(|picked| picked == 1))
}
