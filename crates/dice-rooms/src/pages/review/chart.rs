//! The chart of each player's chance through the game.

use dice_core::Seat;
use maud::{Markup, html};

use super::parts::ReviewPage;
use crate::pages::dice;

/// The edges of the plot, in the picture's own units.
const LEFT: f64 = 34.0;
const RIGHT: f64 = 310.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 110.0;

/// More points than this in a curve couldn't be told apart.
const MOST_POINTS: usize = 500;

/// The chart, with a line at `cursor` if that is a step.
pub(super) fn chart(page: &ReviewPage<'_>, cursor: Option<usize>) -> Markup {
    let review = page.review;
    let (curves, last) = (&review.curves, review.curves[0].len() - 1);
    let axis = review.axis();
    let [(low, _), _, (high, _)] = axis;
    let round = |units: f64| (units * 10.0).round() / 10.0;
    let x = |step: usize| round(LEFT + (RIGHT - LEFT) * step as f64 / last.max(1) as f64);
    let y = |worth: f64| round(BOTTOM - (BOTTOM - TOP) * (worth - low) / (high - low));
    let points = |curve: &[f64]| -> String {
        let is_marked = |step| review.turning_points.iter().any(|point| point.step == step);
        let is_drawn =
            |&step: &usize| step % (last / MOST_POINTS + 1) == 0 || step == last || is_marked(step);
        (0..=last).filter(is_drawn).map(|step| format!("{},{} ", x(step), y(curve[step]))).collect()
    };

    html! {
        h2 { (review.title()) }
        svg #chart viewBox="0 0 320 120" role="img"
            aria-label="A chart of the game. The turning points and the list of moves give its figures." {
            @for &(worth, ref label) in &axis {
                line.grid x1=(LEFT) x2=(RIGHT) y1=(y(worth)) y2=(y(worth)) {}
                text.tick x=(LEFT - 3.0) y=(y(worth) + 3.0) { (label) }
            }
            @if let Some(step) = cursor { line.cursor x1=(x(step)) x2=(x(step)) y1="0" y2="120" {} }
            // The first seat is drawn last, and so on top.
            @for (index, curve) in curves.iter().enumerate().rev() {
                polyline.(dice::colour_of(page.cast().colour(Seat::new(index)))) points=(points(curve)) {}
            }
            @for (number, point) in (1..).zip(&review.turning_points) {
                @let (x, y) = (x(point.step), y(curves[point.seat.index()][point.step]));
                circle.marker cx=(x) cy=(y) r="7" {}
                text.marker x=(x) y=(y + 3.5) { (number) }
            }
        }
        @if cursor.is_none() {
            p.legend {
                @for seat in Seat::all(curves.len()) { span.(dice::colour_of(page.cast().colour(seat))) { (page.name(seat)) } }
                @if !review.turning_points.is_empty() { a href="#turning-points" { "Turning points" } }
            }
        }
    }
}
