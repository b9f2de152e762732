//! Pastes, Ctrl-Z, resizes and line editing, in a real pseudo-terminal.

use std::io::{BufRead, BufReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;

use crate::support::terminal::Terminal;
use crate::support::{BINARY, Home};

const CTRL_Z: &str = "\x1a";
const FARKLE: &str = "play farkle --players Ann,Bob --seed 1 --save game";

#[test]
fn a_paste_is_text_on_the_line() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, FARKLE);
    terminal.wait_for("your turn");
    let saved = home.read("game");
    terminal.paste("hello\n\n\n\n\n\n\n\nroll\n");
    terminal.wait_for(": hello roll");
    assert_eq!(home.read("game"), saved);
}

#[test]
fn a_paste_takes_no_turn_at_a_hand_over() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "--players Ann,Bob");
    terminal.wait_for("Quit");
    terminal.press("jjj\r", "Pass the keyboard to Ann");
    terminal.paste(" \n\n \nhello\n");
    assert!(terminal.wait_for(": hello").contains("Pass the keyboard to Ann"));
}

#[test]
fn a_paste_is_text_in_line_mode_too() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, &format!("{FARKLE} --plain"));
    terminal.wait_for("Ann>");
    let saved = home.read("game");
    terminal.paste("roll\n1\n\nbank\n");
    terminal.wait_for("Ann> roll 1 bank");
    assert_eq!(home.read("game"), saved);
}

#[test]
fn a_paste_while_the_computer_plays_waits_on_the_next_line() {
    let home = Home::new();
    let args = "magic13 --players bot:casual,Ann --plain --rolls 6,6,6,6,6,6,6,6 --save game";
    let mut terminal = Terminal::new(&home, args);
    terminal.wait_for_marked_pastes();
    terminal.paste("roll 1\nstop\n");
    terminal.wait_for("Ann> roll 1 stop");
}

#[test]
fn a_paste_during_a_solve_is_marked_and_ctrl_c_still_stops_it() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "farkle --players Ann,Bob --set goal=13000 --plain");
    terminal.wait_for("Ann>");
    terminal.press("hint\r", "Solving the game");
    terminal.wait_for_marked_pastes();
    assert_eq!(terminal.finish("\x03").0, 130);
}

#[test]
fn an_unmarked_paste_that_starts_with_a_blank_line_makes_no_move_in_line_mode() {
    for (term, text) in [("dumb", "\r\r\r\r\r\r\r\r"), ("dumb", "\rhello\r"), ("xterm", "\r\r\r")] {
        let home = Home::new();
        let args = format!("{FARKLE} --plain");
        let mut terminal = Terminal::with(&home, &args, 80, &[("TERM", term)]);
        terminal.wait_for("Ann>");
        let saved = home.read("game");
        // By now a single Enter would count.
        std::thread::sleep(std::time::Duration::from_millis(400));
        terminal.press(text, "ignored");
        assert_eq!(home.read("game"), saved);
        terminal.confirm("Ann rolls");
    }
}

#[test]
fn what_waits_after_a_refusal_is_dropped_in_either_mode() {
    for mode in ["", "--plain"] {
        let home = Home::new();
        let mut terminal = Terminal::new(&home, &format!("{FARKLE} {mode}"));
        terminal.wait_for("Roll 6 dice");
        let saved = home.read("game");
        terminal.press("hello\r\r\r\r\r\r\r\r", "may type");
        assert_eq!(terminal.finish("quit\r").0, 0);
        assert_eq!(home.read("game"), saved);
    }
}

#[test]
fn the_second_half_of_a_doubled_enter_makes_no_move() {
    // Each has its way to an Enter that brings up a prompt, and the moves made by then.
    let cases = [
        ("liars-dice --players Ann,bot:casual", "", "Enter goes on", 0),
        ("dudo --players Ann,bot:casual", "help\r", "Enter goes on", 0),
        ("magic13 --players Ann,Bob", "roll 1\r\x1b[A", "❯ 3 Stop", 2),
        ("farkle --players Ann,Bob --plain", "roll", "roll", 1),
    ];
    for (game, keys, text, moves) in cases {
        let home = Home::new();
        let mut terminal = Terminal::new(&home, &format!("{game} --seed 1 --save game"));
        terminal.press(keys, text);
        terminal.confirm_twice(if game.contains("plain") { "Ann>\nAnn>" } else { "your turn" });
        terminal.press("xyz", "xyz");
        assert_eq!(home.read("game").matches("\nmove ").count(), moves, "{game}");
    }
}

#[test]
fn a_doubled_call_leaves_the_reveal_on_the_screen() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "dudo --players Ann,bot:casual --seed 2");
    terminal.press("1 2\r", "Liar!");
    terminal.press("liar", ": liar");
    terminal.confirm_twice("Enter goes on");
    // Once a later key has been taken, the screen is drawn afresh.
    terminal.suspend(CTRL_Z);
    assert!(terminal.press("\r", "Enter goes on").contains("Casual shows"));
}

#[test]
fn after_the_tutor_enter_makes_the_move_that_it_doubted() {
    let home = Home::new();
    let args = "magic13 --players Ann,Bob --set goal=5 --rolls 1 --tutor";
    let mut terminal = Terminal::new(&home, args);
    terminal.press("\rroll 1\rstop\r", "Tutor:");
    terminal.confirm("Ann stops on 1");
}

#[test]
fn the_end_of_input_at_a_terminal_says_how_to_go_on() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "farkle --players Ann,Bob --plain --tutor");
    terminal.wait_for("Ann>");
    assert!(terminal.finish("\x04").1.contains("To go on: dice resume\n"));
}

#[test]
fn ctrl_z_hands_the_terminal_back_at_every_moment_of_a_game_and_fg_draws_it_again() {
    let moments = [
        ("play n-dice --dice 3", "your turn"),
        ("play liars-dice", "The rules of"),
        ("play dudo --players Ann,bot:casual", "Ann's dice:"),
        ("play lcr --players bot:casual,bot:casual,bot:casual,bot:casual --seed 1", "is playing"),
    ];
    for (args, text) in moments {
        let home = Home::new();
        let mut terminal = Terminal::new(&home, args);
        terminal.wait_for(text);
        assert!(!terminal.suspend(CTRL_Z).contains(text));
        terminal.press("\r", text);
        assert_eq!(terminal.finish("\x03").0, 130);
    }
}

#[test]
fn a_stop_signal_hides_the_dice_that_line_mode_is_showing() {
    for (keys, signal) in [(CTRL_Z, None), ("", Some(Signal::SIGTSTP))] {
        let home = Home::new();
        let args = "play dudo --players Ann,Bob --plain --rolls 6,6,6,6,6,1,1,1,1,1";
        let mut terminal = Terminal::new(&home, args);
        terminal.wait_for("Ann>");
        terminal.press("look\r", "●");
        signal.inspect(|&signal| terminal.signal(signal));
        assert!(!terminal.suspend(keys).contains("●"));
        terminal.press("\r", "●");
        terminal.press("\r", "Ann> look");
        assert!(!terminal.finish("quit\r").1.contains("●"));
    }
}

#[test]
fn a_terminal_without_an_alternate_screen_is_left_with_no_dice() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play dudo --players Ann,bot:casual");
    terminal.wait_for("●");
    terminal.suspend(CTRL_Z);
    let written = String::from_utf8_lossy(&terminal.written).replace("\x1b[?1049", "\x1b[?9999");
    let mut old = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    old.process(written.as_bytes());
    assert!(!old.screen().contents().contains('●'), "{}", old.screen().contents());
}

#[test]
fn a_resize_draws_at_once() {
    for args in ["play liars-dice", FARKLE] {
        let home = Home::new();
        let mut terminal = Terminal::with(&home, args, 40, &[]);
        terminal.wait_for(&"─".repeat(40));
        terminal.resize(30, 70);
        terminal.wait_for(&"─".repeat(70));
    }
}

#[test]
fn the_input_line_has_a_caret() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, FARKLE);
    terminal.wait_for("your turn");
    let [left, right, start, end, delete] = ["\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F", "\x1b[3~"];
    terminal.press(&format!("bd雷{left}{left}c"), ": bcd雷");
    assert_eq!(terminal.caret_column(), 4);
    terminal.press(&format!("{start}a{right}{delete}{end}e"), ": abd雷e");
    assert_eq!(terminal.caret_column(), 8);
}

#[test]
fn line_mode_has_a_caret_and_keeps_its_line_through_ctrl_z() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, &format!("{FARKLE} --plain"));
    terminal.wait_for("Ann>");
    terminal.press("ol xy", "Ann> ol xy");
    // For a screen reader, typing adds nothing but what is typed.
    assert!(terminal.written.ends_with(b"Ann> ol xy"));
    let [erase_word, left, start, end] = ["\x17", "\x1b[D", "\x1b[H", "\x1b[F"];
    terminal.press(&format!("{erase_word}{start}r{end}{left}l"), "Ann> roll");
    terminal.suspend(CTRL_Z);
    terminal.press("\r", "[stopped]\n\nAnn> roll");
    terminal.press("\r", "Ann rolls");
    assert_eq!(terminal.finish("\x03").0, 130);
}

#[test]
fn a_long_line_is_left_whole_on_a_narrow_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::with(&home, &format!("{FARKLE} --plain"), 20, &[]);
    terminal.wait_for("Ann>");
    terminal.press("abcdefghijklmnopqrstuvwxyz", "Ann> mnopqrstuvwxyz");
    terminal.press("\r", "Ann> abcdefghijklmno\npqrstuvwxyz");
}

#[test]
fn ctrl_c_and_ctrl_backslash_end_it_by_their_signals() {
    for (key, status) in [("\x03", 130), ("\x1c", 131)] {
        let home = Home::new();
        let mut terminal = Terminal::new(&home, FARKLE);
        terminal.wait_for("your turn");
        assert_eq!(terminal.finish(key).0, status);
    }
    let home = Home::new();
    let mut piped = home.spawn(FARKLE);
    BufReader::new(piped.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    kill(Pid::from_raw(piped.id() as i32), Signal::SIGINT).unwrap();
    let _input = piped.stdin.take();
    assert_eq!(piped.wait().unwrap().signal(), Some(Signal::SIGINT as i32));
}

#[test]
fn closing_the_terminal_ends_it_even_under_a_script_that_keeps_the_news() {
    let home = Home::new();
    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut script = portable_pty::CommandBuilder::new("/bin/sh");
    script.args(["-c", &format!("trap : HUP; \"$0\" {FARKLE}"), BINARY]);
    script.cwd(home.path(""));
    script.env("TERM", "xterm");
    home.environment().iter().for_each(|(name, value)| script.env(name, value));
    let mut shell = pty.slave.spawn_command(script).unwrap();
    let screen = BufReader::new(pty.master.try_clone_reader().unwrap());
    screen.lines().find(|row| row.as_ref().unwrap().contains("your turn"));
    drop(pty);
    shell.wait().unwrap();
    assert_eq!(home.run("resume game", "quit").status, 0);
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let home = Home::new();
    let mut command = home.command("/usr/bin/nohup", "");
    let mut server =
        command.args([BINARY, "serve", "--port", "0"]).process_group(0).spawn().unwrap();
    let mut output = BufReader::new(server.stdout.take().unwrap());
    output.read_line(&mut String::new()).unwrap();
    // Signals are handled in order, so a hang-up that counted would end it before it could stop.
    let pid = Pid::from_raw(server.id() as i32);
    for signal in [Signal::SIGHUP, Signal::SIGTSTP] {
        kill(pid, signal).unwrap();
    }
    let status = waitpid(pid, Some(WaitPidFlag::WUNTRACED)).unwrap();
    assert!(matches!(status, WaitStatus::Stopped(..)), "{status:?}");
    server.kill().unwrap();
    server.wait().unwrap();
}

/// In a new PID namespace the session's leader is out of sight, so the session's id is 0.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unshare, and the right to make a namespace"]
fn signals_work_in_a_container() {
    let home = Home::new();
    let mut command = home.command("unshare", "--map-root-user --pid --fork --kill-child");
    command.arg(std::env::current_exe().unwrap()).arg("under_nohup_a_hang_up_changes_nothing");
    let run = crate::support::Run::of(&mut command, "");
    assert!(run.out.contains("ok. 1 passed"), "{run}");
}
