//! Editions: those that are built in, and those that users write.

use serde_json::{Value, json};

use crate::support::{Home, dice};

const SHORT: &str =
    "game = 'magic13'\ntitle = 'Quick 13'\nalso_called = ['q']\n[rules]\ngoal = 13\n";

fn with_edition(name: &str, contents: &str) -> Home {
    let home = Home::new();
    home.write(&format!("mine/editions/{name}"), contents);
    home
}

fn values(object: &Value) -> Vec<String> {
    let pair =
        |it: &Value| format!("{}={}", it["key"].as_str().unwrap(), it["value"].as_str().unwrap());
    object["house_rules"].as_array().unwrap().iter().map(pair).collect()
}

#[test]
fn the_built_in_editions_answer_to_their_names_with_their_rules() {
    let ten_thousand = "of_a_kind=double score.four_and_pair=0 score.three_ones=1000 \
                        score.three_pairs=1000 score.two_triples=0";
    for (typed, game, edition, rules) in [
        ("pub", "dudo", "pub-liars-dice", "ones=plain palifico=false"),
        ("Perudo", "dudo", "perudo", "calza=true calza_by=others palifico_face=one-die"),
        ("zilch", "farkle", "ten-thousand", ten_thousand),
        ("10,000", "farkle", "ten-thousand", ten_thousand),
        (
            "yahtzee",
            "yatzy",
            "american-yatzy",
            "card=american extra_bonus=100 joker=forced upper_bonus=35",
        ),
    ] {
        let run = dice(&format!("rules {typed} --json"), "");
        let object = run.last();
        assert_eq!(
            (&object["game"], &object["edition"], &run.err[..]),
            (&json!(game), &json!(edition), "")
        );
        assert_eq!(values(&object).join(" "), rules);
    }
}

#[test]
fn their_texts_tell_their_own_rules() {
    for name in ["pub-liars-dice", "perudo", "ten-thousand", "american-yatzy"] {
        insta::assert_snapshot!(name, dice(&format!("rules {name}"), ""));
    }
}

#[test]
fn an_edition_starts_from_the_standard_game_and_takes_settings_on_top() {
    let home = with_edition("Short Game.toml", SHORT);
    home.write("mine/magic13.toml", "multiplier = 3");
    home.write("mine/magic13.txt", "Out of date");
    let object = home.run("rules q --rules-dir mine --set target=11 --json", "").last();
    assert_eq!(
        (&object["edition"], values(&object)),
        (&json!("short-game"), vec!["goal=13".into(), "target=11".into()])
    );
    assert!(object["text"].as_str().unwrap().contains("total of 13 wins"));

    home.write("mine/editions/short game.txt", "First to {goal}.");
    assert_eq!(
        home.run("rules short-game --rules-dir mine --json", "").last()["text"],
        "First to 13."
    );
}

#[test]
fn a_dropped_file_is_in_the_menu_and_a_broken_one_stops_only_itself() {
    let home = with_edition("short.toml", SHORT);
    home.write(
        "mine/editions/bad.toml",
        "game = 'farkle'\ntitle = Bad one\ngoal = 5\n[rules]\ngaol = 9\n",
    );
    let run = home.run("--rules-dir mine --json", "quit");
    let menu = run.objects().into_iter().find(|event| event["event"] == "menu").unwrap();
    let keys: Vec<_> = menu["choices"].as_array().unwrap().iter().map(|it| &it["key"]).collect();
    assert_eq!(keys[..3], ["n-dice", "magic13", "liars-dice"]);
    assert!(keys.contains(&&json!("short")) && !keys.contains(&&json!("bad")), "{run}");
    assert!(run.to_string().contains("bad.toml, line 2"), "{run}");

    let mends = [
        "line 2: \"title = Bad one\" can't be read; write title = \"Bad one\"\n",
        "line 3: goal is a rule; put it under a line that reads [rules]\n",
        "line 5: there is no rule \"gaol\"; did you mean goal?\n",
    ];
    home.run("bad --rules-dir mine", "").assert_failed(2, &mends);
    assert_eq!(home.run("rules farkle --rules-dir mine", "").err, "");
}

#[test]
fn a_file_that_makes_no_edition_is_refused_with_the_mend() {
    for (file, contents, mend) in [
        ("odds.toml", "game = 'lcr'", "\"odds\" is already a command; rename the file"),
        ("Dudo.toml", "game = 'lcr'", "\"Dudo\" already means the game Dudo; rename the file"),
        ("x.toml", "game = 'lcr'\ntitle = 'Farkle'", "line 2: \"Farkle\" already means the game"),
        (
            "x.toml",
            "game = 'lcr'\nalso_called = ['serve']",
            "line 2: \"serve\" is already a command",
        ),
        ("x.toml", "game = 'farkel'", "line 1: there is no game \"farkel\"; did you mean farkle?"),
        ("x.toml", "game = lcr", "line 1: \"game = lcr\" can't be read; write game = \"lcr\""),
        ("x.toml", "", "an edition starts with its game; write game = \"n-dice\""),
        ("x.toml", "game = 'lcr'\n[rules]\nchips = 0", "line 3: chips must be from 1"),
        ("x.txt", "game = 'lcr'", "x.txt is not read: an edition is NAME.toml"),
        ("../x.toml", "game = 'lcr'", "x.toml looks like an edition. Move it"),
    ] {
        with_edition(file, contents).run("rules x --rules-dir mine", "").assert_failed(2, &[mend]);
    }
}

#[test]
fn a_saved_game_opens_whole_after_its_editions_file_is_changed_or_deleted() {
    let home = with_edition("short.toml", SHORT);
    home.run("short --rules-dir mine --players 2 --seed 1 --save game", "quit");
    assert!(home.read("game").contains("\nedition short Quick 13  #"));
    for contents in [SHORT, "game = 'magic13'\n[rules]\ntarget = 9", "game = 'lcr'", "nonsense"] {
        home.write("mine/editions/short.toml", contents);
        let start = &home.run("resume game --rules-dir mine --json", "quit").objects()[0];
        assert_eq!(
            (&start["edition"], values(start)),
            (&json!("short"), vec!["goal=13".to_owned()])
        );
    }
    let run = home.run("resume game", "rules;quit");
    assert!(run.out.contains("Quick 13") && run.out.contains("total of 13 wins"), "{run}");
}

#[test]
fn a_games_file_under_a_name_that_is_now_an_editions_still_sets_the_games_rules() {
    let home = Home::new();
    home.write("mine/zilch.toml", "goal = 2000");
    assert_eq!(values(&home.run("rules farkle --rules-dir mine --json", "").last()), ["goal=2000"]);
    let warning = home.run("rules zilch --rules-dir mine", "").err;
    assert!(
        warning.contains("zilch.toml is not read: the files of Ten Thousand are editions"),
        "{warning}"
    );
}
