//! How each seat stands.

use console::{Color, style};
use dice_core::{Audience, Seat, Table, words};

use super::text::{clip, line, pad, widest};

/// The colours of people, which come round again after the last.
const PALETTE: [Color; 6] =
    [Color::Yellow, Color::Cyan, Color::Magenta, Color::Green, Color::Red, Color::Blue];

pub(crate) struct Scoreboard<'a> {
    pub(crate) table: &'a Table,
    pub(crate) viewer: Audience,
    /// The numbers of the first seats' colours.
    pub(crate) colours: &'a [usize],
}

/// The [rows](Scoreboard::rows) of a scoreboard without colours.
pub(crate) fn scoreboard(
    table: &Table,
    viewer: Audience,
    room: usize,
    width: usize,
) -> Vec<String> {
    Scoreboard { table, viewer, colours: &[] }.rows(room, width)
}

impl Scoreboard<'_> {
    /// The most places that the final standings list.
    pub(crate) const MOST_PLACES: usize = 1000;

    /// At most `room` rows, one for each seat, or once the game is over for each place. At a larger
    /// table they are those around the seat on turn, and only those are looked at.
    pub(crate) fn rows(&self, room: usize, width: usize) -> Vec<String> {
        let (table, players) = (self.table, self.table.players());
        let count = players.count();
        let shown = if count <= room { count } else { room.saturating_sub(1).max(1) };
        let seats: Vec<_> = match table.turn() {
            Some(turn) => {
                let first = turn.index().saturating_sub(shown / 2).min(count - shown);
                (first..first + shown).map(Seat::new).collect()
            }
            None => table.places().into_iter().map(|(_, seat)| seat).collect(),
        };
        let seats = seats[..shown].iter().copied();

        let column = widest(seats.clone().map(|seat| players.name(seat))).min(width * 2 / 5);
        let row = |seat: Seat| {
            let name = pad(&clip(players.name(seat), column), column);
            let name = match table.turn() == Some(seat) {
                true => style(format!("> {name}")).bold(),
                false => style(format!("  {name}")),
            };
            let colour =
                self.colours.get(seat.index()).map(|number| PALETTE[number % PALETTE.len()]);
            let name = colour.into_iter().fold(name, |name, colour| name.fg(colour));
            clip(&format!("{name}  {}", line(&table.standing(self.viewer, seat), players)), width)
        };
        let more = (shown < count)
            .then(|| format!("  and {} more", words::digits((count - shown) as u64)));
        seats.map(row).chain(more).collect()
    }
}
