//! Settles the evening's next game: from the flags, and else by asking.

mod form;
mod names;
mod seating;

use dice_core::{DiceSource, Question, Rulebook};
use dice_session::Opener;
use dice_store::System;
use form::{Form, Offer};

use crate::app::App;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::ui::Menus;

/// Asks for whatever the flags leave open. False if the user went back.
pub(crate) fn ask(app: &App, ui: &mut dyn Menus, rulebook: &Rulebook) -> Result<bool> {
    let (info, options) = (rulebook.info(), &app.options);
    let given = options.players.as_ref().map(|text| seating::read(info, text)).transpose()?;
    for question in rulebook.questions() {
        options.answer(question.key).map(|text| question.read(text)).transpose()?;
    }
    if options.real_dice && info.has_secrets {
        let title = info.title;
        return Err(Failure::Usage(format!(
            "{title} has secret dice, which would show as they were typed. Leave out --real-dice."
        )));
    }
    if info.opens_with_rules {
        ui.page(&Page::rules(rulebook))?;
    }
    app.warnings(rulebook).iter().for_each(|warning| ui.warn(warning));

    if options.tutor && !form::has_decisions(info) {
        ui.warn(&format!("--tutor has no effect in {}, where no move is costly.", info.title));
    }
    let mut form = Form::new(app, ui, rulebook.clone());
    let Some(players) = seating::settle(&mut form, given)? else { return Ok(false) };
    let mut answers = Vec::new();
    for place in 0..rulebook.questions().len() {
        let Some(answer) = answer(&mut form, place)? else { return Ok(false) };
        answers.push(answer);
    }

    if form.real_dice && app.dice() != DiceSource::Random {
        form.ui.warn("With real dice, --seed and --rolls have no effect.");
    }
    let mut evening = app.evening();
    evening.choose(form.rulebook);
    evening.seat(&players);
    evening.answers = answers.into_iter().collect();
    evening.set_dice(if form.real_dice { DiceSource::Real } else { app.dice() }, 0);
    evening.tutor = form.tutor;
    evening.pass_opening(if form.random_opener { Opener::Random } else { Opener::Same }, &System);
    Ok(true)
}

/// The key of one of the game's own questions, and its answer.
fn answer(form: &mut Form<'_>, place: usize) -> Result<Option<(String, u32)>> {
    // House rules may change a question's range while it is being asked.
    let question = |rulebook: &Rulebook| rulebook.questions().swap_remove(place);
    let key = question(&form.rulebook).key;
    let answer = match form.app.options.answer(key) {
        Some(text) => Some(question(&form.rulebook).read(text)?),
        None => {
            let words = |rulebook: &Rulebook| {
                let Question { prompt, range, usual, .. } = question(rulebook);
                (format!("{prompt} ({} to {})", range.start(), range.end()), usual.to_string())
            };
            let offer = if form.has_offered { Offer::Nothing } else { Offer::Extras };
            form.ask(key, offer, words, |rulebook, text| question(rulebook).read(text))?
        }
    };
    Ok(answer.map(|answer| (key.to_owned(), answer)))
}
