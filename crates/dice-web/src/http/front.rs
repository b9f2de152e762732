//! The way to a table: the home page, joining by code, and setting up a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use dice_core::{Level, Player, Question};
use hyper::StatusCode;

use super::form::Form;
use super::problem::{Problem, status_of};
use super::response::{Response, page, redirect};
use super::visitor::{Visitor, remember};
use crate::pages::{self, Entry, SetupForm};
use crate::registry::{Registry, RegistryError};
use crate::room::{NewRoom, Opponents};

pub(super) async fn home(registry: &Arc<Registry>, visitor: Visitor) -> Response {
    let home = pages::home(&registry.config.games, visitor.table, &Entry::default());
    visitor.with_seat_cookie(page(StatusCode::OK, home))
}

pub(super) async fn join(registry: &Arc<Registry>, visitor: Visitor) -> Response {
    let form = &visitor.query;
    match visitor.find(registry, form.text("code")).await {
        Ok((code, _)) => redirect(&code.path()),
        Err(problem) => {
            let entry = Entry::new(form.text("code"), Some(&problem));
            page(problem.status(), pages::home(&registry.config.games, visitor.table, &entry))
        }
    }
}

pub(super) async fn setup(
    registry: &Arc<Registry>,
    game: &str,
    visitor: Visitor,
) -> Result<Response, Problem> {
    let offer = registry.config.game(game).ok_or(Problem::NoSuchPage)?;
    let suggest = |question: Question| {
        let usual = Entry::valid(&question.usual.to_string());
        (question, usual)
    };
    let form = SetupForm {
        name: Entry::valid(&visitor.name),
        answers: offer.rulebook.questions().into_iter().map(suggest).collect(),
        level: Level::Casual,
        error: None,
    };
    Ok(visitor.with_seat_cookie(page(StatusCode::OK, pages::setup(offer, &form))))
}

pub(super) async fn create(
    registry: &Arc<Registry>,
    game: &str,
    visitor: Visitor,
    form: Form,
) -> Result<Response, Problem> {
    let offer = registry.config.game(game).ok_or(Problem::NoSuchPage)?;
    let level = form.get("level").map_or(Ok(Level::Casual), |_| form.parse("level"))?;
    let opponents = match form.text("with") {
        "nobody" => Opponents::Alone,
        "computer" => Opponents::Computer(level),
        "friends" => Opponents::Friends,
        _ => return Err(Problem::BadField("with")),
    };

    let player = Player::human(form.text("name"));
    let name = Entry::new(form.text("name"), player.as_ref().err());
    let mut filled = SetupForm { name, answers: Vec::new(), level, error: None };
    let mut answers = BTreeMap::new();
    for question in offer.rulebook.questions() {
        let typed = form.text(&SetupForm::field_of(&question));
        let answer = question.read(typed);
        answers.extend(answer.iter().map(|&answer| (question.key.to_owned(), answer)));
        filled.answers.push((question, Entry::new(typed, answer.err())));
    }

    let is_sound = answers.len() == filled.answers.len() && offer.fault.is_none();
    let Some(player) = player.ok().filter(|_| is_sound) else {
        return Ok(page(StatusCode::UNPROCESSABLE_ENTITY, pages::setup(offer, &filled)));
    };
    let (rulebook, host) = (offer.rulebook.clone(), visitor.device);
    match registry
        .open(NewRoom { rulebook, answers, host, player, opponents }, visitor.client)
        .await
    {
        Ok(code) => Ok(remember(redirect(&code.path()), code, form.text("name"))),
        Err(RegistryError::Denied(denial)) => {
            filled.error = Some(denial.to_string());
            Ok(page(status_of(&denial), pages::setup(offer, &filled)))
        }
        Err(error) => Err(error.into()),
    }
}
