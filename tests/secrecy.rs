//! Secret dice on a shared screen, in a real pseudo-terminal.

use insta::assert_snapshot;
use nix::sys::signal::Signal;

use crate::support::Home;
use crate::support::terminal::Terminal;

const GAME: &str = "play liars-dice --players Ann,Zoë,李雷 --rolls 6,6,6,6,6,1,1,1,1,1,4,4,4,4,2";

fn shows_dice(screen: &str) -> bool {
    screen.contains('●') || (1..=6).any(|face| screen.contains(&format!("[{face}]")))
}

/// The game, at its first hand-over.
fn start(home: &Home) -> Terminal {
    let mut terminal = Terminal::new(home, GAME);
    terminal.wait_for("Enter goes on");
    assert!(!shows_dice(&terminal.press("\r", "Pass the keyboard to Ann")));
    terminal
}

#[test]
fn a_hand_over_lets_one_play_another_look_and_another_call() {
    let home = Home::new();
    let mut terminal = start(&home);
    let frames = [
        terminal.press(" ", "Ann, your turn"),
        terminal.press("4 4\r", "Pass the keyboard to Zoë"),
        terminal.press("2\r2\r", "Hide my dice"),
        {
            assert!(!shows_dice(&terminal.confirm("Pass the keyboard to Zoë")));
            terminal.press("3\r", "Liar! Who says so?")
        },
        terminal.press("1\r", "was right"),
        terminal.confirm("Quit"),
    ];
    assert_snapshot!(frames.join("\n\n~~~\n\n"));
}

#[test]
fn a_doubled_enter_reveals_nothing_however_late_it_comes() {
    let home = Home::new();
    let mut terminal = start(&home);
    terminal.press(" ", "Ann, your turn");
    terminal.press("\r\r", "Pass the keyboard to Zoë");
    let since = terminal.written.len();
    terminal.press("\r\r\rhint\r", "while you look at them");
    terminal.press("2\r\r\rxyz", ": xyz");
    assert!(!shows_dice(&String::from_utf8_lossy(&terminal.written[since..])));
}

#[test]
fn however_the_program_ends_no_dice_are_left_and_the_terminal_is_as_it_was() {
    let home = Home::new();
    let signals = [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT];
    let signals = signals.map(|signal| ("", Some(signal), 128 + signal as u32));
    let keys = [("\x03", None, 130), ("\x1c", None, 131), ("\x04", None, 1), ("quit\r", None, 0)];
    for (keys, signal, expected) in keys.into_iter().chain(signals) {
        let mut terminal = start(&home);
        assert!(shows_dice(&terminal.press(" ", "Ann, your turn")));
        signal.inspect(|&signal| terminal.signal(signal));
        let (status, seen) = terminal.finish(keys);
        assert!(status == expected && !shows_dice(&seen), "{keys:?} {signal:?}: {status}\n{seen}");
    }
}

#[test]
fn a_resumed_game_starts_at_a_hand_over() {
    let home = Home::new();
    home.run(&format!("{GAME} --save game"), "2 3;quit");
    let mut terminal = Terminal::new(&home, "resume game");
    terminal.wait_for("Pass the keyboard to Zoë");
    assert!(!shows_dice(&String::from_utf8_lossy(&terminal.written)));
}

#[test]
fn line_mode_shows_dice_only_on_request_and_leaves_no_trace() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, &format!("{GAME} --plain"));
    assert!(!shows_dice(&terminal.wait_for("Ann>")));
    assert!(terminal.press("look\n", "Press Enter").matches('●').count() == 5 * 6);
    terminal.press("\n", "Ann> look");
    assert!(terminal.press("2 3\n李雷: look\n", "Press Enter").matches('●').count() == 2 + 4 * 4);
    let (status, seen) = terminal.finish("\x03");
    assert!(status == 130 && seen.contains("Ann bids two threes") && !shows_dice(&seen), "{seen}");
}

#[test]
fn a_dumb_terminal_says_at_the_start_that_it_cant_hide_dice() {
    let home = Home::new();
    let mut terminal = Terminal::with(&home, GAME, 80, &[("TERM", "dumb")]);
    assert!(terminal.wait_for("Ann>").contains("This terminal can't hide dice"));
    assert!(!terminal.written.contains(&0x1b));
}

#[test]
fn quit_is_understood_when_asked_who_wants_to_look() {
    let home = Home::new();
    let mut terminal = start(&home);
    terminal.press("2\r", "Who wants to look?");
    assert_eq!(terminal.finish("quit\r").0, 0);
}
