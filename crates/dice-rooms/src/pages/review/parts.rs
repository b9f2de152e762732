//! What the review and its replay are made from, and the parts that they share.

use dice_core::{Audience, Decision, Review, Seat, Table};
use maud::{Markup, html};

use crate::pages::dice;
use crate::pages::layout::{document, top_bar};
use crate::room::{Cast, Moment};
use crate::{Base, Code};

pub(crate) struct ReviewPage<'a> {
    pub(crate) base: &'a Base,
    pub(crate) code: Code,
    pub(crate) moment: Moment,
    pub(crate) table: &'a Table,
    pub(crate) colours: &'a [usize],
    pub(crate) review: &'a Review,
    /// What the table has done since the game, and whether others can make it do more.
    pub(crate) news: Markup,
    pub(crate) is_live: bool,
}

impl ReviewPage<'_> {
    /// The address of the review, or of one step. It names the game, so that a reader can go on
    /// when the host starts the next.
    pub(super) fn link(&self, step: Option<usize>) -> String {
        let step = step.map(|step| format!("&step={step}")).unwrap_or_default();
        self.base.review(self.code, self.moment) + &step
    }

    pub(super) fn document(&self, back: &str, back_to: &str, main: Markup) -> Markup {
        let title = format!("{}: the review", self.table.rulebook().title());
        let news = format!("{}/news?at={}", self.base.table(self.code), self.moment);
        let body = html! {
            (top_bar(self.base, &title, html! {}))
            div #status .over {
                a #back .button href=(back) { "‹ " (back_to) }
                h2 #banner { (self.table.verdict(Audience::Everyone).unwrap_or_default()) }
            }
            (main)
            div #table-news role="status" data-from=[self.is_live.then_some(news)] { (self.news) }
        };
        document(self.base, &format!("{title} · Dice"), html! {}, body)
    }

    pub(super) fn cast(&self) -> Cast<'_> {
        Cast { players: self.table.players(), colours: self.colours }
    }

    /// A move with its grade.
    pub(super) fn judged(&self, decision: &Decision) -> Markup {
        html! {
            span {
                @if let Some(grade) = decision.grade { b.grade.(grade.name()) { (grade.name()) } " " }
                @if let Some(sentence) = &decision.sentence {
                    (sentence)
                } @else {
                    bdi { (self.table.players().name(decision.seat)) } ": " (decision.mv)
                }
            }
        }
    }

    /// Each player's worth after a step.
    pub(super) fn worths(&self, step: usize) -> Markup {
        let curves = &self.review.curves;
        html! {
            p.worths { @for (seat, curve) in Seat::all(curves.len()).zip(curves) {
                span { (self.name(seat)) " " (self.review.figure(curve[step])) } " "
            } }
        }
    }

    pub(super) fn name(&self, seat: Seat) -> Markup {
        html! { bdi class=(dice::colour_of(self.cast().colour(seat))) { (self.table.players().name(seat)) } }
    }
}
