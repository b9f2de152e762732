//! The choices of a turn in line mode, with the scorecard if there is one.

use dice_core::{Audience, Cell, CellKind, Choice, Seat, Sheet, Table};

use super::menus::Lines;
use crate::draw;
use crate::failure::Result;
use crate::terminal;

/// Whether `seat`'s choices have numbers. Beside a sheet there are dozens of ways to keep dice, and
/// a person types their faces instead.
pub(super) fn is_numbered(table: &Table, seat: Seat) -> bool {
    let keeps_dice = || table.choices(seat).iter().any(|choice| choice.dice.is_some());
    !(terminal::is_typed() && table.sheet(Audience::Only(seat), seat).is_some() && keeps_dice())
}

impl Lines {
    pub(super) fn offer(&self, table: &Table, seat: Seat) -> Result<()> {
        let choices = table.choices(seat);
        let sheet = table.scene(Audience::Only(seat)).sheet;
        if let Some(sheet) = sheet.filter(|it| choices.iter().any(|choice| it.offers(choice))) {
            return self.offer_sheet(&sheet, &choices, is_numbered(table, seat));
        }
        let offer = |(number, choice): (u32, &Choice)| match choice.is_family() {
            true => format!("{number}) {}", choice.usage()),
            false => format!("{number}) {}", choice.label),
        };
        let offers: Vec<_> = (1..).zip(&choices).map(offer).collect();
        let fits_one_row = self.fit(&offers.join("  ")).len() == 1;
        self.say(&offers.join(if fits_one_row { "  " } else { "\n" }))
    }

    fn offer_sheet(&self, sheet: &Sheet, choices: &[Choice], is_numbered: bool) -> Result<()> {
        let number = |text: &String| {
            let place = choices.iter().position(|choice| choice.text == *text);
            place.filter(|_| is_numbered).map_or(String::new(), |place| format!("{}) ", place + 1))
        };
        if self.look.has_art {
            let lead = |cell: &Cell| cell.choice.as_ref().map_or(String::new(), number);
            let rows = draw::sheet(sheet, self.look.width(), |cell| format!(" {}", lead(cell)));
            terminal::print(&Vec::from_iter(rows.iter().map(|row| row.trim_end())))?;
        } else {
            draw::cells_in_words(sheet, CellKind::Sum).map_or(Ok(()), |sums| self.say(&sums))?;
            let boxes = choices.iter().filter(|choice| sheet.offers(choice));
            let boxes: Vec<_> = boxes.map(|it| number(&it.text) + &it.label).collect();
            self.say(&format!("{}.", boxes.join(", ")))?;
        }

        let others = choices.iter().filter(|choice| !sheet.offers(choice));
        if is_numbered {
            let others: Vec<_> = others.map(|it| number(&it.text) + &it.usage()).collect();
            return if others.is_empty() { Ok(()) } else { self.say(&others.join("  ")) };
        }
        let (keeps, plain): (Vec<_>, Vec<_>) =
            others.partition(|choice| choice.dice.is_some_and(|dice| !dice.is_empty()));
        let faces =
            keeps.iter().filter_map(|keep| keep.dice).min_by_key(|dice| dice.len().abs_diff(2));
        let faces = faces.map(|dice| String::from_iter(dice.faces().map(|face| face.to_string())));
        let ways = (faces.map(|faces| format!("the dice to keep (such as {faces})")).into_iter())
            .chain(plain.into_iter().map(Choice::usage))
            .chain(["a box".to_owned()]);
        let enter = choices.first().map_or("", |first| &first.text);
        let ways = dice_core::words::series(&Vec::from_iter(ways), "or");
        self.say(&format!("Type {ways}. Enter: {enter}."))
    }
}
