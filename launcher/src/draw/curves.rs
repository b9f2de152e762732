//! A review's chart: each player's chance of winning, from the first step to the last.

use console::style;
use dice_core::{Review, Seat};

use super::{Look, clip, dim, pad, widest};

pub(super) struct Curves<'a> {
    pub(super) review: &'a Review,
    pub(super) seats: &'a [Seat],
    /// The steps to point out under the chart, each with its character. Later ones win a clash.
    pub(super) marks: &'a [(usize, char)],
}

impl Curves<'_> {
    /// About `height` rows of chart, shared among the seats, and one of marks.
    pub(super) fn rows(&self, look: Look, height: usize) -> Vec<String> {
        if !look.has_art {
            return self.seats.iter().map(|&seat| self.in_words(seat)).collect();
        }
        let names = widest(self.seats.iter().map(|&seat| self.name(seat))).min(look.width() / 6);
        let [(low, foot), (_, middle), (high, top)] = self.review.axis();
        let labels = top.len().max(5) + 1;
        let margin = names + labels + 2;
        let columns = look.width().saturating_sub(margin).max(2);
        let last = self.review.curves[0].len() - 1;
        let step_at = |column: usize| {
            (column * (last + 1) / columns).max(last * usize::from(column + 1 == columns))
        };

        let height = (height / self.seats.len()).max(1);

        let blocks: Vec<_> = look.symbol(" ▁▂▃▄▅▆▇█", " __..::##").chars().collect();
        let mut rows = Vec::new();
        for (&seat, is_odd) in self.seats.iter().zip([false, true].into_iter().cycle()) {
            let curve = &self.review.curves[seat.index()];
            for row in (0..height).rev() {
                let block = |column| {
                    let filled = (curve[step_at(column)] - low) / (high - low) * height as f64;
                    blocks[((filled - row as f64).clamp(0.0, 1.0) * 8.0).round() as usize]
                };
                let (name, label) = match row {
                    _ if height == 1 => (self.name(seat), ""),
                    _ if row == height - 1 => (self.name(seat), &top[..]),
                    0 => ("", &foot[..]),
                    _ if 2 * row + 1 == height => ("", &middle[..]),
                    _ => ("", ""),
                };
                let area = style((0..columns).map(block).collect::<String>().trim_end().to_owned());
                let axis = dim(&format!("{label:>labels$} {}", look.symbol("│", "|")));
                let area = if is_odd { area.magenta() } else { area.cyan() };
                rows.push(format!("{}{axis}{area}", pad(&clip(name, names), names)));
            }
        }

        let mut marks = vec![' '; columns];
        for &(step, mark) in self.marks {
            marks[(0..columns).position(|column| step_at(column) >= step).unwrap_or(0)] = mark;
        }
        let marks = " ".repeat(margin) + &String::from_iter(marks);
        rows.push(style(marks.trim_end()).yellow().bold().to_string());
        rows
    }

    fn in_words(&self, seat: Seat) -> String {
        let curve = &self.review.curves[seat.index()];
        let before_end = || curve[..(curve.len() - 1).max(1)].iter().copied();
        let (least, most) =
            (before_end().fold(curve[0], f64::min), before_end().fold(curve[0], f64::max));
        let [first, least, most, last] =
            [curve[0], least, most, curve[curve.len() - 1]].map(|worth| self.review.figure(worth));
        format!(
            "{} began at {first}, ranged from {least} to {most}, and ended at {last}.",
            self.name(seat)
        )
    }

    fn name(&self, seat: Seat) -> &str {
        &self.review.players[seat.index()].player
    }
}
