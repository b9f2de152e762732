//! The way to a table: the home page, joining by code, and setting up a game.

use std::collections::BTreeMap;

use dice_core::{Level, Player, Question};
use dice_session::Opener;
use http::StatusCode;

use super::form::Form;
use super::problem::Problem;
use super::response::Response;
use super::visitor::Visitor;
use super::{actions, house_rules};
use crate::pages::{self, Entry, RulesForm, SetupForm};
use crate::room::{NewRoom, Opponents};

pub(super) fn home(visitor: &Visitor) -> Response {
    visitor.with_seat_cookie(home_page(visitor, StatusCode::OK, Entry::default()))
}

fn home_page(visitor: &Visitor, status: StatusCode, code: Entry) -> Response {
    let tables = visitor.registry.list(&visitor.tables, visitor.device);
    Response::page(status, pages::home(&visitor.house().config, &visitor.reach, &tables, &code))
}

pub(super) fn join(visitor: &Visitor) -> Response {
    let typed = visitor.query.text("code");
    match visitor.visit(typed) {
        Ok(visit) => Response::redirect(visitor.base().table(visit.code)),
        Err(problem) => home_page(visitor, problem.status(), Entry::new(typed, Some(&problem))),
    }
}

pub(super) fn setup(visitor: &Visitor, game: &str) -> Result<Response, Problem> {
    let offer = visitor.house().game(game).ok_or(Problem::NoSuchPage)?;
    let suggest = |question: Question| {
        let usual = Entry::valid(&question.usual.to_string());
        (question, usual)
    };
    let rulebook = visitor.usual_rules.over(&offer.rulebook);
    let form = SetupForm {
        name: Entry::valid(&visitor.name),
        answers: rulebook.questions().into_iter().map(suggest).collect(),
        rules: RulesForm::of(&rulebook),
        level: Level::Casual,
        opponents: SetupForm::fewest_opponents(offer.rulebook.info()),
        has_tutor: false,
        has_random_opener: false,
        error: None,
    };
    Ok(visitor.with_seat_cookie(Response::page(
        StatusCode::OK,
        pages::setup(visitor.base(), offer, &form),
    )))
}

pub(super) fn create(form: Form, visitor: &Visitor, game: &str) -> Result<Response, Problem> {
    let offer = visitor.house().game(game).ok_or(Problem::NoSuchPage)?;
    let level = form.get("level").map_or(Ok(Level::Casual), |_| form.parse("level"))?;
    let opener = actions::opener(&form)?;
    let fewest = SetupForm::fewest_opponents(offer.rulebook.info());
    let count = form.get("opponents").map_or(Ok(fewest), |_| form.parse("opponents"))?;
    let has_tutor = form.get("tutor").is_some();
    let is_computer_chosen =
        (level, count, has_tutor, opener) != (Level::Casual, fewest, false, Opener::Same);
    let (rules, rulebook) = house_rules::read(&offer.rulebook, &form);
    // Without the script, Enter in a rule's field sends the form before its buttons were reached.
    let is_new = form.get("shown").is_some_and(|shown| shown != rules.digest());
    let is_too_early = form.text("with") == "enter" && is_new && rulebook.is_some();
    let opponents = match form.text("with") {
        // The form is only being shown again, with the standard rules.
        _ if rulebook.is_none() => Opponents::Nobody,
        "nobody" => Opponents::Nobody,
        "friends" => Opponents::Friends,
        // Enter in a field does what the form has been filled in for.
        "enter" if !is_computer_chosen => Opponents::Friends,
        "computer" | "enter" => Opponents::Computers { level, count, opener },
        _ => return Err(Problem::BadField("with")),
    };

    let player = Player::human(form.text("name"));
    let name = Entry::new(form.text("name"), player.as_ref().err());
    let mut filled = SetupForm {
        name,
        answers: Vec::new(),
        rules: RulesForm { is_checked: is_too_early, ..rules },
        level,
        opponents: count,
        has_tutor,
        has_random_opener: opener == Opener::Random,
        error: None,
    };
    let mut answers = BTreeMap::new();
    for question in rulebook.as_ref().unwrap_or(&offer.rulebook).questions() {
        let typed = form.text(&SetupForm::field_of(&question));
        let answer = question.read(typed);
        answers.extend(answer.iter().map(|&answer| (question.key.to_owned(), answer)));
        filled.answers.push((question, Entry::new(typed, answer.err())));
    }

    let is_sound = answers.len() == filled.answers.len() && offer.fault.is_none();
    let Some(rulebook) = rulebook.filter(|_| player.is_ok() && is_sound) else {
        return Ok(Response::page(
            house_rules::status(&form),
            pages::setup(visitor.base(), offer, &filled),
        ));
    };
    if is_too_early {
        return Ok(Response::page(StatusCode::OK, pages::setup(visitor.base(), offer, &filled)));
    }
    let new = NewRoom {
        rulebook: rulebook.clone(),
        has_tutor,
        answers,
        host: visitor.device,
        name: form.text("name").into(),
        opponents,
    };
    match visitor.registry.open(new, visitor.client) {
        Ok(code) => {
            let onward = Response::redirect(visitor.base().table(code));
            Ok(visitor
                .with_rules_cookie(visitor.remember(onward, code, form.text("name")), &rulebook))
        }
        Err(error) => {
            filled.error = Some(error.to_string());
            let status = Problem::from(error).status();
            Ok(Response::page(status, pages::setup(visitor.base(), offer, &filled)))
        }
    }
}
