//! Rules files: where they are looked for, and the forms in which people save them.

use serde_json::{Value, json};

use crate::support::{Home, dice, games};

fn house_rules(home: &Home, args: &str) -> Value {
    home.run(&format!("rules {args} --json"), "").last()["house_rules"].clone()
}

#[test]
fn the_built_in_files_give_the_standard_rules() {
    for game in games().filter(|game| !dice_rules::editions().any(|it| it == *game)) {
        assert_eq!(house_rules(&Home::new(), game), json!([]));
    }
}

#[test]
fn the_text_and_the_game_follow_an_edited_file() {
    let home = Home::new();
    assert_eq!(
        home.run("rules --export mine --json", "").last()["written"].as_array().unwrap().len(),
        dice_rules::FILES.len()
    );
    home.write(
        "mine/magic13.toml",
        home.read("mine/magic13.toml").replace("goal = 50", "goal = 13"),
    );
    assert_eq!(home.run("rules --export mine --json", "").last()["written"], json!([]));

    assert!(home.run("rules magic13 --rules-dir mine", "").out.contains("total of 13 wins"));
    let run = home.run("play magic13 --rules-dir mine --rolls 1,1,3", "2;2;stop;1;stop");
    assert!(run.out.contains("House rule: goal = 13 (usually 50), from mine"), "{run}");
    assert!(run.out.ends_with("Player 1 wins!\n"), "{run}");
}

#[cfg(unix)]
#[test]
fn each_file_comes_from_the_first_place_that_has_it() {
    use crate::support::{BINARY, Run};
    let home = Home::new();
    let users = home.run("rules --export --json", "").last()["folder"].as_str().unwrap().to_owned();
    let places = ["flag", "variable", &users, "bin/rules"];
    for (goal, place) in (1..).zip(places) {
        home.write(&format!("{place}/magic13.toml"), format!("goal = {goal}"));
    }
    home.write(&format!("{users}/magic13.txt"), "Mine: {goal}");
    // Another process copies it: a file that this one had open for writing might not run yet.
    assert!(home.command("cp", "").arg(BINARY).arg("bin").status().unwrap().success());

    let text = || {
        let mut command =
            home.command(home.path("bin/dice"), "rules magic13 --json --rules-dir flag");
        Run::of(command.env("DICE_RULES_DIR", "variable"), "").last()["text"].clone()
    };
    for (goal, place) in (1..).zip(places) {
        assert_eq!(text(), format!("Mine: {goal}"));
        std::fs::remove_file(home.path(&format!("{place}/magic13.toml"))).unwrap();
    }
    assert_eq!(text(), "Mine: 50");
}

/// Text as each kind of editor saves it.
fn variants(text: &str) -> [(&'static str, Vec<u8>); 7] {
    let crlf = text.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf}").encode_utf16().flat_map(bytes).collect()
    };
    [
        ("UTF-8 with a BOM", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&crlf).0.into()),
        ("CRLF", crlf.clone().into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no final newline", text.trim_end().into()),
    ]
}

#[test]
fn every_file_reads_the_same_however_it_was_saved() {
    for (name, bytes) in dice_rules::FILES {
        let (home, game) = (Home::new(), name.rsplit(['.', '/']).nth(1).unwrap());
        // Changed, so that falling back on the built-in file would show.
        let text = str::from_utf8(bytes)
            .unwrap()
            .replace("= 5", "= 4")
            .replace("= 3", "= 2")
            .replace("= 1000", "= 900")
            .replace("[rules]\nones", "[rules]\ncalza = true\nones")
            .replace("others\"\n", "anyone\"\n")
            + "# Zoë’s €\n";
        let read = |contents: &[u8]| {
            home.write(&format!("r/{name}"), contents);
            home.run(&format!("rules {game} --rules-dir r --json"), "").last()
        };
        let clean = read(text.as_bytes());
        assert_ne!(clean, dice(&format!("rules {game} --json"), "").last(), "{name}");
        for (kind, contents) in variants(&text) {
            assert_eq!(read(&contents), clean, "{name} as {kind}");
        }
    }
}

#[test]
fn evident_spellings_of_words_and_switches_are_taken() {
    let home = Home::new();
    home.write("r/liars-dice.toml", "Dice-Per-Player = \"3\"\nraise = \"Quantity or face\"");
    let changes = house_rules(&home, "liars-dice --rules-dir r --set wild=SIXES");
    let values: Vec<_> =
        changes.as_array().unwrap().iter().map(|change| &change["value"]).collect();
    assert_eq!(values, ["3", "quantity-or-face", "sixes"]);
    let switches = house_rules(&home, "dudo --set calza=yes --set palifico=Off");
    assert_eq!([&switches[0]["value"], &switches[1]["value"]], ["true", "false"]);
}

#[test]
fn a_file_saved_by_notepad_with_txt_added_is_not_passed_over() {
    let home = Home::new();
    home.write("r/lcr.toml.txt", "chips = 9");
    assert_eq!(house_rules(&home, "lcr --rules-dir r")[0]["value"], "9");
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_cause() {
    let huge = vec![b'#'; (1 << 20) + 1];
    for (file, contents, cause) in [
        (
            "farkle.toml",
            &b"\ngoal = 10,000"[..],
            "line 2: \"goal = 10,000\" can't be read; write goal = 10000",
        ),
        ("farkle.toml", b"[score]\nstraight = 1,000", "write straight = 1000"),
        ("liars-dice.toml", "wild = “ones”".as_bytes(), "write wild = \"ones\""),
        (
            "n-dice.toml",
            b"min_dice = 3\nmax_dice = 2",
            "line 2: min_dice (3) can't be above max_dice (2)",
        ),
        (
            "n-dice.toml",
            b"max_dice = 4\nmin_dice = 5",
            "line 2: min_dice (5) can't be above max_dice (4)",
        ),
        ("n-dice.toml", b"[bonus]\nrun = 4294967295", "line 2: bonus.run must be from 0 to"),
        ("n-dice.toml", b"[bonus]\nmax_dice = 7", "did you mean max_dice?"),
        ("dudo.toml", b"dice_per_player = 0", "line 1: dice_per_player must be from 1"),
        ("lcr.txt", b"Take {chps}.", "line 1: unknown placeholder"),
        ("lcr.txt", b"T\0a\0k\0e\0", "save it again as UTF-8"),
        ("lcr.toml", &huge, "over 1 MiB"),
    ] {
        let (home, game) = (Home::new(), file.split('.').next().unwrap());
        home.write(&format!("r/{file}"), contents);
        home.run(&format!("play {game} --rules-dir r"), "").assert_failed(2, &[file, cause]);
    }
}

#[test]
fn a_files_mistakes_are_reported_together_in_the_order_of_their_lines() {
    let home = Home::new();
    home.write(
        "r/farkle.toml",
        "opening = lots\ngoal = 0\nmin_bank: 50\n[score]\nfull_house = 250\n",
    );
    let errors = home.run("rules farkle --rules-dir r", "").err.replace('\\', "/");
    let mends = [
        "must be a whole number",
        "from 1 to 1,000,000",
        "write min_bank = 50",
        "the rules are score.one, ",
    ];
    assert_eq!(errors.lines().count(), mends.len(), "{errors}");
    for ((number, line), mend) in (1..).zip(errors.lines()).zip(mends) {
        let place = format!("r/farkle.toml, line {}: ", if number == 4 { 5 } else { number });
        assert!(line.contains(&place) && line.contains(mend), "{errors}");
    }
}

/// A limit on the size of files stands in for the full disk.
#[cfg(unix)]
#[test]
fn an_export_to_a_full_disk_leaves_no_file_to_hide_the_next() {
    let home = Home::new();
    let mut shell = home.command("/bin/sh", "-c");
    shell.arg("trap '' XFSZ; ulimit -f 0; exec \"$0\" rules lcr --export r");
    crate::support::Run::of(shell.arg(crate::support::BINARY), "").assert_failed(1, &["lcr.toml"]);
    assert_eq!(std::fs::read_dir(home.path("r")).unwrap().count(), 0);
    home.write("r/lcr.txt", "");
    let written = &home.run("rules lcr --export r --json", "").last()["written"];
    assert_eq!(written, &json!(["lcr.toml", "lcr.txt"]));
}

#[test]
fn a_setting_that_names_a_game_is_for_that_game_alone() {
    let home = Home::new();
    let read = |game| home.run("--set Farkle.goal=1500", &format!("rules;{game}")).out;
    assert!(read("farkle").contains("banked 1,500") && read("magic13").contains("total of 50"));
    let misspelt = home.run("--set farkle.gaol=1500", "");
    assert!(misspelt.status == 2 && misspelt.err.contains("goal"), "{misspelt}");
}

#[test]
fn one_broken_file_leaves_the_menu_and_the_other_games_working() {
    let home = Home::new();
    home.write("r/magic13.toml", "goal = \x1b[2J");
    home.write("r/n-dice.txt", "\x1b]0;title\x07Roll.");
    let run = home.run("--rules-dir r --dice 3", "magic13;n-dice;rules;end");
    assert!(
        run.status == 0
            && run.err.contains("magic13.toml, line 1")
            && run.out.ends_with("Game over.\n")
    );
    assert!(run.out.contains("Roll.") && !run.to_string().contains(['\x1b', '\x07']));
}

#[test]
fn a_file_is_read_under_any_evident_spelling_of_its_name() {
    for name in ["Liars-Dice.toml", "liars_dice.toml", "Liar's Dice.TOML", "liarsdice.toml.toml"] {
        let home = Home::new();
        home.write(&format!("r/{name}"), "dice_per_player = 2");
        assert_eq!(house_rules(&home, "liars-dice --rules-dir r")[0]["value"], "2", "{name}");
        // A fresh copy under the proper name would hide it.
        let export = home.run("rules liars-dice --export r --json", "").last();
        assert_eq!(export["kept"], json!(["liars-dice.toml"]));
    }
}

#[test]
fn a_file_that_is_passed_over_is_named() {
    for name in ["farkle.toml.txt", "farkel.toml", "farkle (1).toml", "farkle.tml", "ours.toml"] {
        let home = Home::new();
        for file in [name, "farkle.toml~", "lcr.toml", "notes.txt"] {
            home.write(&format!("r/{file}"), "goal = 3000");
        }
        home.write("r/farkle.toml", "goal = 2000");
        for command in ["rules", "play --players 2"] {
            let run = home.run(&format!("{command} farkle --rules-dir r"), "quit");
            run.assert_failed(0, &[&format!("{name} is not read")]);
            assert!(run.err.lines().count() == 1 && run.out.contains("2,000"), "{run}");
        }
    }
}

#[cfg(unix)]
#[test]
fn an_untouched_file_that_hides_an_edited_one_is_named() {
    let home = Home::new();
    let users = home.run("rules --export --json", "").last()["folder"].as_str().unwrap().to_owned();
    home.run("rules --export fresh", "");
    assert_eq!(home.run("rules lcr --rules-dir fresh", "").err, "");
    home.write(&format!("{users}/lcr.toml"), "chips = 5");
    home.run("rules lcr --rules-dir fresh", "").assert_failed(0, &[&users, "is not read"]);
}

#[cfg(unix)]
#[test]
fn a_link_to_the_program_finds_the_rules_beside_the_program() {
    let home = Home::new();
    home.write("real/rules/lcr.toml", "chips = 7");
    assert!(
        home.command("cp", "").arg(crate::support::BINARY).arg("real").status().unwrap().success()
    );
    std::os::unix::fs::symlink(home.path("real/dice"), home.path("link")).unwrap();
    let run = crate::support::Run::of(&mut home.command(home.path("link"), "rules lcr --json"), "");
    assert_eq!(run.last()["house_rules"][0]["value"], "7");
}

#[test]
fn exporting_to_a_games_name_says_what_else_it_could_mean() {
    dice("rules --export magic13", "").assert_failed(0, &["dice rules magic13 --export"]);
    assert_eq!(dice("rules --export ./magic13", "").err, "");
}

#[test]
fn the_keys_come_with_their_help_and_their_values() {
    let keys = dice("rules liars-dice --set dice_per_player=3 --json", "").last()["keys"].clone();
    let key = |name| keys.as_array().unwrap().iter().find(|key| key["key"] == name).unwrap();
    let dice = key("dice_per_player");
    assert_eq!([&dice["value"], &dice["standard"], &dice["min"]], [3, 5, 1]);
    assert_eq!(key("wild")["options"], json!(["none", "ones", "sixes"]));
    assert_ne!(key("wild")["help"], "");
}

#[test]
fn doubtful_rules_are_warned_of_wherever_they_are_loaded() {
    let home = Home::new();
    home.write("r/dudo.txt", "{if calza=perhaps}Exact!");
    for args in
        ["rules dudo", "odds dudo", "simulate dudo --games 1", "dudo --players 2", "--players 2"]
    {
        let input = if args.starts_with('-') { "dudo;quit" } else { "quit" };
        home.run(&format!("{args} --rules-dir r"), input).assert_failed(0, &["dudo.txt, line 1"]);
    }
}
