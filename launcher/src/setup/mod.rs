//! Settles the evening's next game: from the flags, and else by asking.
//!
//! This file has the order of the questions. `players.rs` asks who plays and `seats.rs` for their
//! names, `options.rs` has what few want to change, and `question.rs` asks for a typed answer.

mod options;
mod players;
mod question;
mod seats;

use dice_core::{DiceSource, Players, Question, Rulebook};
use dice_session::Opener;
use dice_store::System;
use options::Switch;
use players::Who;
use question::Wording;

use crate::app::App;
use crate::draw::Page;
use crate::failure::{Failure, Result};
use crate::ui::Menus;

/// A game that is being set up.
struct Setup<'a> {
    app: &'a App,
    ui: &'a mut dyn Menus,
    rulebook: Rulebook,
    /// The switches that are on.
    switches: Vec<Switch>,
    /// Who plays, if the flags or the options have settled that.
    given: Option<Players>,
}

/// Asks for whatever the flags leave open, and tells the evening. False if the user went back.
pub(crate) fn ask(app: &App, ui: &mut dyn Menus, rulebook: &Rulebook) -> Result<bool> {
    let (info, flags) = (rulebook.info(), &app.options);
    let given = flags.players.as_ref().map(|text| players::read(info, text)).transpose()?;
    for question in rulebook.questions() {
        flags.answer(question.key).map(|text| question.read(text)).transpose()?;
    }
    if flags.real_dice && !Switch::RealDice.suits(info) {
        let title = rulebook.title();
        return Err(Failure::Usage(format!(
            "{title} has secret dice, which would show as they were typed. Leave out --real-dice."
        )));
    }
    if info.opens_with_rules {
        ui.page(&Page::rules(rulebook))?;
    }
    app.warnings(rulebook).iter().for_each(|warning| ui.warn(warning));

    let switches = [(flags.real_dice, Switch::RealDice), (flags.tutor, Switch::Tutor)];
    let switches = switches.into_iter().filter(|&(is_on, it)| is_on && it.suits(info));
    let switches = switches.map(|(_, switch)| switch).collect();
    let mut setup = Setup { app, ui, rulebook: rulebook.clone(), switches, given };
    while let Some(who) = setup.who_plays()? {
        match setup.answers()? {
            Some(answers) => {
                setup.settle(who, answers);
                return Ok(true);
            }
            None if setup.asks_who() => {}
            None => break,
        }
    }
    Ok(false)
}

/// Refuses `--tutor` for a game in which it would never speak.
pub(crate) fn check_tutor(app: &App, rulebook: &Rulebook) -> Result<()> {
    if !app.options.tutor || Switch::Tutor.suits(rulebook.info()) {
        return Ok(());
    }
    let title = rulebook.title();
    Err(Failure::Usage(format!(
        "--tutor has no effect in {title}, where no move is costly. Leave it out."
    )))
}

impl Setup<'_> {
    /// The answers to the game's own questions, in their order. `None` if the user went back.
    fn answers(&mut self) -> Result<Option<Vec<u32>>> {
        let flags = &self.app.options;
        let mut answers = Vec::new();
        // The places of the questions that were asked, and not answered by a flag.
        let mut asked = Vec::new();
        while let Some(question) = self.rulebook.questions().get(answers.len()) {
            if let Some(text) = flags.answer(question.key) {
                answers.push(question.read(text)?);
            } else if let Some(answer) = self.answer(answers.len(), asked.is_empty())? {
                asked.push(answers.len());
                answers.push(answer);
            } else if let Some(earlier) = asked.pop() {
                answers.truncate(earlier);
            } else {
                return Ok(None);
            }
        }
        Ok(Some(answers))
    }

    fn answer(&mut self, place: usize, is_first: bool) -> Result<Option<u32>> {
        // House rules may change a question's range while it is being asked.
        let question = |rulebook: &Rulebook| rulebook.questions().swap_remove(place);
        let has_options = is_first && !self.asks_who();
        let wording = |setup: &Setup<'_>| {
            let Question { key, prompt, range, usual, .. } = question(&setup.rulebook);
            let prompt =
                format!("{}{prompt} ({} to {})", setup.lone_turn(), range.start(), range.end());
            Wording { key, prompt, suggestion: usual.to_string(), has_options }
        };
        self.ask(wording, |rulebook, text| question(rulebook).read(text))
    }

    fn settle(self, who: Who, answers: Vec<u32>) {
        let is_on = |switch| self.switches.contains(&switch);
        let mut evening = self.app.evening();
        evening.choose(self.rulebook.clone());
        // The options may have named the one player of a game since `who` was settled.
        match (who, self.given.as_ref().filter(|given| given.count() == 1)) {
            (_, Some(alone)) if self.app.options.players.is_none() => evening.seat(alone),
            (Who::These(players), _) => evening.seat(&players),
            (Who::Same, _) => {}
        }
        let keys = self.rulebook.questions().into_iter().map(|question| question.key.to_owned());
        evening.answers = keys.zip(answers).collect();
        evening
            .set_dice(if is_on(Switch::RealDice) { DiceSource::Real } else { self.app.dice() }, 0);
        evening.tutor = is_on(Switch::Tutor);
        if is_on(Switch::RandomFirst) {
            evening.pass_opening(Opener::Random, &System);
        }
    }
}
