//! Settles who plays and a game's own questions: from the flags, and else by asking.

mod seating;

use dice_core::{Info, Players, Question, Rulebook, SetupError};

use crate::app::App;
use crate::draw::Page;
use crate::failure::Result;
use crate::ui::{Ask, Menus, Style};

/// All that it takes to open a table.
pub(crate) struct Plan {
    pub(crate) players: Players,
    pub(crate) answers: Vec<(&'static str, u32)>,
}

/// Asks for whatever the flags leave open. `None` if the user went back.
pub(crate) fn ask(app: &App, ui: &mut dyn Menus, rulebook: &Rulebook) -> Result<Option<Plan>> {
    let info = rulebook.info();
    let given_players = app.options.players.as_ref().map(|text| read_players(info, text));
    let given_players = given_players.transpose()?;
    let (mut answers, mut open) = (Vec::new(), Vec::new());
    for question in rulebook.questions() {
        match app.options.answer(question.key) {
            Some(text) => answers.push((question.key, question.read(text)?)),
            None => open.push(question),
        }
    }

    if info.opens_with_rules {
        ui.page(&Page::rules(rulebook))?;
    }
    let players = match given_players {
        None if ui.style() == Style::Keys => seating::seat_players(ui, rulebook)?,
        None => ask_players_at_once(ui, rulebook)?,
        given => given,
    };
    let Some(players) = players else { return Ok(None) };
    for question in open {
        let Some(answer) = ask_question(ui, rulebook, &question)? else { return Ok(None) };
        answers.push((question.key, answer));
    }
    Ok(Some(Plan { players, answers }))
}

fn ask_question(
    ui: &mut dyn Menus,
    rulebook: &Rulebook,
    question: &Question,
) -> Result<Option<u32>> {
    let (least, most) = question.range.clone().into_inner();
    let ask = Ask {
        title: rulebook.info().title,
        key: question.key,
        prompt: &format!("{} ({least} to {most})", question.prompt),
        suggestion: &question.usual.to_string(),
        extras: &[],
    };
    ask_until(ui, rulebook, &ask, |text| question.read(text))
}

/// Asks who plays in one question. A game for one has nothing to ask.
pub(crate) fn ask_players_at_once(
    ui: &mut dyn Menus,
    rulebook: &Rulebook,
) -> Result<Option<Players>> {
    let info = rulebook.info();
    let usual = &info.usual_players().to_string();
    if info.max_players == 1 {
        return Ok(Some(usual.parse()?));
    }
    let prompt =
        &format!("How many players, or who? (Such as 2, or Ann,bot:expert. Enter: {usual})");
    let ask = Ask::new(info.title, "players", prompt, usual);
    ask_until(ui, rulebook, &ask, |text| {
        read_players(info, if text.is_empty() { usual } else { text })
    })
}

/// Reads a count or a list of players, and checks that the game is for so many.
pub(crate) fn read_players(info: &Info, text: &str) -> Result<Players, SetupError> {
    let players: Players = text.parse()?;
    info.admit(players.count()).map(|()| players)
}

/// Asks until `read` accepts the answer, however long that takes. `None` if the user went back.
pub(crate) fn ask_until<T>(
    ui: &mut dyn Menus,
    rulebook: &Rulebook,
    ask: &Ask<'_>,
    read: impl Fn(&str) -> Result<T, SetupError>,
) -> Result<Option<T>> {
    while let Some(text) = ui.ask(ask)? {
        match &text.to_lowercase()[..] {
            "quit" => break,
            "rules" => ui.page(&Page::rules(rulebook))?,
            "help" | "hint" | "?" => {
                ui.notice(&format!(
                    "Answer with, say, {}; or type rules or quit.",
                    ask.suggestion
                ))?;
            }
            _ => match read(&text) {
                Ok(answer) => return Ok(Some(answer)),
                Err(error) => ui.refuse(&error.to_string())?,
            },
        }
    }
    Ok(None)
}
