//! One step of a finished game, with every hand face up.

use dice_core::{Audience, Die, Replay, Seat};
use maud::{Markup, html};

use super::chart::chart;
use super::parts::ReviewPage;
use crate::pages::dice;

pub(crate) fn replay(page: &ReviewPage<'_>, step: usize) -> Markup {
    let mut replay = Replay::of(page.table);
    let (last, review, players) = (replay.last_step(), page.review, page.cast());
    let (table, step) = (replay.seek(step), step.min(last));
    let (scene, latest) = (table.scene(Audience::Everyone), table.latest());
    let main = html! {
        main #replay .columns {
            div.stack {
                (steps(page, step, last))
                @if let Some(next) = review.moves.iter().find(|decision| decision.step == step + 1) {
                    p #next .notice { b { "Next move: " } (page.judged(next)) }
                }
                section #position .felt {
                    p.heading { (scene.heading) }
                    @if !scene.dice.is_empty() && !scene.dice.contains(&Die::HIDDEN) {
                        div.tray { (dice::row(&scene.dice)) }
                    }
                    @for line in latest.iter().filter(|line| !scene.notes.contains(line)).chain(&scene.notes) {
                        p { (dice::line(line, players)) }
                    }
                    ol #hands { @for seat in Seat::all(page.table.players().count()) {
                        li {
                            (page.name(seat))
                            span { (dice::line(&table.standing(Audience::Everyone, seat), players)) }
                            b { (review.figure(review.curves[seat.index()][step])) }
                        }
                    } }
                }
            }
            section.card { (chart(page, Some(step))) }
        }
    };
    page.document(&page.link(None), "Review", main)
}

/// The buttons come first, so that they stay under the finger from step to step.
fn steps(page: &ReviewPage<'_>, step: usize, last: usize) -> Markup {
    let button = |id, label, sign, to: usize| {
        html! { a.button id=(id) href=[(to != step).then(|| page.link(Some(to)))] aria-label=(label) { (sign) } }
    };
    html! {
        nav #steps {
            (button("first", "To the start", "«", 0))
            (button("earlier", "One move back", "‹", step.saturating_sub(1)))
            span { (step) " of " (last) }
            (button("later", "One move on", "›", last.min(step + 1)))
            (button("last", "To the end", "»", last))
        }
    }
}
