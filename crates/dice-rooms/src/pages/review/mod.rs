//! The review of a finished game: where it was won and lost, and how much was luck.

mod chart;
mod news;
mod parts;
mod replay;

use dice_coach::Position;
use dice_core::{Decision, Unattended, words};
use maud::{Markup, html};
pub(crate) use news::news;
pub(crate) use parts::ReviewPage;
pub(crate) use replay::replay;

use super::{Quiz, dice};

/// How many moves are listed. The others are reached by stepping.
const MOST_LISTED: usize = 1000;

pub(crate) fn review(page: &ReviewPage<'_>) -> Markup {
    let ReviewPage { review, .. } = *page;
    let has_decisions = review.has_decisions();
    let body = html! {
        div.stack {
            @for (_, habit) in review.leading_habits(page.table) {
                section.card.habit { h2 { (habit.sentence) } p { (habit.rule_of_thumb) } }
            }
            section.card { (chart::chart(page, None)) }
            @if has_decisions { (costliest(page)) }
            section #luck .card {
                h2 { @if has_decisions { "Luck and losses" } @else { "Luck" } }
                ol { @for account in &review.players {
                    li { (account.sentence) }
                } }
                p.quiet { (review.legend()) }
            }
        }
        div.stack {
            @if !review.turning_points.is_empty() {
                section #turning-points .card {
                    h2 { "Turning points" }
                    ol { @for (number, point) in (1..).zip(&review.turning_points) {
                        li { a href=(page.link(Some(point.step))) {
                            b.marker { (number) } span { (dice::line(&point.line, page.cast())) }
                        } }
                    } }
                }
            }
            a #step-through .button.primary href=(page.link(Some(0))) { "Step through the game" }
            (every_move(page, if has_decisions { "Every move, graded" } else { "Every move" }))
        }
    };
    page.document(&page.base.table(page.code), "Table", html! { main #review .columns { (body) } })
}

fn costliest(page: &ReviewPage<'_>) -> Markup {
    let (moves, puzzles) =
        (page.review.costliest(page.table), page.review.to_try_again(page.table));
    html! {
        section #costliest .card {
            h2 { (page.review.costliest_title()) }
            @if moves.is_empty() {
                p { "No move gave up enough to mention." }
            }
            ol { @for decision in moves {
                @if puzzles.iter().any(|other| other.step == decision.step) {
                    li.puzzle {
                        span { (decision.puzzle) }
                        a.button.slight href={ (page.link(None)) "&try=" (decision.step) } { "Try again" }
                        details { summary { "The answer" } (linked(page, decision)) }
                    }
                } @else {
                    li { (linked(page, decision)) }
                }
            } }
        }
    }
}

/// The position of a decision, to be answered afresh. Any answer is in `query`.
pub(crate) fn retry(page: &ReviewPage<'_>, decision: &Decision, query: &str) -> Markup {
    let (position, back) =
        (Position::before(page.table, decision.step, decision.seat), page.link(None));
    let fields = [("at", page.moment.to_string()), ("try", decision.step.to_string())];
    let onward = html! { a.button.primary href=(back) { "Back to the review" } };
    // The review has built the expert already.
    let quiz = Quiz::new(&position, query, &Unattended);
    let action = format!("{}/review", page.base.table(page.code));
    page.document(
        &back,
        "Review",
        html! { main.narrow { (quiz.markup(&action, &fields, onward)) } },
    )
}

/// A decision, leading to the position in which it was made.
fn linked(page: &ReviewPage<'_>, decision: &Decision) -> Markup {
    html! { a href=(page.link(Some(decision.step - 1))) { (page.judged(decision)) } }
}

/// All that the chart shows, as text.
fn every_move(page: &ReviewPage<'_>, title: &str) -> Markup {
    let moves = &page.review.moves;
    html! {
        details #every-move .card {
            summary { (title) }
            ol {
                li { "At the start:" (page.worths(0)) }
                @for decision in moves.iter().take(MOST_LISTED) {
                    li { (linked(page, decision)) (page.worths(decision.step)) }
                }
            }
            @if moves.len() > MOST_LISTED {
                a href=(page.link(Some(moves[MOST_LISTED].step - 1))) {
                    "Step through the other " (words::digits((moves.len() - MOST_LISTED) as u64))
                }
            }
        }
    }
}
