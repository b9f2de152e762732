//! `--json`, as a program uses it.

use std::io::{BufRead, BufReader, Write};

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::{Home, bots_for, dice, games};

#[test]
fn a_game_from_the_menu() {
    let args = "--json --set dice_per_player=2 --rolls 5,5,1,2,3,4";
    assert_snapshot!(dice(args, "nothing;3;1;Ann,\"Bob\",Cy;2 5;2 6;Cy: liar;3"));
}

/// Keys are promised to scripts, so one event of each kind is pinned for every game.
#[test]
fn the_events_of_every_game() {
    let mut samples = Vec::new();
    for game in games() {
        let players =
            if game == "n-dice" { "bot:casual --dice 4" } else { "bot:random,bot:random" };
        let rules = if game == "dudo" { "--set calza=true" } else { "" };
        let run = dice(&format!("play {game} --json --seed 5 --players {players} {rules}"), "");
        let mut seen = std::collections::BTreeSet::new();
        samples.extend(
            run.objects().into_iter().filter(|event| seen.insert(event["event"].to_string())),
        );
    }
    assert_snapshot!(samples.iter().map(Value::to_string).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_program_can_play_every_game_through_a_pipe() {
    let home = Home::new();
    for game in games() {
        let mut child = home.spawn(&format!("play {game} --json --seed 3"));
        let (mut stdin, mut last) = (child.stdin.take().unwrap(), Value::Null);
        for line in BufReader::new(child.stdout.take().unwrap()).lines() {
            last = serde_json::from_str(&line.unwrap()).unwrap();
            let answer = match last["event"].as_str().unwrap() {
                "question" if last["key"] == "players" => "Ann,bot:casual".into(),
                "question" => "3".into(),
                "turn" => some_legal_move(&last),
                "refused" => panic!("{game}: {last}"),
                _ => continue,
            };
            writeln!(stdin, "{answer}").unwrap();
        }
        assert!(child.wait().unwrap().success());
        assert!(last["event"] == "game_over" && last["winners"][0].is_string(), "{game}: {last}");
    }
}

/// The last on offer, which is the one that brings a game on: stop, bank, liar or end.
fn some_legal_move(turn: &Value) -> String {
    let choice = turn["legal"].as_array().unwrap().last().unwrap();
    match (choice["move"].as_str().unwrap(), &choice["ranges"][0]) {
        (mv, Value::Null) => mv.to_owned(),
        (verb, range) => format!("{verb} {} {}", range["min"], range["face"]),
    }
}

#[test]
fn a_computer_players_dice_are_told_to_nobody_and_its_moves_are_its_own() {
    let run =
        dice("play liars-dice --json --players Ann,bot:casual", "Casual: hint;Casual: 1 1;quit");
    let events = run.objects();
    let told: Vec<_> = events.iter().filter_map(|event| event.get("to")).collect();
    assert_eq!(told, [&json!("Ann")]);
    assert_eq!(events.iter().filter(|event| event["event"] == "refused").count(), 2);
    assert_eq!(run.last()["event"], "unfinished");
}

#[test]
fn a_seed_fixes_a_game_between_computer_players() {
    for game in games() {
        let play = |seed| {
            dice(&format!("play {game} --json --seed {seed} --players {}", bots_for(game)), "")
        };
        assert_eq!(play(1).out, play(1).out);
        assert_ne!(play(1).out, play(2).out);
    }
}

#[test]
fn ten_thousand_players_get_a_deal_each_and_one_winner() {
    let run = dice("play liars-dice --json --players 10000", "50000 6;player 10000: liar");
    assert_eq!(run.last()["winners"], json!(["Player 10000"]));
    assert_eq!(run.out.matches("\"dealt\"").count(), 10_000);
}

#[test]
fn a_turn_holds_the_view_and_a_hint_the_options() {
    let args = "play liars-dice --json --players 2 --set dice_per_player=1 --rolls 6,3";
    let events = dice(args, "1 4;hint;quit").objects();
    let last = |kind| events.iter().rfind(|event| event["event"] == kind).unwrap();
    let view = &last("turn")["view"];
    assert_eq!(
        [&view["hand"], &view["last_bid"]],
        [&json!([3]), &json!({"quantity": 1, "face": 4})]
    );
    let (hint, options) = (last("hint"), last("hint")["options"].as_array().unwrap());
    assert!(
        options
            .iter()
            .any(|option| option["move"] == hint["move"] && option["win_chance"].is_f64())
    );
}
