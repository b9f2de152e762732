//! The review of a finished game: its overview, and its word on each step.

use console::style;
use dice_core::{Audience, Decision, Grade, Review, Seat, Table, Unit, words};

use super::curves::Curves;
use super::text::line;
use super::{Look, dim, wrap};

/// The most players in the chart.
const MOST_CHARTED: usize = 5;

/// The most people whose habit leads the review.
const MOST_HABITS: usize = 4;

/// A review, and the finished game that it is of.
#[derive(Clone, Copy)]
pub(crate) struct ReviewSheet<'a> {
    pub(crate) review: &'a Review,
    pub(crate) table: &'a Table,
    pub(crate) look: Look,
}

impl ReviewSheet<'_> {
    /// In sections: the habits and the chart, the costliest moves, luck and losses, and the turning
    /// points. For a reader who `may_try` their moves again, it keeps the better ones back.
    pub(crate) fn overview(&self, may_try: bool) -> Vec<Vec<String>> {
        let Self { review, table, look } = *self;
        let title = format!("{}, reviewed", table.rulebook().title());
        let costliest = review.costliest(table);
        let costly = costliest.iter().map(|decision| (decision.step, '?'));
        let turns = review.turning_points.iter().map(|point| point.step).zip('1'..);
        let marks: Vec<_> = costly.chain(turns).collect();
        let seats = self.charted();
        let chart = Curves { review, seats: &seats, marks: &marks };
        let turns = (1..).zip(&review.turning_points).map(|(number, point)| {
            format!("{} {}", style(number).yellow().bold(), line(&point.line, table.players()))
        });

        let mut rows = look.header(&title, &table.verdict(Audience::Everyone).unwrap_or_default());
        for (_, habit) in review.leading_habits(table).into_iter().take(MOST_HABITS) {
            let text = format!("{} {}", style(&habit.sentence).bold(), habit.rule_of_thumb);
            rows.extend(look.wrap_all(&[text]));
        }
        rows.push(style(review.title()).bold().to_string());
        rows.extend(chart.rows(look, if seats.len() == 1 { 5 } else { 6 }));
        if seats.len() == MOST_CHARTED && table.players().count() > MOST_CHARTED {
            rows.extend(look.aside("The chart leaves out the other players."));
        }
        let mut sections = vec![rows];
        let mark = style('?').yellow().bold();
        let puzzles = if may_try { review.to_try_again(table) } else { Vec::new() };
        let costly =
            costliest.iter().map(|it| match puzzles.iter().any(|other| other.step == it.step) {
                true => format!("{mark} {}", it.puzzle),
                false => format!("{mark} {}", graded(it, Grade::Inaccuracy)),
            });
        let offer = (!puzzles.is_empty())
            .then(|| dim("  T tries these again. Or jump to each for its answer."));
        if review.has_decisions() {
            let none = costliest.is_empty().then(|| "  No move gave up enough to mention.".into());
            sections.push(self.section(review.costliest_title(), costly.chain(none).chain(offer)));
        }
        let accounts = self.people_first().into_iter().map(|seat| &review.players[seat.index()]);
        let heading = match review.unit {
            Unit::Chance => "Luck, in chance of winning",
            Unit::AheadOfPar => "Luck, against par: what best play scores on average",
            _ => "Luck, in expected points",
        };
        sections.push(self.section(heading, accounts.map(|it| format!("  {}", it.sentence))));
        sections.push(self.section("Turning points", turns));
        sections
    }

    /// The overview on pages of `room` rows, with one kept free if there are several. A section is
    /// split only if it is longer than a page.
    pub(crate) fn overview_pages(&self, room: usize) -> Vec<Vec<String>> {
        let sections = self.overview(true);
        let size = if sections.concat().len() <= room { room } else { room.max(2) - 1 };
        let mut pages: Vec<Vec<String>> = Vec::new();
        for part in sections.iter().flat_map(|section| section.chunks(size)) {
            match pages.last_mut().filter(|page| page.len() + part.len() <= size) {
                Some(page) => page.extend_from_slice(part),
                None => pages.push(part.to_vec()),
            }
        }
        pages
    }

    /// Every decision that has a grade, in the order of play.
    pub(crate) fn decisions(&self) -> Vec<String> {
        let decisions = self.review.moves.iter().filter(|decision| decision.grade.is_some());
        self.section("Every decision", decisions.map(|it| format!("  {}", graded(it, Grade::Best))))
    }

    /// Where a step lies in the chart, and what its move was worth.
    pub(crate) fn at_step(&self, step: usize) -> Vec<String> {
        let review = self.review;
        let made = review.moves.iter().find(|decision| decision.step == step);
        let mover = made.map(|decision| decision.seat).filter(|_| !review.is_mirrored());
        let seats = &[mover.unwrap_or(self.charted()[0])];
        let chart = Curves { review, seats, marks: &[(step, '^')] };
        let mut rows = if self.look.has_art { chart.rows(self.look, 1) } else { Vec::new() };
        let decision = made.filter(|decision| decision.sentence.is_some());
        let worth = |seat: &Seat| {
            let worth = review.figure(review.curves[seat.index()][step]);
            format!("{} {worth}", self.table.players().name(*seat))
        };
        let worths = words::first_few(self.people_first().iter().map(worth), ", ");
        let texts = decision
            .map(|it| graded(it, Grade::Best))
            .into_iter()
            .chain([format!("Now: {worths}.")]);
        rows.extend(self.look.wrap_all(&texts.collect::<Vec<_>>()));
        rows
    }

    /// The steps worth jumping to: the costliest moves and the turning points.
    pub(crate) fn moments(&self) -> Vec<usize> {
        let costly = self.review.costliest(self.table).into_iter().map(|decision| decision.step);
        costly.chain(self.review.turning_points.iter().map(|point| point.step)).collect()
    }

    /// A heading and its items, each of which hangs under its first two columns.
    fn section(&self, heading: &str, items: impl Iterator<Item = String>) -> Vec<String> {
        let hang = |item: String| {
            let rows = wrap(&item, self.look.width().saturating_sub(2)).into_iter().enumerate();
            rows.map(|(at, row)| if at == 0 { row } else { format!("  {row}") })
        };
        let rows: Vec<_> = items.flat_map(hang).collect();
        let heading = (!rows.is_empty()).then(|| style(heading).bold().to_string());
        heading.into_iter().chain(rows).collect()
    }

    fn people_first(&self) -> Vec<Seat> {
        let mut seats: Vec<_> = Seat::all(self.table.players().count()).collect();
        seats.sort_by_key(|&seat| self.table.players().level(seat).is_some());
        seats
    }

    fn charted(&self) -> Vec<Seat> {
        let mut seats = self.people_first();
        seats.truncate(if self.review.is_mirrored() { 1 } else { MOST_CHARTED });
        seats
    }
}

/// A decision's sentence, with its grade after it if that is `least` or worse.
fn graded(decision: &Decision, least: Grade) -> String {
    let sentence = decision.sentence.clone().unwrap_or_default();
    let Some(grade) = decision.grade.filter(|&grade| grade >= least) else { return sentence };
    let name = style(format!("{}.", words::capital(grade.name())));
    let name = match grade {
        Grade::Best | Grade::Good => name.green(),
        Grade::Inaccuracy => name.yellow(),
        _ => name.red(),
    };
    format!("{sentence} {name}")
}
