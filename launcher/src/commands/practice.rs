//! `dice practice`, and trying a move again in a review.

use std::time::SystemTime;

use dice_coach::{Graded, Position, Practice};
use dice_core::{Entropy, PlayError, Player, Rulebook, words};
use dice_session::{Command, Session};

use super::history;
use crate::app::App;
use crate::cli::PracticeArgs;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::ui::{Item, Menu, Occasion, Play, Private, Reply, Ui};

pub(crate) fn run(app: &App, args: &PracticeArgs) -> Result<()> {
    let games = match &args.game {
        Some(name) => vec![app.load(name)?],
        None => all_games(app)?,
    };
    let learner = app.options.players.as_deref().map(read_name).transpose()?;
    practise(app, app.ui()?.as_mut(), &games, learner, args.positions)
}

/// Asks from the menu which game is to be practised.
pub(crate) fn choose(app: &App, ui: &mut dyn Ui) -> Result<()> {
    let games = all_games(app)?;
    let any = Item::new("any", "Any game", "Your own mistakes first");
    let items = games.iter().map(|game| Item::new(game.name(), game.title(), ""));
    let Some(picked) =
        ui.pick(&Menu::new("Practise which game?", [any].into_iter().chain(items)))?
    else {
        return Ok(());
    };
    let chosen = if picked == 0 { &games[..] } else { &games[picked - 1..picked] };
    practise(app, ui, chosen, None, Practice::USUAL_LENGTH)
}

fn all_games(app: &App) -> Result<Vec<Rulebook>> {
    app.check_for_many()?;
    let games = app.offered().games.into_iter().filter(Practice::suits);
    games.map(|game| app.rulebook_among_many(&game)).collect()
}

fn read_name(typed: &str) -> Result<Player> {
    if typed.contains(',') || typed.trim().parse::<f64>().is_ok() {
        return Err(Failure::Usage("Practice is for one person. Give --players one name.".into()));
    }
    Ok(Player::human(typed)?)
}

fn practise(
    app: &App,
    ui: &mut dyn Ui,
    games: &[Rulebook],
    learner: Option<Player>,
    positions: u16,
) -> Result<()> {
    let (mut past, _) = history::read(app);
    let is_named = learner.is_some();
    let learner = learner.unwrap_or_else(|| Practice::last_learner(&past));
    if is_named && !past.iter().any(|game| game.has_player(learner.name())) {
        let name = words::quote(learner.name());
        ui.warn(&format!("Nobody called {name} has finished a game, so every position is fresh."));
    }
    past.retain(|it| Practice::draws_on(it, &learner, games));
    history::study(app, &mut past)?;
    let mut drills = app.store.drills().unwrap_or_else(|error| {
        ui.warn(&format!("Earlier answers are left out. {error}"));
        Default::default()
    });
    let seed = app.options.seed.unwrap_or_else(|| Entropy::of_system().seed());
    let mut practice = Practice::new(learner, games, &past, (&drills, SystemTime::now()), seed);

    let mut answers = Vec::new();
    while answers.len() < positions.into() {
        let next = practice.next(history::opener(app), &app.progress("Finding a position"))?;
        let position = next.ok_or_else(|| {
            let titles: Vec<_> = games.iter().map(Rulebook::title).collect();
            Failure::Usage(format!(
                "{} has no decisions to practise.",
                words::series(&titles, "or")
            ))
        })?;
        let title = position.title(answers.len() + 1, positions.into());
        let keep = |graded: &Graded| {
            let is_own = drills.note(&position, graded, SystemTime::now());
            let kept = is_own.then(|| app.store.keep_drills(&drills));
            Some(format!("Your answer can't be saved. {}", kept?.err()?))
        };
        let Some(graded) = pose(app, ui, &position, &title, keep)? else { break };
        answers.push(graded.is_good);
    }
    let page = Page::new("practised", "Practice", Practice::verdict(&answers));
    if answers.is_empty() { Ok(()) } else { ui.page(&page) }
}

/// Asks for a move and shows its grade; `None` for leaving. `keep` hears the grade first, and may
/// give a warning.
pub(crate) fn pose(
    app: &App,
    ui: &mut dyn Ui,
    position: &Position,
    title: &str,
    keep: impl FnOnce(&Graded) -> Option<String>,
) -> Result<Option<Graded>> {
    let mut play = ui.begin(&position.table, Occasion::Posed(title))?;
    let Some(graded) = answer(app, play.as_mut(), position)? else { return Ok(None) };
    keep(&graded).inspect(|warning| play.menus().warn(warning));
    play.show_grade(&position.table, &graded)?;
    Ok(Some(graded))
}

fn answer(app: &App, play: &mut dyn Play, position: &Position) -> Result<Option<Graded>> {
    let Position { table, seat, .. } = position;
    let session = Session::new(table.posed(table.step(), *seat));
    loop {
        let command = match play.prompt(&session, *seat)? {
            Reply::Command(_, command) => command,
            Reply::Line(_, line) => Command::read(&line),
        };
        match command {
            Command::Quit => return Ok(None),
            Command::Rules => play.menus().page(&Page::rules(table.rulebook()))?,
            Command::Look => play.reveal(table, *seat, Private::Dice)?,
            Command::Move(typed) => {
                let typed = if play.has_numbers(table, *seat) {
                    table.by_number(*seat, &typed)
                } else {
                    Ok(typed)
                };
                let grade =
                    |typed: String| position.grade(&typed, &app.progress("Solving the game"));
                match typed.map_err(PlayError::from).and_then(grade) {
                    Err(PlayError::Refused(refusal)) => {
                        play.menus().refuse(&refusal.reason().text(table.players()))?;
                    }
                    graded => return Ok(Some(graded?)),
                }
            }
            _ => {
                play.menus().refuse("Make the move that you think best, or type rules or quit.")?
            }
        }
    }
}
