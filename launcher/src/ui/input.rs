//! Lines from standard input, for the front ends that only append.

use std::io::{self, BufRead, Read};

use super::menus::{Check, Menu};
use crate::failure::{Failure, Result};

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
        if typed.is_empty() && crate::terminal::is_typed() {
            return Ok(Some(menu.default));
        }
        match menu.read(&typed) {
            Ok(picked) => return Ok(picked),
            Err(reason) => refusal = Some(reason),
        }
    }
}

/// Reads answers until one passes the check. `read` is told why the last was refused.
pub(super) fn ask(
    check: Check<'_>,
    mut read: impl FnMut(Option<&str>) -> Result<String>,
) -> Result<String> {
    let mut typed = read(None)?;
    while let Err(reason) = check(&typed) {
        typed = read(Some(&reason))?;
    }
    Ok(typed)
}
