//! Lines from standard input, for the front ends that only append.

use std::io::{self, BufRead, Read};

use dice_core::words;

use super::Menu;
use crate::failure::{Failure, Result};
use crate::games::letters;

/// Room for a list of a million players. It stops a stream without newlines from filling memory.
const LONGEST_LINE: u64 = 32 << 20;

pub(super) fn read_line() -> Result<String> {
    let mut bytes = Vec::new();
    match io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 {
        0 => Err(Failure::InputEnded),
        LONGEST_LINE => Err(Failure::Failed("A line of input is over 32 MiB long.".into())),
        _ => Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()),
    }
}

/// Reads answers until one picks an item, by number or by name. At a menu no game is under way, so
/// the end of input only goes back.
pub(super) fn pick(
    menu: &Menu,
    mut read: impl FnMut(Option<&str>) -> Result<String>,
) -> Result<Option<usize>> {
    let mut refusal = None;
    loop {
        let typed = match read(refusal.as_deref()) {
            Err(Failure::InputEnded) => return Ok(None),
            typed => typed?,
        };
        let word = letters(&typed);
        let by_number = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let by_name = || {
            let names = menu.items.iter().map(|item| [letters(&item.key), letters(&item.label)]);
            names.into_iter().position(|names| !word.is_empty() && names.contains(&word))
        };
        if let Some(index) = by_number.filter(|&index| index < menu.items.len()).or_else(by_name) {
            return Ok(Some(index));
        } else if matches!(&word[..], "back" | "quit" | "q" | "exit") {
            return Ok(None);
        } else if typed.is_empty() && crate::terminal::is_typed() {
            return Ok(Some(menu.default));
        }
        let guess = words::closest(&typed, menu.items.iter().map(|item| &item.key[..]));
        let guess = guess.map_or(String::new(), |key| format!(" Did you mean {key}?"));
        let (typed, last) = (words::quote(&typed), menu.items.len());
        refusal =
            Some(format!("{typed} is not on the menu.{guess} Type a number from 1 to {last}."));
    }
}
