//! Typing a line at a terminal, with the caret and the pastes of the full screen.

use std::time::Duration;

use console::{measure_text_width, truncate_str};
use dice_core::words;

use crate::failure::Result;
use crate::terminal::keys::{self, Input, KeyCode};
use crate::terminal::{self, LastRow};
use crate::ui::input_line::InputLine;

/// The fewest columns to type in. A prompt that leaves fewer gets a row to itself.
const LEAST_ROOM: usize = 10;

/// Reads up to Enter. What was typed stays on the screen, as a terminal's own echo would.
pub(super) fn read_line(mut prompt: &str) -> Result<String> {
    if measure_text_width(prompt) + LEAST_ROOM > terminal::size().1 {
        terminal::print(&[prompt])?;
        prompt = "";
    }
    let (mut row, mut line) = (LastRow::open()?, InputLine::default());
    loop {
        let room = terminal::size().1.saturating_sub(measure_text_width(prompt) + 1);
        let (before, after) = line.around_caret(room);
        let after = truncate_str(&after, room - measure_text_width(&before), "");
        row.draw(&format!("{prompt}{before}"), &after)?;
        match keys::read()? {
            Input::Key(KeyCode::Enter) => break,
            Input::Other => row.forget(),
            input => line.edit(&input),
        }
    }
    row.draw(&format!("{prompt}{}", words::printable(&line.text())), "")?;
    keys::attend();
    drop(row);
    terminal::write("\n")?;
    Ok(line.text())
}

/// Lets `time` pass. What is typed or pasted meanwhile waits for the next prompt.
pub(super) fn pause(time: Duration) -> Result<()> {
    if !terminal::is_capable() {
        std::thread::sleep(time);
        return Ok(());
    }
    let _row = LastRow::open()?;
    keys::hold_for(time)
}
