//! `simulate`, held against `odds`.

use serde_json::Value;

use crate::support::{Home, dice};

/// Whether `exact` lies within the 95% interval made twice as wide, which chance all but never
/// escapes. The seeds are fixed besides.
fn agrees(interval: &Value, exact: &Value) -> bool {
    let [low, high, exact] = [&interval[0], &interval[1], exact].map(|x| x.as_f64().unwrap());
    ((low + high) / 2.0 - exact).abs() < high - low
}

#[test]
fn simulated_wins_agree_with_the_exact_chances() {
    let home = Home::new();
    for (table, games) in [
        ("magic13 --set goal=20 --players bot:expert,bot:expert", 10_000),
        ("liars-dice --set dice_per_player=2 --players bot:expert,bot:expert", 40_000),
        ("lcr --players 4", 40_000),
    ] {
        let odds = home.run(&format!("odds {table} --json"), "").last();
        let played =
            home.run(&format!("simulate {table} --games {games} --seed 1 --json"), "").last();
        assert_eq!(played["games"], games);
        for (seat, chance) in odds["win_chance"].as_array().unwrap().iter().enumerate() {
            assert!(agrees(&played["win_rate_intervals"][seat], chance), "{odds}\n{played}");
        }
    }
}

#[test]
fn a_simulated_game_of_n_dice_is_one_round() {
    for count in [3, 6] {
        let odds = dice(&format!("odds n-dice --dice {count} --json"), "").last();
        let args = format!("simulate n-dice --dice {count} --games 200000 --seed 1 --json");
        assert!(agrees(
            &dice(&args, "").last()["mean_score_intervals"][0],
            &odds["expected_points"]
        ));
    }
}

#[test]
fn one_seed_gives_one_result_whatever_the_threads() {
    let run = |threads| {
        let args =
            format!("simulate dudo --players 3 --games 999 --seed 4 --threads {threads} --json");
        let result = dice(&args, "").last();
        (result["wins"].clone(), result["mean_scores"].clone())
    };
    assert_eq!(run(1), run(3));
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_result_so_far() {
    let home = Home::new();
    let args = "simulate lcr --players 3 --games 1000000000000";
    let mut terminal = crate::support::terminal::Terminal::new(&home, args);
    terminal.wait_for("Playing [");
    let (status, seen) = terminal.finish("\x03");
    assert!(status == 130 && seen.contains("Interrupted") && seen.contains("Seat 3"), "{seen}");
}

#[test]
fn the_odds_of_a_position_take_a_hand_and_the_dice_on_the_table() {
    let odds = dice("odds dudo --dice 4 --hand 1,5 --json", "").last();
    let bids = odds["bids"].as_array().unwrap();
    let bid = bids.iter().find(|bid| bid["quantity"] == 3 && bid["face"] == 5).unwrap();
    // Both dice count, and each of the two unseen ones does so one time in three.
    assert!((bid["chance"].as_f64().unwrap() - 5.0 / 9.0).abs() < 1e-9);
    dice("odds dudo --dice 2 --hand 155", "").assert_failed(2, &["dice"]);
    dice("odds dudo --hand 157", "").assert_failed(2, &["1 to 6"]);
    dice("odds farkle --hand 155", "").assert_failed(2, &["--hand"]);
}

#[test]
fn the_menu_asks_for_a_position_until_it_gets_one() {
    let run = dice("", "odds;dudo;1 7;1 5;2;4;odds;lcr;3;quit");
    assert!(run.out.contains("from 1 to 6") && run.out.contains("from 3 to"), "{run}");
    assert!(run.out.contains("55.6%") && run.out.contains("of 3 players"), "{run}");
}
