//! Keys, pastes and resizes, while the terminal is in raw mode.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub(crate) use crossterm::event::KeyCode;
use crossterm::event::{self, Event, KeyEvent, KeyModifiers};

use super::signals::{self, Ending};
use super::{raw, streams};
use crate::failure::{Failure, Result};

/// What was read between prompts, and waits for the next prompt.
static TYPED_AHEAD: Mutex<VecDeque<Input>> = Mutex::new(VecDeque::new());
static HELD_DOWN: Mutex<Vec<char>> = Mutex::new(Vec::new());
static WAS_ENTER: AtomicBool = AtomicBool::new(false);

/// What a person did.
#[derive(Clone, PartialEq)]
pub(crate) enum Input {
    Key(KeyCode),
    /// A letter with Ctrl.
    Control(char),
    /// Text to be put on the input line. Whatever it holds, it presses no key.
    Paste(String),
    /// A resize, or anything else that calls for no more than drawing again.
    Other,
}

/// The moment after an Enter has brought something new to the screen. Another Enter within it is
/// the second half of a doubled one, pressed before the screen could be read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glance(Option<Instant>);

impl Glance {
    /// It is over at once unless the last wait for a key ended with Enter.
    pub(crate) fn after_key() -> Self {
        Self(WAS_ENTER.load(Relaxed).then(Instant::now))
    }

    pub(crate) fn after_line() -> Self {
        Self(Some(Instant::now()))
    }

    pub(crate) fn is_over(self) -> bool {
        self.0.is_none_or(|start| start.elapsed() >= Duration::from_millis(300))
    }
}

/// Waits for input. Ctrl-C is an interruption, and Ctrl-D the end of the input.
pub(crate) fn read() -> Result<Input> {
    loop {
        if let Some(input) = read_within(Duration::from_secs(3600))? {
            return Ok(input);
        }
    }
}

/// Waits for a key where nothing is typed. There `q` and Ctrl-D stand for Esc. `None` calls for
/// drawing again.
pub(crate) fn read_key() -> Result<Option<KeyCode>> {
    match read() {
        Ok(Input::Key(KeyCode::Char('q'))) => skip_rest_of("quit").map(|()| Some(KeyCode::Esc)),
        Ok(Input::Key(key)) => Ok(Some(key)),
        Err(Failure::InputEnded) => Ok(Some(KeyCode::Esc)),
        other => other.map(|_| None),
    }
}

/// Gives the input that comes within `time`, if any does.
pub(crate) fn read_within(time: Duration) -> Result<Option<Input>> {
    let input = if signals::was_signalled() { None } else { take(time)? };
    WAS_ENTER.store(input == Some(Input::Key(KeyCode::Enter)), Relaxed);
    match input {
        _ if signals::was_signalled() => Err(Failure::Interrupted),
        Some(Input::Control('d')) => Err(Failure::InputEnded),
        Some(first) if cfg!(windows) => gather_paste(first).map(Some),
        input => Ok(input),
    }
}

/// Forgets what was typed but not yet read, except that Ctrl-C and Ctrl-Z have their effect.
pub(crate) fn drop_pending() {
    typed_ahead().clear();
    if raw::state().is_open() || cfg!(windows) && streams::is_typed() {
        while let Ok(Some(_)) = next(Duration::ZERO) {}
    }
    // crossterm sees no whole lines of line mode, and reads only the first 1,024 bytes of a burst.
    #[cfg(unix)]
    if streams::is_typed() {
        let _ = nix::sys::termios::tcflush(std::io::stdin(), nix::sys::termios::FlushArg::TCIFLUSH);
    }
}

/// Forgets what was typed, and goes on doing so until the input falls quiet: a long paste comes in
/// pieces.
pub(crate) fn drop_burst() -> Result<()> {
    let mut patience = Duration::from_millis(5);
    typed_ahead().clear();
    while let Some(input) = next(patience)? {
        drop_pending();
        if signals::was_signalled() {
            return Err(Failure::Interrupted);
        } else if input != Input::Other {
            patience = Duration::from_millis(150);
        }
    }
    Ok(())
}

/// Ends a prompt whose keys were read by dialoguer. Its last may be half of a doubled Enter.
pub(super) fn note_answer() -> Result<()> {
    WAS_ENTER.store(true, Relaxed);
    drop_burst()
}

/// Whether more came along with the line that line mode has just read, as in an unmarked paste.
pub(crate) fn is_more_waiting() -> bool {
    let is_held = typed_ahead().iter().any(|input| *input != Input::Other);
    is_held || is_more_unread()
}

#[cfg(unix)]
fn is_more_unread() -> bool {
    use std::os::fd::AsFd;

    use nix::sys::select::{FdSet, select};
    use nix::sys::time::TimeVal;

    let (stdin, mut inputs) = (std::io::stdin(), FdSet::new());
    inputs.insert(stdin.as_fd());
    select(None, &mut inputs, None, None, &mut TimeVal::new(0, 0)) == Ok(1)
}

/// On Windows, looking uses up a key.
#[cfg(windows)]
fn is_more_unread() -> bool {
    matches!(next(Duration::ZERO), Ok(Some(Input::Key(_))))
}

/// Keeps what has been typed for the next prompt, and lets Ctrl-C and Ctrl-Z through, which in raw
/// mode are only keys.
pub(crate) fn attend() {
    if raw::state().is_open() {
        while let Ok(Some(input)) = next(Duration::ZERO) {
            typed_ahead().push_back(input);
        }
    }
}

/// Whether Esc was pressed during long work. If so, all that was typed meanwhile is forgotten.
pub(crate) fn take_esc() -> bool {
    let was_pressed = typed_ahead().contains(&Input::Key(KeyCode::Esc));
    if was_pressed {
        drop_pending();
    }
    was_pressed
}

/// Lets `time` pass, and keeps what is typed meanwhile for the next prompt.
pub(crate) fn hold_for(time: Duration) -> Result<()> {
    let (until, mut held) = (Instant::now() + time, VecDeque::new());
    while let Some(input) = read_within(until.saturating_duration_since(Instant::now()))? {
        held.push_back(input);
    }
    *typed_ahead() = held;
    Ok(())
}

/// Where a letter acts at once, someone may be typing the whole `word`. This keeps the rest from
/// the next prompt, or from the shell.
pub(crate) fn skip_rest_of(word: &str) -> Result<()> {
    for expected in word.chars().skip(1).map(KeyCode::Char).chain([KeyCode::Enter]) {
        if read_within(Duration::from_millis(400))? != Some(Input::Key(expected)) {
            break;
        }
    }
    Ok(())
}

fn typed_ahead() -> MutexGuard<'static, VecDeque<Input>> {
    lock(&TYPED_AHEAD)
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take(time: Duration) -> Result<Option<Input>> {
    let waiting = typed_ahead().pop_front();
    if waiting.is_some() { Ok(waiting) } else { next(time) }
}

fn next(time: Duration) -> Result<Option<Input>> {
    let until = Instant::now() + time;
    while event::poll(until.saturating_duration_since(Instant::now()))? {
        let input = match event::read()? {
            Event::Key(key) if !counts(key, &mut lock(&HELD_DOWN)) => continue,
            Event::Key(key) => of_key(key),
            Event::Paste(text) => Input::Paste(text),
            _ => Input::Other,
        };
        match input {
            Input::Control('c') => signals::note(Ending::CtrlC),
            // A terminal sends the same byte for Ctrl-\ and Ctrl-4.
            #[cfg(unix)]
            Input::Control('4') => signals::note(Ending::CtrlBackslash),
            Input::Control('z') => signals::suspend(),
            _ => {}
        }
        return Ok(Some(input));
    }
    Ok(None)
}

/// Windows reports releases too. Only that of an Alt code counts, as it has no press: a letter
/// outside ASCII, while no key is `held` down. A key may go down as `É` and come up as `e`.
fn counts(key: KeyEvent, held: &mut Vec<char>) -> bool {
    match key.code {
        KeyCode::Char(letter) if key.is_release() => {
            held.pop().is_none() && letter.is_alphanumeric() && !letter.is_ascii()
        }
        KeyCode::Char(letter) if !held.contains(&letter) => {
            held.push(letter);
            true
        }
        _ => !key.is_release(),
    }
}

fn of_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Input {
    // With both Ctrl and Alt it is AltGr, which types a character.
    match (code, modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => Input::Key(KeyCode::Enter),
        (KeyCode::Char('h'), KeyModifiers::CONTROL) => Input::Key(KeyCode::Backspace),
        (KeyCode::Char(letter), KeyModifiers::CONTROL) => Input::Control(letter),
        (_, KeyModifiers::ALT) => Input::Other,
        _ => Input::Key(code),
    }
}

/// Windows doesn't mark a paste, which there is text that comes faster than anyone types.
fn gather_paste(first: Input) -> Result<Input> {
    let as_text = |input: &Input| match input {
        Input::Key(KeyCode::Char(character)) => Some(*character),
        Input::Key(KeyCode::Enter | KeyCode::Tab) => Some(' '),
        _ => None,
    };
    let mut text: Vec<_> = as_text(&first).into_iter().collect();
    while !text.is_empty()
        && let Some(input) = take(Duration::from_millis(10))?
    {
        text.extend(as_text(&input));
    }
    Ok(if text.len() > 1 { Input::Paste(text.into_iter().collect()) } else { first })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release};

    use super::*;

    #[test]
    fn of_the_releases_only_an_alt_code_counts() {
        let typing = [('É', Press), ('É', Press), ('ö', Press), ('é', Release), ('ö', Release)];
        let alone = [(' ', Release), ('´', Release), ('ë', Release)];
        let mut held = Vec::new();
        let counted = typing.into_iter().chain(alone).filter(|&(letter, kind)| {
            let key = KeyEvent::new_with_kind(KeyCode::Char(letter), KeyModifiers::NONE, kind);
            counts(key, &mut held)
        });
        assert_eq!(String::from_iter(counted.map(|(letter, _)| letter)), "ÉÉöë");
    }
}
