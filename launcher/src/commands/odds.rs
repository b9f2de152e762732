//! `dice odds`, and the menu's way to it.

use std::time::Instant;

use dice_core::{Hand, OddsError, OddsQuery, Players, Question, Rulebook, Setup};
use serde_json::{Map, Value};

use crate::app::App;
use crate::cli::{self, OddsArgs};
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::ui::{Ask, Menus};

pub(crate) fn run(app: &App, args: &OddsArgs) -> Result<()> {
    let rulebook = app.load(&args.game)?;
    let info = rulebook.info();
    if args.hand.is_some() && !info.has_secrets {
        let problem = format!("{} has no secret hands, so leave out --hand.", rulebook.title());
        return Err(Failure::Usage(problem));
    }
    let players = app.options.players.as_deref().map(str::parse::<Players>).transpose()?;
    let seats = players.map_or(info.usual_players(), |players| players.count());

    let on_table = info.has_secrets.then(dice_on_table);
    let questions: Vec<_> = rulebook.questions().into_iter().chain(on_table.clone()).collect();
    app.check_answers(rulebook.title(), &questions)?;
    let mut query = OddsQuery::new(app.setup(&rulebook, seats)?);
    query.hand = args.hand;
    let dice = on_table.zip(app.options.answer("dice"));
    query.dice = dice.map(|(question, text)| question.read(text)).transpose()?;
    query.exploitability = args.exploitability.unwrap_or(query.exploitability);

    let (page, figures) = compute(app, &rulebook, &query)?;
    if args.exploitability.is_some() && !figures.contains_key("exploitability") {
        let problem = "--exploitability has no effect where no game of bluff is solved.";
        return Err(Failure::Usage(format!("{problem} Leave it out.")));
    }
    app.print(&page, &figures)
}

/// Asks for a position, and shows its odds.
pub(crate) fn show(app: &App, ui: &mut dyn Menus, rulebook: &Rulebook) -> Result<()> {
    let Some(query) = ask_position(ui, rulebook)? else { return Ok(()) };
    match compute(app, rulebook, &query) {
        Ok((page, _)) => ui.page(&page),
        Err(Failure::Failed(problem)) => Err(Failure::Usage(problem)),
        Err(failure) => Err(failure),
    }
}

fn dice_on_table() -> Question {
    Question::new("dice", "How many dice are on the table, with yours?", 2..=1_000_000, 10)
}

/// `None` if the user went back.
fn ask_position(ui: &mut dyn Menus, rulebook: &Rulebook) -> Result<Option<OddsQuery>> {
    let info = rulebook.info();
    let mut query = OddsQuery::new(Setup::new(info.usual_players()));
    if info.has_secrets {
        let prompt = "Your dice, such as 1 3 3 5 6? (Nothing: the odds before the deal)";
        let read = |text: &str| (!text.is_empty()).then(|| cli::hand(text)).transpose();
        let Some(hand) = Ask::new(rulebook.title(), "hand", prompt, "").read(ui, read)? else {
            return Ok(None);
        };
        if let Some(held) = hand.map(Hand::len) {
            let Question { key, prompt, range, .. } = dice_on_table();
            let question = Question::new(key, prompt, held + 1..=*range.end(), 2 * held);
            (query.hand, query.dice) = (hand, ask_number(ui, rulebook.title(), &question)?);
            return Ok(query.dice.is_some().then_some(query));
        }
    }
    if info.min_players < info.max_players {
        let (range, usual) =
            (info.min_players as u32..=info.max_players as u32, info.usual_players());
        let question = Question::new("players", "How many play?", range, usual as u32);
        let Some(seats) = ask_number(ui, rulebook.title(), &question)? else { return Ok(None) };
        query.setup = Setup::new(seats as usize);
    }
    for question in rulebook.questions() {
        let Some(answer) = ask_number(ui, rulebook.title(), &question)? else { return Ok(None) };
        query.setup = query.setup.with(question.key, answer);
    }
    Ok(Some(query))
}

fn ask_number(ui: &mut dyn Menus, title: &str, question: &Question) -> Result<Option<u32>> {
    let usual = &question.usual.to_string();
    let ask = Ask::new(title, question.key, question.prompt, usual);
    ask.read(ui, |text| question.read(if text.is_empty() { usual } else { text }))
}

fn compute(
    app: &App,
    rulebook: &Rulebook,
    query: &OddsQuery,
) -> Result<(Page, Map<String, Value>)> {
    let (info, started) = (rulebook.info(), Instant::now());
    let report = rulebook.odds(query, &app.progress("Solving"));
    let mut report = report.map_err(|error| match error {
        OddsError::Setup(error) => error.into(),
        OddsError::Impossible(problem) => Failure::Usage(problem),
        OddsError::Interrupted(_) => Failure::Interrupted,
        _ if query.hand.is_some() || query.dice.is_some() => Failure::Usage(error.to_string()),
        _ => Failure::Failed(format!(
            "{error} To measure it instead: {} simulate {}",
            app.program,
            rulebook.name()
        )),
    })?;
    report.figures.insert("game".into(), info.id.into());
    report.figures.insert("edition".into(), rulebook.edition_name().into());
    report.figures.insert("seconds".into(), started.elapsed().as_secs_f64().into());

    let changes = rulebook.changes().into_iter().map(|change| format!("House rule: {change}."));
    let title = format!("The odds of {}", rulebook.title());
    let page = Page::new("odds", title, changes.collect::<Vec<_>>().join("\n"));
    Ok((Page { charts: report.charts, ..page }, report.figures))
}
