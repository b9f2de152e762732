//! The menu of house rules, and the file that it keeps them in.

use serde_json::json;

use crate::support::Home;
use crate::support::terminal::Terminal;

/// Opens the menu in line mode.
fn open(home: &Home, game_and_flags: &str) -> Terminal {
    let mut terminal = Terminal::with(home, &format!("{game_and_flags} --plain"), 200, &[]);
    terminal.wait_for("house rules");
    terminal.press("house rules\r", "Keep these");
    terminal
}

fn changes(home: &Home, args: &str) -> serde_json::Value {
    let rules = home.run(&format!("rules {args} --json"), "").last();
    let changes = rules["house_rules"].as_array().unwrap().iter();
    changes.map(|change| json!([change["key"], change["value"]])).collect()
}

#[test]
fn a_rule_is_checked_by_the_game_and_holds_for_this_game_alone() {
    let home = Home::new();
    let mut terminal = open(&home, "n-dice");
    terminal.press("min_dice\r", "usually 3");
    terminal.press("7\r", "can't be above max_dice");
    terminal.press("5\r", "min_dice: 5 *");
    terminal.press("done\r\r", "(5 to 6)");
    assert_eq!(changes(&home, "n-dice"), json!([]));
}

#[test]
fn kept_rules_are_read_next_time_until_the_standard_is_kept() {
    let home = Home::new();
    let mut terminal = open(&home, "liars-dice");
    terminal.press("wild\rsixes\rkeep\r", "dice/rules/liars-dice.toml");
    assert_eq!(changes(&home, "liars-dice"), json!([["wild", "sixes"]]));
    open(&home, "liars-dice").press("standard\rkeep\r", "Kept in");
    assert_eq!(changes(&home, "liars-dice"), json!([]));
}

#[test]
fn keeping_changes_only_the_values_in_the_file_in_force() {
    let home = Home::new();
    home.write(
        "r/Farkle.toml",
        "# Gran's way\r\nGoal = \"5,000\"  # short\r\n[score]\r\n# Ours\r\nFive = 50\r\n",
    );
    let mut terminal = open(&home, "farkle --rules-dir r");
    terminal.press("goal\r4000\rscore.five\r100\ropening\r0\rkeep\r", "Kept in r/Farkle.toml");
    assert_eq!(
        home.read("r/Farkle.toml"),
        "# Gran's way\r\nGoal = 4000  # short\r\nopening = 0\r\n[score]\r\n# Ours\r\nFive = 100\r\n"
    );
    assert_eq!(changes(&home, "farkle --rules-dir r").as_array().unwrap().len(), 3);
}

#[test]
fn rules_kept_under_a_name_are_a_game_of_their_own() {
    let home = Home::new();
    let mut terminal = open(&home, "farkle");
    terminal.press("goal\r3000\rname\r", "What is this game called?");
    terminal.press("odds\r", "already a command");
    terminal.press("Gran's Farkle\r", "editions/grans-farkle.toml");
    assert_eq!(changes(&home, "grans-farkle"), json!([["goal", "3000"]]));
    assert_eq!(changes(&home, "farkle"), json!([]));
}
