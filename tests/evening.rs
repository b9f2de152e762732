//! An evening at the terminal: setup, rematches, Farkle by keys, real dice, undo and the tutor.

use crate::support::Home;
use crate::support::terminal::{DOWN, ESC, RIGHT, Terminal, UP};

/// Whoever opens this game of Left Center Right loses it at once.
const SHORT_GAME: &str = "play lcr --set chips=1 --players Ann,Bob --rolls 5";

#[test]
fn a_rematch_passes_the_opening_on_and_keeps_the_tally() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, SHORT_GAME);
    terminal.wait_for("House rules are in force");
    terminal.press("\r", "Ann, your turn");
    let screen = terminal.confirm("Wins so far: Bob 1, Ann 0");
    assert!(screen.find("  Bob ") < screen.find("  Ann "), "the winner comes first:\n{screen}");
    terminal.confirm("Bob, your turn");
    // A doubled Enter leaves the result on the screen.
    terminal.confirm_twice("Wins so far: Ann 1, Bob 1");
    terminal.press("v", "Home and End jump");
}

#[test]
fn the_tally_follows_people_across_games_newcomers_and_runs() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, SHORT_GAME);
    terminal.wait_for("House rules are in force");
    terminal.press("\r", "Ann, your turn");
    terminal.confirm("Wins so far: Bob 1, Ann 0");
    terminal.press("players\r", "Start a new evening");
    terminal.press(&format!("{DOWN}\r"), "Who joins?");
    terminal.press("Cy\r", "Here: Ann, Bob and Cy.");
    terminal.press(&format!("{}\r", DOWN.repeat(3)), "Nobody");
    terminal.press(&format!("{DOWN}{DOWN}\r"), "What is Bob called?");
    terminal.press("Rob\r", "Rob leads");
    terminal.press(ESC, "Play again");
    assert_eq!(terminal.finish("quit\r").0, 0);

    let mut terminal = Terminal::new(&home, "magic13");
    terminal.wait_for("sits out.");
    let screen = terminal.press("\r", "your turn");
    assert!(screen.contains("Cy") && !screen.contains("Bob"), "{screen}");
    terminal.finish("quit\r");
    Terminal::new(&home, "").wait_for("Rob leads: Rob 1, Ann 0");
}

#[test]
fn the_computer_asks_whom_it_plays_and_remembers_from_run_to_run() {
    let home = Home::new();
    for (downs, suggested, typed) in [(1, "[Player 1]", "Zoë\r"), (2, "[Zoë]", "\r")] {
        let mut terminal = Terminal::new(&home, "play magic13");
        terminal.wait_for("Options");
        terminal.press(&format!("{}\r", DOWN.repeat(downs)), suggested);
        terminal.press(typed, "Zoë, your turn");
        terminal.finish("quit\r");
    }
}

#[test]
fn rules_that_were_just_chosen_are_not_announced_again() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play n-dice");
    terminal.wait_for("How many dice?");
    terminal.press("options\r", "on or off");
    terminal.press("\r", "min_dice");
    terminal.press(&format!("{}\r", DOWN.repeat(4)), "usually 3");
    terminal.press("4\r", "min_dice: 4 *");
    terminal.press(ESC, "(4 to 6)");
    terminal.press("\r", "Round 1");
}

#[test]
fn the_extras_open_in_either_mode() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play magic13 --rolls 1");
    terminal.wait_for("Options");
    terminal.press(&format!("{UP}\r"), "on or off");
    terminal.press(&format!("{DOWN}\r"), "[ ] Tutor");
    terminal.press(&format!("{DOWN} "), "[x] Tutor");
    terminal.press("\r", "on: tutor");

    let mut terminal = Terminal::new(&home, "play magic13 --plain");
    terminal.wait_for("Or first type house rules, random first, real dice or tutor.");
    terminal.press("house rules\r", "House rules of Magic13");
    terminal.press("done\rreal dice\rAnn,Bob\r1\r", "Ann, throw 1 die");
}

#[test]
fn a_person_called_expert_is_asked_about() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play dudo --players Ann,expert");
    terminal.wait_for("did you mean bot:expert?");
    assert!(terminal.press("\r", "Ann's dice:").contains("Expert"));
}

#[test]
fn farkle_dice_are_picked_with_keys_and_kept_and_rolled_in_one_step() {
    let home = Home::new();
    let args = "play farkle --players Ann,Bob --rolls 1,2,3,5,5,6,4,4,4,1,2";
    let mut terminal = Terminal::new(&home, args);
    terminal.press("\r", "❯ Keep 1 5 5 for 200 and roll 3 dice");
    terminal.press(&format!("{RIGHT} {RIGHT} "), "❯ Keep 1 for 100 and roll 5 dice");
    terminal.press("5", "❯ Keep 5 for 50");
    terminal.press("\x7f\r", "❯ Keep 1 4 4 4 for 500 and roll 1 die");
    terminal.press(&format!("{RIGHT} "), "Pick dice that all score.");
    terminal.press(&format!("\r {DOWN}\r"), "Ann banks 600");
}

#[test]
fn a_doubled_enter_keeps_no_dice_unseen() {
    let home = Home::new();
    let args = "play farkle --players Ann,Bob --rolls 1,2,3,5,5,6,4,4,4";
    let mut terminal = Terminal::new(&home, args);
    terminal.press("\r\r\r5", "❯ Keep 5 for 50");
    terminal.press("\x7f", "❯ Keep 1 5 5 for 200 and roll 3 dice");
    terminal.confirm("Keep 4 4 4 for 400");
}

#[test]
fn a_farkle_hint_for_three_leaves_the_dice_drawn_once() {
    let home = Home::new();
    let args = "play farkle --players Ann,Bob,Cy --rolls 1,1,1,5,5,2";
    let mut terminal = Terminal::new(&home, args);
    terminal.press("\r", "Keep 1 1 1 5 5");
    let screen = terminal.press("hint\r", "❯ Keep 1 for 100 and roll 5 dice");
    assert!(screen.contains('●') && !screen.contains("*1*"), "{screen}");
    assert!(screen.starts_with("Farkle") && screen.contains("Cy"), "{screen}");
}

#[test]
fn with_real_dice_the_computer_waits_while_a_throw_is_corrected() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play farkle --players Ann,bot:casual --real-dice");
    terminal.press("\r", "Ann, throw 6 dice");
    terminal.press("22334\r", "That is 5 faces.");
    terminal.press("223346\r", "Let Casual play");
    terminal.press(&format!("{DOWN}\r"), "Ann takes back");
    terminal.confirm("Ann, throw 6 dice");
    terminal.press("223345\r", "Keep 5 for 50");
}

#[test]
fn a_game_that_was_ended_by_a_slip_can_go_on() {
    let home = Home::new();
    let mut terminal = Terminal::new(&home, "play n-dice --players Ann --dice 3");
    terminal.press("end\r", "Undo the last move");
    terminal.press("undo\r", "Ann, your turn");
    assert!(terminal.finish("quit\r").1.contains("To go on: dice resume\n"));
    assert_eq!(home.run("resume --list --json", "").last()["games"][0]["game"], "n-dice");
}

#[test]
fn the_tutor_warns_once_and_saves_nothing_meanwhile() {
    let home = Home::new();
    let args = "play magic13 --players Ann,Bob --tutor --rolls 6,6,6,6 --save game";
    let mut terminal = Terminal::new(&home, args);
    terminal.press("roll 2\r", "Ann has 12 points");
    let saved = home.read("game");
    terminal.press("roll 2\r", "Tutor:");
    assert_eq!(home.read("game"), saved);
    terminal.press("roll 2\r", "24");
}

#[test]
fn out_of_turn_help_lists_a_call_once_and_without_a_number() {
    let home = Home::new();
    let args = "play liars-dice --players bot:casual,bot:casual,Ann --seed 1";
    let mut terminal = Terminal::new(&home, args);
    terminal.wait_for("Enter goes on");
    terminal.press("\r", "Let Casual 2 play");
    let help = terminal.press("help\r", "At any time");
    assert!(help.matches("- liar").count() == 1 && !help.contains(": liar"), "{help}");
}
