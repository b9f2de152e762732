//! The history and practice, which a server lacks: its visitors' games aren't one person's.

use dice_coach::{Drills, History, Past, Position, Practice};
use dice_core::words::count;
use dice_core::{Chart, Interrupted, Rulebook, Table};
use dice_rooms::{Quiz, Request, Response, Storage};
use maud::{Markup, html};

use crate::Site;
use crate::files::GAMES;

const DRILLS: &str = "practice-1.json";

/// A practice that is under way.
pub(crate) struct Lesson {
    practice: Practice,
    position: Position,
    /// For each position so far, whether its first answer was good.
    answers: Vec<bool>,
    number: usize,
}

/// Answers a request for `/history` or `/practice`.
pub(crate) fn route(site: &mut Site, request: &Request) -> Option<Response> {
    let (path, query) = request.address.split_once('?').unwrap_or((&request.address, ""));
    let field =
        |name| form_urlencoded::parse(query.as_bytes()).find(|it| it.0 == name).map(|it| it.1);
    let number = field("number").and_then(|number| number.parse().ok());
    Some(match (path, field("game"), number) {
        ("/history", ..) => site.rooms.page("History", site.history()),
        ("/practice", Some(game), _) => match site.begin_lesson(&game) {
            Ok(()) => Response::redirect("#/practice?number=1".into()),
            Err(Interrupted) => Response::redirect("#/practice".into()),
        },
        ("/practice", ..) => {
            let page = number.and_then(|number| site.lesson_page(number, query));
            let page = page.unwrap_or_else(|| site.choice_of_games());
            site.rooms.page("Practice", page)
        }
        _ => return None,
    })
}

impl Site {
    fn read_game(&self, file: &str) -> Option<Table> {
        self.files.read_game(file, &self.games)
    }

    fn finished(&self) -> Vec<Past> {
        let past = |(file, _): (String, _)| Past::of(&self.read_game(&file)?, file, &*self.host);
        self.files.list(GAMES).into_iter().filter_map(past).collect()
    }

    fn history(&self) -> Markup {
        let mut games = self.finished();
        // Whatever isn't studied is only missing from the progress.
        _ = Past::study_all(&mut games, |file| self.read_game(file), &*self.host);
        let history = History::new(games, None);
        html! {
            main #history .narrow.stack {
                p.card {
                    span { (count(history.games.len() as u64, "finished game")) ". " a href="#/saved" { "See them all" } }
                }
                @for each in &history.charts() { (chart(each)) }
            }
        }
    }

    fn choice_of_games(&self) -> Markup {
        let games = self.games.iter().filter(|game| Practice::suits(game));
        html! {
            main #practice .narrow.card {
                p { (count(Practice::USUAL_LENGTH, "position")) ", each graded at once. Your own mistakes come first." }
                a.button.primary href="#/practice?game=" { "Any game" }
                @for game in games { a.button href={ "#/practice?game=" (game.name()) } { (game.title()) } }
            }
        }
    }

    fn begin_lesson(&mut self, name: &str) -> Result<(), Interrupted> {
        let is_chosen = |game: &&Rulebook| name.is_empty() || game.name() == name;
        let games: Vec<_> = self.games.iter().filter(is_chosen).cloned().collect();
        let mut past = self.finished();
        let learner = Practice::last_learner(&past);
        past.retain(|it| Practice::draws_on(it, &learner, &games));
        Past::study_all(&mut past, |file| self.read_game(file), &*self.host)?;
        let (drills, page) = (self.files.read_json(DRILLS).unwrap_or_default(), &self.host.page);
        let mut practice =
            Practice::new(learner, &games, &past, (&drills, page.now()), page.entropy().seed());
        let position = practice.next(|file| self.read_game(file), &*self.host)?;
        self.lesson =
            position.map(|position| Lesson { practice, position, answers: Vec::new(), number: 1 });
        Ok(())
    }

    /// The position of this number. Any other than the present one or the next leads to the present.
    fn lesson_page(&mut self, number: usize, query: &str) -> Option<Markup> {
        let mut lesson = self.lesson.take()?;
        let length = Practice::USUAL_LENGTH as usize;
        if number == lesson.number + 1 && lesson.answers.len() == lesson.number && number <= length
        {
            let next = lesson.practice.next(|file| self.read_game(file), &*self.host);
            (lesson.position, lesson.number) = (next.ok()??, number);
        }
        let query = if number == lesson.number { query } else { "" };
        let quiz = Quiz::new(&lesson.position, query, &*self.host);
        if let Some(graded) = quiz.graded().filter(|_| lesson.answers.len() < lesson.number) {
            lesson.answers.push(graded.is_good);
            let mut drills: Drills = self.files.read_json(DRILLS).unwrap_or_default();
            if drills.note(&lesson.position, graded, self.host.page.now()) {
                self.files.write_json(DRILLS, &drills);
            }
        }
        let onward = html! {
            @if lesson.number < length {
                a #next .button.primary href={ "#/practice?number=" (lesson.number + 1) } { "Next position" }
            } @else {
                p { b { (Practice::verdict(&lesson.answers)) } }
                a.button.primary href="#/practice" { "Practise again" }
            }
        };
        let page = html! {
            main.narrow.stack {
                h2 { (lesson.position.title(lesson.number, length)) }
                (quiz.markup("#/practice", &[("number", lesson.number.to_string())], onward))
            }
        };
        self.lesson = Some(lesson);
        Some(page)
    }
}

fn chart(chart: &Chart) -> Markup {
    html! {
        section.card.chart {
            h2 { (chart.title) }
            table { @for row in &chart.rows {
                tr {
                    th scope="row" { bdi { (row.label) } }
                    td { (row.value) }
                    @if let Some(share) = row.bar { td { progress value=(share) aria-hidden="true" {} } }
                }
            } }
            @for note in &chart.notes { p.quiet { (note) } }
        }
    }
}
