//! Pictures of dice.

use dice_core::Die;

use super::Look;
use super::text::paint;

/// The width of a die's inside, from roomy to tight.
const SIZES: [usize; 3] = [7, 5, 3];

impl Look {
    /// Dice with pips, side by side and as large as fits; `None` if they don't fit in one row.
    /// A marked die has a heavier border as well as a colour.
    pub(crate) fn picture(self, dice: &[Die]) -> Option<Vec<String>> {
        let fits = |inside: &usize| dice.len() * (inside + 3) <= self.width() + 1;
        let inside = SIZES.into_iter().filter(|_| self.has_art).find(fits)?;
        let drawn: Vec<_> = dice.iter().map(|&die| self.die(die, inside)).collect();
        let row = |row: usize| drawn.iter().map(|die| &die[row][..]).collect::<Vec<_>>().join(" ");
        Some((0..5).filter(|_| !dice.is_empty()).map(row).collect())
    }

    fn die(self, die: Die, inside: usize) -> [String; 5] {
        let border = if die.is_marked() {
            self.symbol("╔═╗║╚╝", "*=*!**")
        } else {
            self.symbol("┌─┐│└┘", "+-+|++")
        };
        let border: Vec<_> = border.chars().collect();
        let (edge, side) = (border[1].to_string().repeat(inside), border[3]);
        let middle = |row: usize| {
            let marks = match die.pips() {
                Some(pips) => {
                    let pips = pips[row].map(|pip| if pip { self.symbol("●", "o") } else { " " });
                    pips.join(if inside > 3 { " " } else { "" })
                }
                None if row == 1 => die.symbol().to_string(),
                None => String::new(),
            };
            format!("{side}{marks:^inside$}{side}")
        };
        let top = format!("{}{edge}{}", border[0], border[2]);
        let bottom = format!("{}{edge}{}", border[4], border[5]);
        [top, middle(0), middle(1), middle(2), bottom].map(|row| paint(die, row))
    }
}
