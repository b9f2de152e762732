//! What line mode says: the menu, a whole game of each, and each kind of refusal.

use insta::assert_snapshot;

use crate::support::{BINARY, Home, Run, dice};

#[test]
fn menu() {
    assert_snapshot!(dice("--ascii", "99;magik;resume;rules;Magic13;quit"));
}

#[test]
fn n_dice() {
    let input =
        format!("1;2;7;-3;4.5;4x;abc;;{};4;roll;ROLL;1;jump;hint;help;end", "1234567890".repeat(4));
    assert_snapshot!(dice("--rolls 3,3,3,3,2,5,2,2,4,6,3,5,4,5,3,3", &input));
}

#[test]
fn magic13() {
    let rounds = [
        ("6,3,6,5,5,3", "stop;roll 1;roll 1;roll 3;roll 2;stop;Ann: roll 1;roll 2;stop"),
        ("6,6,6,6,2", "2;3;2;1;3"),
        ("1,1,6", "2;stop;1;stop"),
        ("1,1,6", "2;stop;1;stop"),
        ("1,1,6", "2;stop;1;stop"),
    ];
    let rolls = rounds.map(|(rolls, _)| rolls).join(",");
    let input = format!("3;Ann,Bob;{}", rounds.map(|(_, moves)| moves).join(";"));
    assert_snapshot!(dice(&format!("play magic13 --ascii --rolls {rolls}"), &input));
}

#[test]
fn liars_dice() {
    let setup =
        "1;Ann,;Ann,ann;Ann,Abcdefghijklmnopqrstuvwxyz;Ann,B\x1b[2Jb;Ann,bot:wizard;Ann,Zoë,李雷";
    let moves = "liar;2 7;16 5;two fives;2x6;Ann: liar;Di: liar;李雷: 3 4;help;3 4;Ann: Liar!";
    assert_snapshot!(dice(
        "play liars-dice --rolls 5,5,1,2,2,1,4,4,6,6,1,2,3,3,5",
        &format!("{setup};{moves}")
    ));
}

#[test]
fn dudo() {
    let rolls = "5,1,5,3,2,2,1,4,4,6,6,3,3,2,5,6,1,1,1,4";
    let args =
        format!("play dudo --players Ann,Bob,Cy --set dice_per_player=2 --ascii --rolls {rolls}");
    let moves = "1 1;4 5;1 1;exact;Cy: liar;liar;1 4;2 6;2 4;liar;1 3;2 3;liar;2 6;liar;2 4;liar";
    assert_snapshot!(dice(&args, moves));
}

#[test]
fn farkle() {
    let rolls = "1,5,2,2,3,6,2,3,4,6,6,4,4,4,1,2,3,5,5,1,2,3,4,5,6,2,2,3,3,4,6";
    let args = format!("play farkle --players Ann,Bob --set goal=2000 --ascii --rolls {rolls}");
    let moves = "bank;roll;keep 2 2;keep 1;bank;roll;roll;1;hint;roll;keep 55;roll;keep 1 2 3 4 5 6;bank;roll";
    assert_snapshot!(dice(&args, moves));
}

#[test]
fn lcr() {
    assert_snapshot!(dice(
        "play lcr --players Ann,Bob,Cy --ascii --rolls 4,5,6,1,2,5,5,5,5,5,5,6,1,5",
        "roll;auto"
    ));
}

#[test]
fn bad_usage() {
    let runs = [
        "play farkel",
        "play n-dice --dice 7",
        "play magic13 --dice 4",
        "play magic13 --players 3",
        "play liars-dice --players 1000001",
        "play liars-dice --set wild=twos",
        "play magic13 --set alternate_first=maybe",
        "play n-dice --set min_dice=7",
        "play n-dice --set run=25",
        "play n-dice --rules-dir nowhere",
        "--set colour=red",
        "--set goal=0",
        "play n-dice --dice 3 --rolls 1,2",
        "play magic13 --players 2",
        "odds lcr --players 7",
        "resume",
    ];
    assert_snapshot!(runs.map(|args| dice(args, "").to_string()).join("\n"));
}

#[test]
fn odds() {
    let runs = [
        "odds n-dice",
        "odds magic13",
        "odds farkle --set goal=2000",
        "odds lcr --players 3 --ascii",
    ];
    assert_snapshot!(runs.map(|args| dice(args, "").to_string()).join("\n"));
}

#[test]
fn a_game_is_found_however_its_name_is_written() {
    for name in ["LIARS-DICE", "Liar's_Dice", "liarsdice"] {
        assert!(dice(&format!("rules {name}"), "").out.starts_with("The rules of Liar's Dice"));
    }
}

#[test]
fn there_is_a_version_help_with_examples_and_completions() {
    assert_eq!(dice("--version", "").out, format!("dice {}\n", env!("CARGO_PKG_VERSION")));
    assert!(dice("--help", "").out.contains("Examples:\n  dice "));
    assert!(dice("completions bash", "").out.contains("liars-dice"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut child = home.spawn("play lcr --players bot:random,bot:random --set chips=1000");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(1), &b""[..]));
}

#[test]
fn without_art_there_are_no_pictures_bars_or_ruled_lines() {
    let home = Home::new();
    for args in ["play farkle --players 1 --seed 1", "odds n-dice"] {
        let by_flag = home.run(&format!("{args} --no-art"), "roll;rules;quit").out;
        assert!(by_flag.is_ascii() && !by_flag.contains("--"), "{by_flag}");
        let mut command = home.command(BINARY, args);
        assert_eq!(Run::of(command.env("DICE_NO_ART", "1"), "roll;rules;quit").out, by_flag);
    }
}

#[test]
fn real_dice_are_asked_for_until_the_faces_are_right() {
    let args = "play farkle --players Ann,Bob --real-dice";
    let input = "roll;1 5;1 5 2 2 3 7;152236;undo;roll;555236;keep all bank;quit";
    assert_snapshot!(dice(&format!("{args} --no-art"), input));
    let events = dice(&format!("{args} --json"), input).objects();
    assert_eq!(events[2], serde_json::json!({"event": "throw", "dice": 6}));
    assert_eq!(events.last().unwrap()["scores"], serde_json::json!([500, 0]));
}

#[test]
fn a_pipe_is_warned_of_a_person_called_expert_and_asked_nothing() {
    let run = dice("play magic13 --players Ann,expert", "quit");
    assert!(run.status == 0 && run.err.contains("Did you mean bot:expert?"), "{run}");
}

#[test]
fn the_command_that_resumes_a_game_is_quoted_for_the_shell() {
    let home = Home::new();
    let mut command = home.command(BINARY, "play magic13 --players 2 --save");
    let run = Run::of(command.arg("Ann's game.dice"), "quit");
    let quoted = if cfg!(windows) { r#""Ann's game.dice""# } else { r"'Ann'\''s game.dice'" };
    assert!(run.out.ends_with(&format!("dice resume {quoted}\n")), "{run}");
}
