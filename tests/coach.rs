//! Hints, habits, progress and practice, in every game that has a choice to make.

use std::collections::BTreeMap;

use dice_core::{Audience, DiceSource, Hint, Review, Rulebook, Seat, Table, Unattended};
use serde_json::{Value, json};

use crate::support::Home;

fn rulebook(name: &str, values: &[(&str, &str)]) -> Rulebook {
    let game = dice_games::built_in().into_iter().find(|game| game.name() == name).unwrap();
    game.amended(values).unwrap()
}

/// A person's move, given the expert's hint.
type Player = fn(&Table, &Hint) -> Option<String>;

/// The costliest habit of a person who follows the hints wherever `player` gives no move.
fn habit(game: &Rulebook, player: Player) -> Option<&'static str> {
    let mut costs = BTreeMap::<_, f64>::new();
    for seed in 0..8 {
        let players = "Ann,bot:expert".parse().unwrap();
        let mut table = game.open(players, &[], DiceSource::Seed(seed)).unwrap();
        while table.turn().is_some() {
            if table.play_computer(&Unattended).unwrap().is_none() {
                let hint = table.hint(Seat::FIRST, &Unattended).unwrap();
                let figures = hint.reason.matches('%').count();
                assert!(hint.reason.len() <= 150 && figures <= 2, "{}", hint.reason);
                table.play(Seat::FIRST, &player(&table, &hint).or(hint.mv).unwrap()).unwrap();
            }
        }
        let review = Review::of(&table, Audience::Everyone, &Unattended).unwrap();
        assert!(review.players[1].habits.is_empty(), "the expert has a habit: seed {seed}");
        for habit in &review.players[0].habits {
            *costs.entry(habit.name).or_default() += habit.lost;
        }
    }
    costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, _)| name)
}

fn offered(table: &Table, start: &str) -> Option<String> {
    let mut moves = table.choices(Seat::FIRST).into_iter().filter_map(|it| it.moves().next());
    moves.find(|mv| mv.starts_with(start))
}

#[test]
fn the_coach_names_the_one_habit_of_a_farkle_player() {
    let game = rulebook("farkle", &[("goal", "3000")]);
    let players: [(Player, Option<&str>); 3] = [
        (|_, _| None, None),
        (|table, _| offered(table, "bank"), Some("banks too early")),
        (|table, _| offered(table, "keep"), Some("keeps too many dice")),
    ];
    for (player, expected) in players {
        assert_eq!(habit(&game, player), expected);
    }
}

#[test]
fn the_coach_names_the_one_habit_of_a_bidder() {
    let players: [(Player, Option<&str>); 3] = [
        (|_, _| None, None),
        (|table, _| offered(table, "liar"), Some("calls too early")),
        (
            |table, hint| offered(table, "bid").filter(|_| hint.mv.as_deref() == Some("liar")),
            Some("calls too late"),
        ),
    ];
    for name in ["liars-dice", "dudo", "pub-liars-dice"] {
        for (player, expected) in players {
            assert_eq!(
                habit(&rulebook(name, &[("dice_per_player", "3")]), player),
                expected,
                "{name}"
            );
        }
    }
}

/// A home in which Ann has stopped on 1 with 13 to reach in some games, and then played some well.
fn after_games(poor: usize, good: usize) -> Home {
    let home = Home::new();
    let games =
        [("1,6", "roll 1;stop;roll 1;stop", poor), ("6,6,1", "roll 2;stop;roll 1;stop", good)];
    let games = games.into_iter().flat_map(|(rolls, moves, count)| vec![(rolls, moves); count]);
    for (number, (rolls, moves)) in games.enumerate() {
        let save = format!("data/finished/{number}.dice");
        std::fs::create_dir_all(home.path("data/finished")).unwrap();
        home.run(
            &format!("magic13 --players Ann,Bob --set goal=5 --rolls {rolls} --save {save}"),
            moves,
        );
    }
    home
}

#[test]
fn the_history_shows_a_habit_fading() {
    let home = after_games(2, 2);
    let history = home.run("history --json --players Ann", "").last();
    let [progress] = &history["progress"].as_array().unwrap()[..] else { panic!("{history}") };
    assert_eq!([&progress["player"], &progress["game"]], ["Ann", "magic13"]);
    let lost: Vec<f64> = serde_json::from_value(progress["lost"].clone()).unwrap();
    assert!(lost.len() == 4 && lost[1] > 0.2 && lost[2] < 0.01, "{lost:?}");
    assert!(home.run("history", "").out.contains("Habits: stops too early (fading)"));
}

fn grades(home: &Home, args: &str, answers: &str) -> Vec<Value> {
    let run = home.run(&format!("practice --json --seed 1 {args}"), answers);
    assert_eq!(run.status, 0, "{run}");
    run.objects().into_iter().filter(|event| event["event"] == "graded").collect()
}

#[test]
fn a_mistake_comes_first_and_returns_on_later_days_until_it_is_answered_well() {
    let home = after_games(1, 0);
    let a_day_passes = || {
        let mut file: Value = serde_json::from_str(&home.read("data/practice.json")).unwrap();
        let drills = file["practice"].as_object_mut().unwrap().values_mut();
        drills.for_each(|drill| drill["asked"] = json!(drill["asked"].as_u64().unwrap() - 86_400));
        home.write("data/practice.json", file.to_string());
    };
    let first = &grades(&home, "--positions 1", "jump;stop")[0];
    assert_eq!(
        [&first["own"], &first["grade"], &first["best"]],
        [&json!(true), &json!("blunder"), &json!("roll 2")]
    );
    assert_ne!(grades(&home, "--positions 1", "roll 2")[0]["text"], first["text"]);
    a_day_passes();
    let again = &grades(&home, "--positions 1", "roll 2")[0];
    assert!(again["own"] == true && again["text"].as_str().unwrap().contains("on 1"), "{again}");
    a_day_passes();
    assert_eq!(grades(&home, "magic13 --positions 2", "roll 1;roll 1")[1]["own"], false);
}

#[test]
fn practice_needs_no_history_and_shows_only_what_the_player_knew() {
    let run = Home::new().run("practice dudo --set dice_per_player=2 --json --seed 3", "quit");
    let events = run.objects();
    assert_eq!(Vec::from_iter(events.iter().map(|it| &it["event"])), ["position", "turn"]);
    assert_eq!(events[1]["player"], "Player 1");
    assert!(events[1]["view"]["hand"].as_array().unwrap().len() <= 2);
}

#[test]
fn practice_as_a_person_reads_it() {
    insta::assert_snapshot!(after_games(1, 0).run("practice --positions 1 --ascii", "hint;roll 1"));
}

#[test]
fn a_game_of_pure_luck_has_nothing_to_practise() {
    Home::new().run("practice lcr", "").assert_failed(2, &["has no decisions to practise"]);
}

#[test]
fn practice_counts_just_the_answers_that_it_called_good() {
    let args = "practice magic13 --json --seed 3 --positions 20";
    let events = Home::new().run(args, &"roll 1;".repeat(20)).objects();
    let called = |word| {
        events
            .iter()
            .filter(|it| it["text"].as_str().is_some_and(|it| it.starts_with(word)))
            .count()
    };
    assert!(called("Close.") > 0 && called("Best.") < 15, "one answer does for all");
    let verdict = format!("You answered {} of 20", called("Good.") + called("Best."));
    assert!(events.last().unwrap()["text"].as_str().unwrap().starts_with(&verdict));
}
