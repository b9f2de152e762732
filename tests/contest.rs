//! `dice contest`, with programs that behave and programs that don't.

use serde_json::{Value, json};

use crate::strategies::with_players;
use crate::support::{BINARY, Home, Run, dice};

fn contest(home: &Home, args: &str, players: &str) -> Run {
    Run::of(&mut with_players(home, &format!("contest {args}"), players), "")
}

fn entrant<'a>(result: &'a Value, name: &str) -> &'a Value {
    result["ranking"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn the_report_ranks_the_entrants_and_says_what_is_too_close() {
    let run = dice("contest liars-dice --players casual,random,Ann=casual --seed 1", "");
    let (start, rest) = run.out.split_once(" in ").unwrap();
    insta::assert_snapshot!(format!("{start}{}", rest.split_once(" s").unwrap().1));
}

#[test]
fn a_fault_costs_one_game_and_comes_with_a_command_that_plays_it_again() {
    let home = Home::new();
    let args = "liars-dice --games 120 --seed 3 --json --csv games.csv --set dice_per_player=2";
    let players = "Sound=@fair,Crash=@exit,Cheat=@cheat,Gone=exec:./nothing,casual";
    let result = contest(&home, args, players).last();
    let of = |name, key: &str| entrant(&result, name)[key].clone();
    assert_eq!([of("Sound", "forfeits"), of("Crash", "withdrawn")], [json!(0), json!(false)]);
    assert!(
        of("Crash", "forfeits").as_u64() > Some(1) && of("Cheat", "forfeits").as_u64() > Some(1)
    );
    assert_eq!([of("Gone", "withdrawn"), of("Gone", "games")], [json!(true), json!(0)]);
    assert_eq!(of("Sound", "games"), of("Crash", "games"));
    assert_eq!(result["pairs"].as_array().unwrap().len(), 6);
    assert_eq!(json!(home.read("games.csv").lines().count() - 1), result["games"]);

    let again = contest(&home, &format!("{args} --threads 1"), players).last();
    assert_eq!(again["ranking"], result["ranking"]);

    let command = of("Gone", "first_forfeit")["command"].as_str().unwrap().to_owned();
    let words = shell_words::split(&command).unwrap();
    assert!(command.contains("--set dice_per_player=2"), "{command}");
    Run::of(home.command(BINARY, "").args(&words[1..]), "").assert_failed(1, &["can't be started"]);
}

#[test]
fn a_contest_that_cant_be_held_is_refused() {
    for (args, cause) in [
        ("n-dice --players casual,random", "played alone"),
        ("dudo", "Name the entrants"),
        ("dudo --players casual,random --seats 3", "need 3 to 100 entrants"),
        ("dudo --players 101", "and not 101"),
        ("magic13 --players 3 --seats 3", "Magic13"),
        ("dudo --players A=casual,a=random", "Two entrants are called"),
        ("dudo --players 2 --move-time 3", "--move-time has no effect"),
    ] {
        dice(&format!("contest {args}"), "").assert_failed(2, &[cause]);
    }
}
