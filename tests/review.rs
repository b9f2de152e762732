//! The review of a finished game, and its replay.

use serde_json::{Value, json};

use crate::support::{Home, bots_for, games};

/// Ann stops on 1 with 13 to reach, and Bob wins the only round with a 6.
const THROWN_AWAY: &str = "play magic13 --players Ann,Bob --set goal=5 --rolls 1,6 --save game";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_review_names_the_costly_move_and_accounts_for_the_result() {
    let home = Home::new();
    home.run(THROWN_AWAY, "roll 1;stop;roll 1;stop");
    insta::assert_snapshot!("thrown_away", home.run("review game --ascii", ""));

    let review = home.run("review game --json", "").last();
    let (moves, players) = (review["moves"].as_array().unwrap(), &review["players"]);
    assert_eq!(
        moves.iter().map(|it| &it["move"]).collect::<Vec<_>>(),
        ["roll 1", "stop", "roll 1", "stop"]
    );
    assert_eq!((&moves[1]["grade"], &moves[3]["grade"]), (&json!("blunder"), &json!("best")));
    assert!((number(&moves[3]["win_chance"]) - 1.0).abs() < 1e-9, "stopping on 6 wins for sure");
    let net = |seat: usize| number(&players[seat]["luck"]) - number(&players[seat]["lost"]);
    assert!((number(&players[0]["opening"]) + net(0) - net(1)).abs() < 1e-9, "Ann lost");
}

#[test]
fn every_game_has_a_review_with_one_entry_for_each_move() {
    let home = Home::new();
    for game in games() {
        let short = match game {
            "farkle" | "ten-thousand" => "--set goal=1000",
            "magic13" => "--set goal=20",
            "liars-dice" | "dudo" => "--set dice_per_player=2",
            "pub-liars-dice" | "perudo" => "--set dice_per_player=1",
            _ => "",
        };
        home.run(
            &format!("play {game} --seed 3 --players {} {short} --save {game}", bots_for(game)),
            "",
        );
        let review = home.run(&format!("review {game} --json"), "").last();
        let made = home.read(game).lines().filter(|line| line.starts_with("move ")).count();
        assert_eq!(review["moves"].as_array().unwrap().len(), made, "{game}");
        assert!(home.run(&format!("review {game}"), "").out.contains("'s dice "), "{game}");
    }
}

#[test]
fn a_call_that_ones_own_dice_prove_wrong_is_named_and_a_replay_shows_every_hand() {
    let home = Home::new();
    let game =
        "play dudo --players Ann,Bob,Cy --set dice_per_player=1 --rolls 5,5,2,3,4 --save game";
    home.run(game, "1 5;liar;quit");
    home.run("review game", "").assert_failed(2, &["isn't over"]);
    assert!(!home.run("replay game", "").out.contains("[3]"));

    home.run("resume game", "2 6;liar");
    let review = home.run("review game", "").out;
    let costliest = review.split("Luck").next().unwrap();
    assert!(costliest.contains("Bob called") && costliest.contains("own dice"), "{review}");
    assert!(home.run("replay game", "").out.contains("Ann  [3]"));
}

#[cfg(unix)]
#[test]
fn the_step_of_a_call_shows_the_hands_that_were_counted() {
    let home = Home::new();
    let game = "dudo --players Ann,Bob --set dice_per_player=2 --rolls 5,5,2,3,4,6,6 --save game";
    home.run(game, "1 5;liar;quit");
    let mut terminal = crate::support::terminal::Terminal::new(&home, "replay game");
    let screen = terminal.press("  ", "Move 2 of");
    assert!(screen.contains("Ann shows") && screen.contains("two fives"), "{screen}");
    assert!(!screen.contains("Round 2"), "{screen}");
}

#[test]
fn the_tutor_warns_once_and_nothing_is_saved_until_the_player_decides() {
    let home = Home::new();
    let run = home.run(&format!("{THROWN_AWAY} --tutor --json"), "roll 1;stop;quit");
    let warnings = |run: &crate::support::Run| {
        run.objects().iter().filter(|it| it["event"] == "tutor").count()
    };
    assert!(warnings(&run) == 1 && !home.read("game").contains("stop"), "{run}");
    let run = home.run("resume game --tutor --json", "stop;stop;quit");
    assert!(warnings(&run) == 1 && home.read("game").contains("move 1 stop"), "{run}");
}

#[test]
fn without_a_finished_game_there_is_nothing_to_review() {
    Home::new().run("review", "").assert_failed(2, &["no finished game"]);
}
