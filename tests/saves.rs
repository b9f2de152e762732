//! Saving, resuming, replaying and the history.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::support::{Home, bots_for, checkout, games};

#[test]
fn the_files_of_every_format_version_replay_to_their_results() {
    let home = Home::new();
    // Today's rules have no say in it, even if they are broken.
    home.write("r/magic13.toml", "goal = 0");
    for (game, scores) in [
        ("n-dice.v1", json!([161])),
        ("magic13.v1", json!([13, 14])),
        ("liars-dice.v1", json!([0, 0, 1])),
        ("dudo.v1", json!([0, 0, 1])),
        ("farkle.v1", json!([0, 2100])),
        ("lcr.v1", json!([0, 0, 1])),
        ("n-dice.v2", json!([38 + 58])),
        ("magic13.v2", json!([11, 0])),
        ("farkle.v3", json!([1000, 0])),
    ] {
        home.write(game, fs::read(checkout(&format!("tests/fixtures/{game}.dice"))).unwrap());
        for command in ["replay", "resume"] {
            let last = home.run(&format!("{command} {game} --json --rules-dir r"), "").last();
            assert_eq!((&last["event"], &last["scores"]), (&json!("game_over"), &scores), "{game}");
        }
    }
}

#[test]
fn a_resumed_game_has_the_tutor_that_it_had() {
    let home = Home::new();
    home.run("magic13 --players 2 --rolls 1,2,3 --tutor --save game", "roll 1;quit");
    let is_warned = |event: &serde_json::Value| event["event"] == "tutor";
    assert!(home.run("resume game --json", "stop;quit").objects().iter().any(is_warned));
}

#[test]
fn a_seeded_game_resumed_at_any_point_ends_as_it_would_have() {
    let home = Home::new();
    for game in games() {
        home.run(&format!("play {game} --seed 7 --players {} --save {game}", bots_for(game)), "");
        let whole = home.read(game);
        let start = whole
            .rfind("\nstart")
            .and_then(|at| whole[at + 1..].find('\n').map(|end| at + end + 2));
        for cut in [start.unwrap(), (start.unwrap() + whole.len()) / 2, whole.len() - 4] {
            home.write("cut", &whole[..cut]);
            let run = home.run("resume cut", "");
            assert_eq!(home.read("cut"), whole, "{run}");
            let is_torn = !whole[..cut].ends_with('\n') && !whole[cut..].starts_with('\n');
            assert_eq!(run.err.contains("last whole move"), is_torn, "{run}");
        }
    }
}

#[test]
fn a_piped_game_is_saved_only_on_request_and_never_over_another() {
    let home = Home::new();
    home.run("play n-dice --dice 3", "roll;quit");
    assert!(!home.path("data").exists());
    home.run("play n-dice --dice 3 --save game", "roll;quit");
    let saved = home.read("game");
    home.run("play n-dice --dice 4 --save game", "end").assert_failed(2, &["game", "already"]);
    assert_eq!(home.read("game"), saved);
}

#[test]
fn a_replay_keeps_an_unfinished_games_secrets() {
    let home = Home::new();
    home.run("play liars-dice --players 2 --rolls 6,6,6,6,6,4,4,4,4,4 --save game", "2 3;quit");
    let (text, json) = (home.run("replay game", ""), home.run("replay game --json", ""));
    assert!(text.out.contains("bids two threes") && !text.out.contains(['6', '4', '●']), "{text}");
    let events: Vec<_> = json.objects().iter().map(|event| event["event"].clone()).collect();
    assert_eq!(events, ["start", "bid", "unfinished"]);
}

#[test]
fn two_hundred_kills_lose_no_move_that_was_shown() {
    let home = Home::new();
    let try_kill = |kill: usize| {
        let mut child = home.spawn(&format!("play n-dice --dice 6 --json --save game{kill}"));
        child.stdin.as_mut().unwrap().write_all("roll\n".repeat(400).as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut rolls = lines.filter(|line| line.contains("\"rolled\"") && line.ends_with('}'));
        let mut shown: Vec<_> = rolls.by_ref().take(1 + kill % 40).collect();
        child.kill().unwrap();
        child.wait().unwrap();
        shown.extend(rolls);

        let replay = home.run(&format!("replay game{kill} --json"), "");
        let saved: Vec<_> = replay.out.lines().filter(|line| line.contains("\"rolled\"")).collect();
        assert_eq!(saved[..shown.len()], shown);
        assert_eq!(
            home.run(&format!("resume game{kill} --json"), "end").last()["event"],
            "game_over"
        );
    };
    std::thread::scope(|threads| {
        for first in 0..4 {
            threads.spawn(move || (first..200).step_by(4).for_each(try_kill));
        }
    });
}

#[test]
fn two_programs_cant_both_write_one_game() {
    let home = Home::new();
    let mut first = home.spawn("play n-dice --dice 3 --json --save game");
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    lines.next();
    home.run("resume game", "end").assert_failed(2, &["another program"]);
    first.wait().unwrap();
}

#[test]
fn a_folder_that_cant_be_written_warns_once_and_play_goes_on() {
    let home = Home::new();
    home.write("no-folder", "");
    let run = home.run("play n-dice --dice 3 --save no-folder/game", "roll;roll;end");
    assert!(run.status == 0 && run.err.matches("can't be saved").count() == 1, "{run}");
}

/// A limit on the size of files stands in for the full disk.
#[cfg(unix)]
#[test]
fn a_full_disk_warns_once_and_what_was_saved_resumes() {
    let home = Home::new();
    let mut shell = home.command("/bin/sh", "-c");
    shell.arg("trap '' XFSZ; ulimit -f 1; exec \"$0\" play n-dice --dice 3 --save game");
    let run =
        crate::support::Run::of(shell.arg(crate::support::BINARY), &("roll;".repeat(60) + "end"));
    assert!(
        run.out.contains("61 rounds") && run.err.matches("can't be saved").count() == 1,
        "{run}"
    );
    assert_eq!(home.run("resume game --json", "end").last()["event"], "game_over");
}

#[test]
fn resume_takes_the_latest_game_past_a_damaged_one_and_can_list_and_discard() {
    let home = Home::new();
    home.write("data/unfinished/newer.dice", "dice record 999\n");
    home.run("play magic13 --players Ann,Bob --rolls 6,5 --save data/unfinished/a.dice", "1;quit");
    home.run("play lcr --players 2 --save data/unfinished/b.dice", "quit");

    let listed = home.run("resume --list --json", "");
    assert!(
        listed.err.contains("newer.dice, line 1") && listed.err.contains("upgrade"),
        "{listed}"
    );
    assert_eq!(listed.last()["games"].as_array().unwrap().len(), 2);
    home.run("resume --discard data/unfinished/newer.dice", "").assert_failed(2, &["upgrade"]);
    assert_eq!(home.run("resume --discard data/unfinished/b.dice", "").status, 0);
    assert!(home.run("resume", "roll 1;quit").out.contains("Ann rolls *5* for 5, and is on 11."));
    assert_eq!(home.read("data/unfinished/newer.dice"), "dice record 999\n");
}

#[test]
fn history_counts_only_games_left_to_chance() {
    let home = Home::new();
    home.write("data/finished/damaged.dice", "hello");
    let play = |name, args: &str, moves| {
        home.run(&format!("play {args} --json --save data/finished/{name}.dice"), moves)
    };
    // Ann's bid is true once in 6^100 deals.
    let hopeless = "liars-dice --players Ann,Bob --set dice_per_player=50";
    play("a", hopeless, "100 6;liar");
    play("b", hopeless, "100 6;liar");
    play("seeded", &format!("{hopeless} --seed 1"), "100 6;liar");
    play("scripted", "n-dice --dice 3 --rolls 6,6,6", "end");
    play("unfinished", hopeless, "quit");
    let points = play("alone", "n-dice --dice 4 --players Cy", "end").last()["scores"][0].as_f64();

    let run = home.run("history --json", "");
    let history = run.last();
    assert!(run.err.contains("damaged.dice, line 1"), "{run}");
    assert_eq!(history["games"].as_array().unwrap().len(), 5);
    let record = |player, wins| {
        json!({
            "player": player, "game": "liars-dice", "edition": null, "wins": wins, "losses": 2 - wins,
            "against": {"people": {"wins": wins, "losses": 2 - wins}},
        })
    };
    assert_eq!(history["totals"][1], json!({"player": "Bob", "wins": 2, "losses": 0}));
    assert_eq!(history["records"], json!([record("Ann", 0), record("Bob", 2)]));
    let [best] = &history["bests"].as_array().unwrap()[..] else { panic!("{history}") };
    assert_eq!((best["player"].as_str(), best["value"].as_f64()), (Some("Cy"), points));
    assert!((best["expected"].as_f64().unwrap() - 1117.0 / 108.0).abs() < 1e-9);
    let faces = history["faces"].as_array().unwrap().iter();
    assert_eq!(faces.filter_map(|count| count.as_u64()).sum::<u64>(), 204);

    let text = home.run("history", "").out;
    assert!(
        ["Bob  Liar's Dice: won 2, lost 0", "expected 10.3", "█"]
            .iter()
            .all(|part| text.contains(part))
    );
}

#[test]
fn a_damaged_save_can_be_discarded_but_no_other_file() {
    let home = Home::new();
    home.run("play lcr --players 2 --save game", "roll;quit");
    home.write("game", home.read("game").replace("chips", "chops"));
    home.write("essay.dice", "dice records, a history\n");
    assert_eq!(home.run("resume --discard game", "").status, 0);
    home.run("resume --discard essay.dice", "").assert_failed(2, &["Nothing was deleted"]);
    assert!(!home.path("game").exists() && home.path("essay.dice").exists());
}

#[test]
fn history_knows_a_name_in_any_form_and_keeps_to_the_players_asked_for() {
    let home = Home::new();
    home.write("data/finished/.keep", "");
    for (file, players) in ["Ann,Zo\u{eb}", "Bob,ZOE\u{308}", "Ann,Cy"].iter().enumerate() {
        let args = format!(
            "--players {players} --set dice_per_player=50 --save data/finished/{file}.dice"
        );
        home.run(&format!("play liars-dice {args}"), "100 6;liar");
    }
    let history = home.run("history --json --players zoe\u{308}", "").last();
    let [record] = &history["records"].as_array().unwrap()[..] else { panic!("{history}") };
    assert!(record["wins"] == 2 && history["games"].as_array().unwrap().len() == 2);
    let text = home.run("history --players Cy,Di", "");
    assert!(
        text.out.contains("Cy beat Ann. Ann's bid of 100 sixes") && text.err.contains("\"di\""),
        "{text}"
    );
}

#[test]
fn history_counts_real_dice_but_not_their_faces_and_no_stand_in() {
    use dice_core::{DiceSource, Level, Rulebook, Seat};

    let home = Home::new();
    let rules = Rulebook::of::<liars_dice::LiarsDice>().amended(&[("dice_per_player", "50")]);
    let mut table =
        rules.unwrap().open("Ann,Bob".parse().unwrap(), &[], DiceSource::Random).unwrap();
    table.play(Seat::FIRST, "100 6").unwrap();
    table.hand_to_computer(Seat::new(1), Level::Casual).unwrap();
    table.play_computer(&dice_core::Unattended).unwrap();
    home.write("data/finished/left.dice", table.record().as_str());
    let real =
        "play magic13 --players Cy,Di --real-dice --set goal=1 --save data/finished/real.dice";
    assert_eq!(home.run(real, "roll 2;6 6;stop;roll 1;2;stop").status, 0);

    let history = home.run("history --json", "").last();
    let records = history["records"].as_array().unwrap().iter();
    let records: Vec<_> = records.map(|r| json!([r["player"], r["wins"], r["losses"]])).collect();
    assert_eq!(json!(records), json!([["Ann", 0, 1], ["Cy", 1, 0], ["Di", 0, 1]]));
    let faces = history["faces"].as_array().unwrap().iter();
    assert_eq!(faces.filter_map(|count| count.as_u64()).sum::<u64>(), 100);
}
