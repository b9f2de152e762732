use dice_core::{HouseRules, Rulebook};

use crate::pig::Pig;

/// The filled text, or the message.
fn under(house: HouseRules) -> String {
    let rulebook = Rulebook::of::<Pig>().under(&house);
    rulebook.map_or_else(|error| error.to_string(), |rulebook| rulebook.text().to_owned())
}

fn goal_from(toml: &str) -> String {
    under(HouseRules::default().toml("pig.toml", toml).text("pig.txt", "{goal}"))
}

#[test]
fn an_evident_meaning_is_taken() {
    for toml in [
        "goal = 2000",
        "GOAL = 2_000",
        "goal = \"2,000\"",
        "goal='2000'\r\n",
        "goal=0x7d0",
        r#"goal = "\u0032000""#,
        "goal =\u{a0}2000",
    ] {
        assert_eq!(goal_from(toml), "2,000", "{toml}");
    }
    assert_eq!(goal_from("# nothing here"), "100");
}

#[test]
fn a_slip_gets_file_line_key_and_mend() {
    for (line, problem) in [
        ("gaol = 30", r#"there is no rule "gaol"; did you mean goal?"#),
        ("colour = 30", r#"there is no rule "colour"; the rules are goal"#),
        ("goal = 2,000", r#""goal = 2,000" can't be read; write goal = 2000"#),
        ("goal = “30” # short", r#""goal = “30”" can't be read; write goal = 30"#),
        ("goal: 30", r#""goal: 30" can't be read; write goal = 30"#),
        ("goal = 2.000", r#"goal must be a whole number from 1 to 10,000, not "2.000"; try 100"#),
        ("goal = \"2,5\"", r#"goal must be a whole number from 1 to 10,000, not "2,5"; try 100"#),
        ("goal = -5", r#"goal must be a whole number from 1 to 10,000, not "-5"; try 100"#),
        ("goal = 9999999999", r#"goal is too large at "9999999999"; try 100"#),
        (
            "goal = \"as many as 9\"",
            r#"goal must be a whole number from 1 to 10,000, not "as many as 9"; try 100"#,
        ),
        ("goal = 0", "goal must be from 1 to 10,000, not 0"),
        ("goal = 10001", "goal must be from 1 to 10,000, not 10,001"),
    ] {
        assert_eq!(
            goal_from(&format!("# Pig\r\n\r\n{line}\n")),
            format!("pig.toml, line 3: {problem}")
        );
    }
}

#[test]
fn a_key_in_the_wrong_section_or_set_twice_is_refused() {
    assert!(
        goal_from("[extra]\ngoal = 5").ends_with(r#"no rule "extra.goal"; did you mean goal?"#)
    );
    assert_eq!(goal_from("goal = 5\ngoal = 6"), "pig.toml, line 2: goal is set twice; keep one");
    assert!(goal_from("goal = 5\nGoal = 6").contains("goal is also set on line"));
    assert!(goal_from("[oops").starts_with(r#"pig.toml, line 1: "[oops" can't be read"#));
}

#[test]
fn a_message_is_short_and_printable_whatever_the_file_holds() {
    let huge = "x".repeat(100_000);
    for toml in
        [format!("goal = {huge}"), format!("{huge} = 1"), "\x1b[2J".into(), "[".repeat(9999)]
    {
        let message = goal_from(&toml);
        assert!(message.starts_with("pig.toml, line 1: ") && message.len() < 250, "{message}");
        assert!(!message.contains('\x1b'));
    }
}

#[test]
fn a_setting_beats_the_file_and_each_change_names_its_source() {
    let changes = |house: &HouseRules| {
        let changes = Rulebook::of::<Pig>().under(house).unwrap().changes();
        changes.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let file = HouseRules::default().toml("pig.toml", "goal = 30");
    assert_eq!(changes(&file), ["goal = 30 (usually 100), from pig.toml"]);
    assert_eq!(changes(&file.clone().set("goal=20")), ["goal = 20 (usually 100), from --set"]);
    assert_eq!(changes(&file.set("goal=100")), [""; 0]);
}

#[test]
fn a_setting_gets_the_same_checks_as_a_file() {
    let set = |setting| under(HouseRules::default().set(setting));
    assert_eq!(set("goal=0"), "--set: goal must be from 1 to 10,000, not 0");
    assert_eq!(set("goal"), r#"--set: "goal" needs the form KEY=VALUE, as in goal=30"#);
}

#[test]
fn the_text_follows_the_rules_in_force() {
    let text = "To {goal} {{sic}}.\n{if goal=30}Short.\n{if goal!=30}Long.\n\x1b[31mRed\tend";
    let house = HouseRules::default().text("pig.txt", text);
    assert_eq!(under(house.clone()), "To 100 {sic}.\nLong.\n?[31mRed  end");
    assert_eq!(under(house.set("goal=30")), "To 30 {sic}.\nShort.\n?[31mRed  end");
}

#[test]
fn a_condition_reads_its_value_as_a_setting_does_and_warns_of_one_that_cant_be() {
    let filled = |condition: &str| {
        let text = format!("Pig\n{{if {condition}}}yes");
        let house = HouseRules::default().text("pig.txt", &text).set("goal=2000");
        let rulebook = Rulebook::of::<Pig>().under(&house).unwrap();
        (rulebook.text().ends_with("yes"), rulebook.warnings().concat())
    };
    for condition in ["goal=2,000", "goal = \"2000\"", "GOAL=2_000", "goal != 30"] {
        assert_eq!(filled(condition), (true, String::new()), "{condition}");
    }
    for (condition, holds, cause) in [
        ("goal=lots", false, "a whole number"),
        ("goal=0", false, "from 1 to 10,000"),
        ("goal!=0", true, "from 1 to 10,000"),
    ] {
        let (held, warning) = filled(condition);
        assert!(warning.starts_with("pig.txt, line 2: ") && warning.contains(cause), "{warning}");
        assert_eq!(held, holds);
    }
}

#[test]
fn a_stated_rule_gives_its_help_range_and_phrase_and_can_be_amended() {
    let rulebook = Rulebook::of::<Pig>().amended(&[("goal", "2,000")]).unwrap();
    assert_eq!(
        serde_json::to_string(&rulebook.keys()).unwrap(),
        r#"[{"key":"goal","value":2000,"standard":100,"help":"The total that wins.","min":1,"max":10000}]"#
    );
    assert_eq!(rulebook.keys()[0].allowed(), "1 to 10,000");
    assert_eq!(rulebook.changes()[0].phrase, "First to 2,000");
    assert_eq!(rulebook.standard().changes(), []);
    let refused = rulebook.amended(&[("goal", "0")]).unwrap_err();
    assert_eq!(refused.to_string(), "goal must be from 1 to 10,000, not 0");
}

#[test]
fn a_bad_placeholder_is_refused_even_in_a_line_that_is_left_out() {
    let text = |line: &str| under(HouseRules::default().text("pig.txt", &format!("Pig\n{line}")));
    assert!(text("{if goal=1}{gaol}").starts_with("pig.txt, line 2: unknown placeholder"));
    assert!(
        under(HouseRules::default().text("pig.txt", " \n")).contains("line 1: the file is empty")
    );
    assert!(text("{goal").starts_with("pig.txt, line 2: a { is never closed"));
    assert!(text("{if goal}").ends_with("a condition reads {if KEY=VALUE}"));
}
