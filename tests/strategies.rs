//! `simulate` with outside programs, `--rotate` and `--csv`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::support::{BINARY, Home, Run, checkout, dice, games};

static PLAYER: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("player{}", std::env::consts::EXE_SUFFIX);
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-o"]).arg(&program).arg(checkout("tests/programs/player.rs"));
    assert!(rustc.status().unwrap().success());
    program
});

/// The command for a simulation in which `@` among the players stands for the test's program.
fn command(home: &Home, args: &str, players: &str) -> Command {
    with_players(home, &format!("simulate {args} --json"), players)
}

pub(crate) fn with_players(home: &Home, args: &str, players: &str) -> Command {
    let mut command = home.command(BINARY, &format!("{args} --players"));
    command.arg(players.replace('@', &format!("exec:'{}' ", PLAYER.display())));
    command
}

fn simulate(home: &Home, args: &str, players: &str) -> Run {
    Run::of(&mut command(home, args, players), "")
}

fn received(home: &Home, file: &str) -> Vec<Value> {
    home.read(file).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn rows(home: &Home) -> Vec<Vec<String>> {
    let cells = |row: &str| row.split(',').map(|cell| cell.trim_matches('"').into()).collect();
    home.read("games.csv").lines().skip(1).map(cells).collect()
}

#[test]
fn one_process_plays_many_games_of_every_kind() {
    for game in games() {
        let (home, others) = (Home::new(), if game == "n-dice" { "" } else { ",casual" });
        let run =
            simulate(&home, &format!("{game} --games 4 --rotate"), &format!("@fair 'a,b'{others}"));
        assert!(run.last()["games"] == 4 && !run.err.contains("warning"), "{run}");
        let events = received(&home, "a,b");
        let all = |kind| events.iter().filter(move |event| event["event"] == kind);
        let seats: Vec<_> = all("start").map(|start| &start["seat"]).collect();
        assert_eq!(seats, if game == "n-dice" { [0; 4] } else { [0, 1, 0, 1] });
        let wins = all("game_over")
            .filter(|over| over["winners"].as_array().unwrap().contains(&json!("Program 1")));
        assert_eq!(run.last()["wins"][0], wins.count());
        assert!(all("turn").all(|turn| turn["view"]["seat"] == turn["seat"]));
    }
}

/// Up to its first move, what a program reads must depend on its own die and on nothing else.
#[test]
fn a_program_reads_nothing_that_depends_on_anothers_dice() {
    for game in ["liars-dice", "dudo"] {
        let home = Home::new();
        let args = format!("{game} --set dice_per_player=1 --games 200 --seed 987654321");
        simulate(&home, &args, "@fair first,@fair second").last();
        let (mine, theirs) = (home.read("first"), home.read("second"));
        assert!(!mine.contains("987654321") && !mine.contains(r#""to":"Program 2""#));

        let openings = |text: &str| -> Vec<String> {
            let opening = |game: &str| {
                let turn = game.find(r#"{"event":"turn""#).unwrap();
                game[..turn + game[turn..].find('\n').unwrap()].to_owned()
            };
            text.split(r#"{"event":"start""#).skip(1).map(opening).collect()
        };
        let distinct = |texts: Vec<String>| std::collections::BTreeSet::from_iter(texts).len();
        // Of the 36 deals, the opener can tell apart only their own six.
        assert_eq!(distinct(openings(&mine)), 6, "{game}");
        let both = openings(&mine).into_iter().zip(openings(&theirs)).map(|(a, b)| a + &b);
        assert!(distinct(both.collect()) > 30);
    }
}

#[test]
fn a_program_may_wait_or_cut_in() {
    let home = Home::new();
    for (mode, calls) in [("fair", false), ("cut-in", true)] {
        simulate(&home, "liars-dice --games 1 --seed 1", &format!("casual,casual,@{mode} seen"))
            .last();
        let events = received(&home, "seen");
        let asked = events.iter().position(|event| event["may_wait"] == true).unwrap();
        assert_eq!(events[asked + 1]["seat"] == 2 && events[asked + 1]["event"] == "liar", calls);
    }
}

#[test]
fn a_faulty_program_stops_the_run_and_the_results_so_far_are_kept() {
    for (mode, games, parts) in [
        ("exit", 3, &["Out of ideas.", "exited", "7", r#"{"event":"turn""#][..]),
        ("cheat", 3, &["\"bid 99 9\"", r#"{"event":"turn""#]),
        ("flood", 0, &["\"xxxx"]),
        ("deaf", 0, &["no answer within", r#"{"event":"turn""#]),
    ] {
        let (home, limit) = (Home::new(), if mode == "deaf" { 0.2 } else { 60.0 });
        let args = format!("liars-dice --seed 5 --csv games.csv --move-time {limit}");
        let run = simulate(&home, &args, &format!("@{mode},casual"));
        run.assert_failed(1, parts);
        run.assert_failed(1, &[&format!("{mode} "), &format!("game {}, with seed", games + 1)]);
        let (result, has_rows) = (&run.objects()[0], home.path("games.csv").exists());
        assert!(result["failure"]["player"].as_str().unwrap().contains(mode));
        assert_eq!(
            (&result["games"], if has_rows { rows(&home).len() } else { 0 }),
            (&json!(games), games)
        );
    }
    let home = Home::new();
    simulate(&home, "lcr", "@chatter,casual").assert_failed(1, &["\"roll\" without being asked"]);
    // It is never asked for a move here, so only its input filling up can show the fault.
    simulate(&home, "n-dice --move-time 0.2", "@deaf").assert_failed(1, &["read all its input"]);
    simulate(&home, "lcr", "exec:./nothing,casual")
        .assert_failed(1, &["./nothing can't be started"]);
    simulate(&home, "lcr", "casual,exec:").assert_failed(2, &["needs a command"]);
}

#[cfg(unix)]
#[test]
fn a_second_ctrl_c_ends_the_wait_and_no_child_outlives_the_run() {
    use std::io::{BufRead, BufReader, Read};
    use std::os::unix::process::ExitStatusExt;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    let home = Home::new();
    let mut run = command(&home, "liars-dice --move-time 600", "@parent,casual").spawn().unwrap();
    let mut errors = BufReader::new(run.stderr.take().unwrap());
    (&mut errors).lines().find(|line| line.as_ref().unwrap().starts_with(char::is_numeric));
    let interrupt = |id| kill(Pid::from_raw(id as i32), Signal::SIGINT).unwrap();
    interrupt(run.id());
    (&mut errors).lines().find(|line| line.as_ref().unwrap().starts_with("Waiting for"));
    interrupt(run.id());
    assert_eq!(run.wait().unwrap().signal(), Some(Signal::SIGINT as i32));
    // The program and its child hold this pipe, which so ends only once both are gone.
    let waited = std::time::Instant::now();
    errors.read_to_end(&mut Vec::new()).unwrap();
    assert!(waited.elapsed().as_secs() < 300);
}

#[test]
fn only_simulate_starts_programs() {
    let run = dice("play lcr --json --players exec:nothing,bot:casual", "quit");
    run.assert_failed(2, &["\"exec:nothing\" is a program", "simulation"]);
}

#[test]
fn a_rows_seed_replays_its_game() {
    let home = Home::new();
    simulate(&home, "farkle --games 6 --rotate --csv games.csv", "casual,random,bot:casual").last();
    assert_eq!(rows(&home).len(), 6);
    for row in rows(&home) {
        let players = [4, 6, 8].map(|cell| &row[cell][..]).join(",");
        let over =
            home.run(&format!("play farkle --json --seed {} --players {players}", row[1]), "");
        assert_eq!(
            over.last()["scores"].to_string(),
            format!("[{},{},{}]", row[5], row[7], row[9])
        );
    }

    simulate(&home, "dudo --games 3 --csv games.csv", "casual,@fair all").last();
    simulate(&home, &format!("dudo --games 1 --seed {}", rows(&home)[2][1]), "casual,@fair one")
        .last();
    assert!(home.read("one").len() > 1000 && home.read("all").ends_with(&home.read("one")));
}

#[test]
fn identical_players_tie_whoever_else_is_at_the_table() {
    let args = "liars-dice --games 9999 --rotate --seed 1";
    let result = simulate(&Home::new(), args, "casual,casual,casual,casual,random").last();
    let wins = [0, 1, 2, 3].map(|player| result["wins"][player].as_i64().unwrap());
    // A count of about 2,400 in 10,000 has a standard deviation of 43.
    let mean = wins.iter().sum::<i64>() / 4;
    assert!(result["games"] == 10_000 && wins.iter().all(|it| (it - mean).abs() < 130), "{result}");
}

#[test]
fn a_player_who_is_no_level_and_no_program_is_refused_with_the_mend() {
    for (players, mend) in [
        ("exprt,casual", "Did you mean expert?"),
        ("python3 bot.py,casual", "write \"exec:python3 bot.py\""),
        ("Ann,Bob", "as in Ann=casual"),
    ] {
        simulate(&Home::new(), "lcr", players).assert_failed(2, &[mend]);
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let home = Home::new();
    let run = simulate(&home, "lcr --games 1 --csv games.csv", "Random,+1\"1\"=casual");
    assert_eq!(run.last()["levels"], json!(["random", "casual"]));
    assert!(home.read("games.csv").contains(r#","'+1""1""","#));
}

#[test]
fn rows_replace_only_the_untouched_rows_of_an_earlier_run() {
    let home = Home::new();
    let run = |players| simulate(&home, "lcr --games 2 --csv games.csv", players);
    run("casual,casual,casual").last();
    run("casual,casual").last();
    let earlier = home.read("games.csv");
    assert_eq!(earlier.lines().count(), 3);
    run("exec:./mistyped,casual").assert_failed(1, &["can't be started"]);
    assert_eq!(home.read("games.csv"), earlier);

    let edits = [
        earlier.replace('\n', ",note\n"),
        earlier.trim_end().to_owned() + ",note",
        earlier + "Total",
    ];
    for work in edits.into_iter().chain(["print('liar')".into()]) {
        home.write("games.csv", &work);
        run("casual,casual").assert_failed(2, &["games.csv holds something else"]);
        assert_eq!(home.read("games.csv"), work);
    }
}

#[test]
fn output_that_nobody_asked_for_fails_the_run_however_late_it_comes() {
    let run = simulate(&Home::new(), "lcr --games 2", "@echo,casual");
    run.assert_failed(1, &["\"roll\" without being asked"]);
    assert!(run.objects()[0]["failure"]["cause"].is_string());
}

#[test]
fn a_program_may_take_its_time_to_exit_and_finds_no_seed_meanwhile() {
    let home = Home::new();
    let args = "lcr --games 300 --seed 987654321 --csv games.csv --move-time 30";
    let run = simulate(&home, args, "@pry seen,casual");
    assert!(run.last()["failure"].is_null() && run.err.contains("Waiting for"), "{run}");
    let seen = home.read("seen");
    assert!(seen.ends_with("saved\n") && !seen.contains("987654321"));
    assert_eq!(rows(&home)[0][1], "987654321");
}
