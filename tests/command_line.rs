//! Commands, flags and the names of games; and a launcher with a game of its own.

use std::path::Path;
use std::process::Command;

use serde_json::json;

use crate::support::{BINARY, Home, Run, dice};

#[test]
fn a_commands_help_lists_only_its_own_flags() {
    for (command, own, other) in [
        ("odds", "--hand", "--save"),
        ("resume", "--rolls", "--seed"),
        ("history", "--players", "--set"),
        ("simulate", "--seed", "--tutor"),
        ("serve", "--public-url", "--players"),
        ("play", "--real-dice", "--games"),
    ] {
        let help = dice(&format!("{command} --help"), "").out;
        assert!(help.contains(own) && !help.contains(other), "{help}");
    }
}

#[test]
fn a_flag_without_effect_is_refused_anywhere_by_name() {
    for (args, flag) in [
        ("odds lcr --save game", "--save"),
        ("--rolls 1,2 odds lcr", "--rolls"),
        ("--set goal=3 history", "--set"),
        ("resume --seed 1 --list", "--seed"),
        ("odds lcr --exploitability 0.1", "--exploitability"),
        ("resume game --save other", "--save"),
        ("serve --players 2", "--players"),
    ] {
        let run = dice(args, "");
        run.assert_failed(2, &[&format!("error: {flag} has no effect")]);
        assert!(run.out.is_empty() && run.err.lines().count() == 1, "{run}");
    }
    dice("farkle --real-dice --seed 1", "").assert_failed(2, &["--real-dice", "--seed"]);
    assert_eq!(dice("--players 3 odds lcr --ascii --set chips=1", "").err, "");
}

#[test]
fn settings_count_on_both_sides_of_the_command() {
    let rules = dice("--set goal=20 rules magic13 --set target=11 --json", "").last();
    assert_eq!(rules["house_rules"].as_array().unwrap().len(), 2);
}

#[test]
fn a_game_is_played_by_any_of_its_names() {
    for (args, game) in [("Farkle", "farkle"), ("10000", "farkle")] {
        let run = dice(&format!("--players 2 {args} --json"), "quit");
        assert_eq!(run.objects()[0]["game"], game);
    }
    dice("hstory", "").assert_failed(2, &["Did you mean history?"]);
}

#[test]
fn any_setup_question_can_be_answered_by_a_flag() {
    let run = dice("n-dice --answer dice=5 --json", "end");
    let rolled = run.objects().into_iter().find(|event| event["event"] == "rolled").unwrap();
    assert_eq!(rolled["dice"].as_array().unwrap().len(), 5);
    dice("n-dice --answer dice=9", "").assert_failed(2, &["3 to 6"]);
    dice("n-dice --answer dise=4", "").assert_failed(2, &["\"dise\"", "only dice"]);
    dice("simulate lcr --answer dice=4", "").assert_failed(2, &["doesn't ask"]);
}

#[test]
fn pig_has_the_menu_its_own_rules_files_and_the_simulator() {
    let name = format!("examples/pig{}", std::env::consts::EXE_SUFFIX);
    let pig = Path::new(BINARY).parent().unwrap().join(name);
    // `cargo test` builds the examples, unless it is given `--test`.
    if !pig.exists() {
        let build = ["build", "--package", "launcher", "--example", "pig"];
        assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
    }
    let home = Home::new();
    let run = |args, input| Run::of(&mut home.command(&pig, args), input);
    let played = run("--set goal=9 --rolls 6,4", "pig;Ann,Bob;rules;roll;roll;hold");
    assert!(played.out.contains("bank 9 points") && played.out.contains("Ann wins!"), "{played}");
    assert!(!played.out.contains("Farkle") && played.err.is_empty(), "{played}");
    assert_eq!(
        run("rules --export mine --json", "").last()["written"],
        json!(["pig.toml", "pig.txt"])
    );
    assert_eq!(run("simulate pig --games 5 --json", "").last()["games"], 5);
}
