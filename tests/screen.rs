//! The full-screen front end, in a real pseudo-terminal.

use insta::assert_snapshot;
use nix::sys::signal::Signal;

use crate::support::Home;
use crate::support::terminal::{DOWN, ESC, RIGHT, Terminal};

fn frames(frames: &[String]) -> String {
    frames.join("\n\n~~~\n\n")
}

#[test]
fn n_dice_rolls_after_two_keys() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "--rolls 4,4,6,4,1,2,2,5");
    assert_snapshot!(frames(&[
        terminal.wait_for("Quit"),
        terminal.press("\r", "How many dice?"),
        terminal.press("7\r", "not \"7\""),
        terminal.press("\r", "Round 1"),
        terminal.confirm("Round 2"),
        terminal.press(&format!("{DOWN}\r"), "Quit"),
    ]));
    let (status, seen) = terminal.finish("quit\r");
    assert!(status == 0 && seen.starts_with("N-Dice. Game over. Player 1: 58"), "{seen}");
}

#[test]
fn magic13_rolls_after_five_keys() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "--rolls 6,1,1,5,5,2 --set magic13.goal=13");
    terminal.wait_for("Quit");
    assert_snapshot!(frames(&[
        terminal.press(&format!("{DOWN}\r"), "Options"),
        terminal.press("\r", "your names?"),
        terminal.press("李雷x\x7f, Bob\r", "Enter goes on"),
        terminal.confirm("your turn"),
        terminal.confirm("has 6 points"),
        terminal.press("roll 2\r", "has 19 points"),
        terminal.press("stop\r", "Bob, your turn"),
        terminal.press("roll 2\r", "has 10 points"),
        terminal.press("stop\r", "Round 2"),
    ]));
}

#[test]
fn liars_dice_shows_a_hand_after_eight_keys() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "--rolls 2,3,5,5,6,1,1,4,5,6");
    terminal.wait_for("Quit");
    assert_snapshot!(frames(&[
        terminal.press(&format!("{DOWN}{DOWN}\r"), "Enter goes on"),
        terminal.press("\r", "Options"),
        terminal.press("\r", "How many players?"),
        terminal.press("\r", "your names?"),
        terminal.press("\r", "presses Space"),
        terminal.press(" ", "your turn"),
        terminal.press("3 5\r", "Player 2, who"),
        terminal.press(" ", "your turn"),
        terminal.press("liar\r", "Enter goes on"),
        terminal.confirm("Play again"),
    ]));
}

#[test]
fn yatzy_fits_the_screen_and_keeps_dice_held() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "yatzy --players Ann,Bob --rolls 5,5,1,2,3,5,3,3");
    terminal.wait_for("your turn");
    terminal.press("\r", "2 rolls left");
    assert_snapshot!(frames(&[
        terminal.press("55", "Keep 5 5 and roll"),
        terminal.press("\r", "1 roll left"),
        terminal.press("fh\r", "Bob, your turn"),
        terminal.press("\t", "All the cards"),
    ]));
}

#[test]
fn a_resize_at_a_menu_ends_nothing_even_after_a_game() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "n-dice --dice 3");
    terminal.wait_for("Round 1");
    terminal.press("end\r", "Play again");
    terminal.press("menu\r", "Read the rules");
    for (rows, columns) in [(30, 100), (10, 30), (24, 80)] {
        terminal.resize(rows, columns);
    }
    terminal.press(DOWN, "❯ Magic13");
    assert_eq!(terminal.finish(ESC).0, 0);
}

#[test]
fn a_paste_at_a_menu_makes_no_move() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "magic13 --rolls 6,6,6");
    terminal.wait_for("Options");
    terminal.press("\r", "your names?");
    terminal.paste("Ann, Bob\nroll 1\nroll 1\n\n");
    assert!(terminal.wait_for("your turn").contains("Ann has 0 points"));
    assert!(terminal.press("roll 1\r", "Ann has 6 points").contains("Stop"));
}

#[test]
fn the_final_standings_show_every_player() {
    let home = Home::new();
    let args =
        "farkle --players Ann,Bob,Cy,Di --set goal=500 --set final_round=false --rolls 5,5,5,2,3,4";
    let mut terminal = Terminal::new(&home, args);
    terminal.wait_for("Enter goes on");
    terminal.press("\r", "your turn");
    terminal.confirm("Keep 5 5 5");
    let screen = terminal.press("keep all bank\r", "Play again");
    assert!(
        ["Ann ", "Bob ", "Cy ", "Di "].iter().all(|it| screen.contains(&format!("\n  {it}"))),
        "{screen}"
    );
}

#[test]
fn esc_leaves_in_the_middle_of_a_solve() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "farkle --players bot:expert,Ann --set goal=13000");
    terminal.wait_for("Enter goes on");
    terminal.press("\r", "Solving");
    assert_eq!(terminal.finish(ESC).0, 0);
    assert!(!home.path("data/cache").exists());
}

#[test]
fn forty_columns_in_ascii_without_colour() {
    let home = Home::new();
    let args = "--ascii --players Ann,Bob --rolls 1,1,1,5,5,2";
    let mut terminal = Terminal::with(&home, args, 40, &[("NO_COLOR", "1")]);
    assert_snapshot!(frames(&[
        terminal.wait_for("Quit"),
        terminal.press(&format!("{}\r", DOWN.repeat(4)), "your turn"),
        terminal.confirm("Keep"),
        terminal.press("rules\r", "More below"),
    ]));
    let written = String::from_utf8(terminal.written.clone()).unwrap();
    let is_colour = |code: &str| {
        code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    };
    assert!(written.is_ascii() && !written.split("\x1b[").any(is_colour));
}

#[test]
fn a_bid_takes_a_few_keys_and_a_lone_player_gets_no_hand_over() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play dudo --rolls 2,3,5,5,6,2,2,3,3,4");
    terminal.wait_for("Options");
    terminal.press(&format!("{DOWN}\r"), "your name?");
    terminal.press("\r", "Bid ‹ one five ›");
    terminal.press(&RIGHT.repeat(2), "Bid ‹ two twos ›");
    let screen = terminal.press("\r", "Bids so far: 2x2 (Player 1), ");
    assert!(screen.contains("Player 1's dice:") && screen.contains("your turn"), "{screen}");
}

#[test]
fn every_question_has_a_way_back() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "");
    terminal.wait_for("Quit");
    terminal.press(&format!("{DOWN}\r"), "Options");
    terminal.press("\r", "your names?");
    terminal.press("Ann\r", "player 2 called?");
    terminal.press("ann\r", "Two players are called");
    terminal.press("back\r", "your names?");
    terminal.press("back\r", "Options");
    terminal.press(ESC, "Quit");
    assert_eq!(terminal.finish(ESC).0, 0);
}

#[test]
fn a_word_typed_after_the_game_starts_no_other() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play n-dice --players Ann --dice 3");
    terminal.wait_for("Round 1");
    terminal.press("end\r", "Play again");
    assert!(terminal.press("roll\r", "is not on the menu").contains("Game over."));
    assert_eq!(terminal.finish("quit\r").0, 0);
}

#[test]
fn where_q_acts_at_once_the_rest_of_quit_goes_nowhere() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play magic13 --players 2 --rolls 4");
    terminal.wait_for("your turn");
    terminal.press("rules\r", "Enter goes on");
    let screen = terminal.press("quit\r1\r", "has 4 points");
    assert!(!screen.contains("uit\""), "{screen}");
}

#[test]
fn a_hint_puts_the_cursor_on_its_move() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play farkle --players 1 --rolls 1,1,2,5,6,6");
    terminal.press("\r", "Keep 1 1 5 for 250");
    terminal.press("hint\r", "❯ Keep 1 for 100 and roll 5 dice");

    let mut terminal = Terminal::new(&home, "play dudo --players 2 --seed 1");
    terminal.wait_for("presses Space");
    terminal.press(" ", "your turn");
    let screen = terminal.press("hint\r", "it is true");
    let shown = screen.split(['‹', '›']).nth(1).unwrap().trim();
    assert!(screen.contains(&format!("Bid {shown}")), "{screen}");
}

#[test]
fn ctrl_c_in_a_game_says_that_it_is_saved() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play magic13 --players 2");
    terminal.wait_for("your turn");
    let (status, seen) = terminal.finish("\x03");
    assert!(status == 130 && seen.contains("The game is saved."), "{seen}");
}

#[test]
fn a_killed_game_is_offered_at_the_menu_and_goes_on_from_the_very_move() {
    let home = Home::new();
    let mut first = Terminal::new(&home, "play magic13 --players Ann,Bob --rolls 6,5");
    first.press("\r", "Ann has 6 points");
    first.signal(Signal::SIGKILL);
    drop(first);

    let mut second = Terminal::new(&home, "");
    second.wait_for("❯ Resume a game      Magic13, just now");
    second.press("\r", "Discard a game");
    second.press("\r", "Ann has 6 points");
    second.confirm("Ann has 11 points");
    second.press("quit\r", "Quit");
    second.press("\r", "Discard a game");
    second.press(&format!("{DOWN}\r"), "None");
    second.press(&format!("{DOWN}\r"), "for good? [y/N]");
    second.press("y", "There is no unfinished game.");
}

#[test]
fn a_replay_steps_through_a_game() {
    let home = Home::new();
    home.run("play n-dice --dice 3 --rolls 1,1,1,1,2,3 --save game", "roll;end");
    let mut terminal = Terminal::new(&home, "replay game");
    assert!(terminal.wait_for("Round 1").contains("All alike"));
    assert!(terminal.press("\r", "Round 2").contains("A run"));
    assert_eq!(terminal.finish(ESC).0, 0);
}

#[test]
fn a_game_of_pure_luck_plays_itself_out() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play lcr --players Ann,Bob --rolls 1,1,1,5,5,5");
    terminal.press("2\r", "Ann wins!");

    // Minutes of play at the usual pace.
    let mut terminal = Terminal::new(&home, "play lcr --players 4 --set chips=100");
    terminal.press("\r2\r", "Enter skips ahead");
    terminal.press("\r", "wins!");
}

#[test]
fn ctrl_c_ends_the_menu_and_line_mode_alike() {
    let home = Home::new();
    for args in ["", "--plain"] {
        let mut terminal = Terminal::new(&home, args);
        terminal.wait_for("Quit");
        assert_eq!(terminal.finish("\x03").0, 130);
    }
}
