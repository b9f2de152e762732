use dice_core::{DiceSource, Face, HouseRules, Level, Record, RecordError, Rng, Rulebook};
use dice_core::{Seat, Table};

use crate::pig::Pig;
use crate::{open, run_until};

fn resume(text: &[u8]) -> Result<(Table, bool), RecordError> {
    let (record, torn) = Record::read(text)?;
    Ok((Rulebook::of::<Pig>().resume(record)?, torn))
}

fn saved(steps: usize) -> String {
    let mut table = open("bot:random,bot:random", DiceSource::Seed(9));
    run_until(&mut table, steps);
    table.record().as_str().to_owned()
}

/// Gives edited lines the checksums that they need to get past the first check.
fn reseal(text: &str) -> String {
    let (mut hasher, mut lines) = (crc32fast::Hasher::new(), text.lines());
    let first = format!("{}\n", lines.next().unwrap_or_default());
    lines.fold(first, |sealed, line| {
        let line = line.rsplit_once("  #").map_or(line, |(line, _)| line);
        hasher.update(line.as_bytes());
        format!("{sealed}{line}  #{:08x}\n", hasher.clone().finalize())
    })
}

#[test]
fn a_seeded_game_that_is_resumed_goes_on_as_if_it_had_not_stopped() {
    let mut whole = open("bot:random,bot:random", DiceSource::Seed(9));
    let mut stops = Vec::new();
    for steps in [1, 2, 24, 100] {
        run_until(&mut whole, steps);
        stops.push(whole.record().as_str().to_owned());
    }
    run_until(&mut whole, usize::MAX);
    for stop in stops {
        let (mut table, torn) = resume(stop.as_bytes()).unwrap();
        run_until(&mut table, usize::MAX);
        assert_eq!((table.record().as_str(), torn), (whole.record().as_str(), false));
    }
}

#[test]
fn a_record_brings_its_own_rules_players_and_remaining_rolls() {
    let short = Rulebook::of::<Pig>().under(&HouseRules::default().set("goal=5")).unwrap();
    let dice = DiceSource::Rolls(Face::list("2,4").unwrap());
    let mut table = short.open("A | B  #c,Bob".parse().unwrap(), &[], dice).unwrap();
    table.play(Seat::FIRST, "roll").unwrap();
    table.hand_to_computer(Seat::new(1), Level::Expert).unwrap();

    let (mut resumed, _) = resume(table.record().as_str().as_bytes()).unwrap();
    assert_eq!(resumed.players(), table.players());
    assert_eq!(resumed.players().humans(), 1);
    assert_eq!(resumed.rulebook().changes()[0].source, "the saved game");
    resumed.play(Seat::FIRST, "roll").unwrap();
    resumed.play(Seat::FIRST, "hold").unwrap();
    assert_eq!((resumed.turn(), resumed.scores()), (None, vec![6, 0]));
}

#[test]
fn a_record_cut_anywhere_resumes_from_its_last_whole_move() {
    let (start, text) = (saved(1).len(), saved(12));
    for cut in start..=text.len() {
        let ends_a_line = text[..cut].ends_with('\n') || text[cut..].starts_with('\n');
        let moves = text[start..text.len().min(cut + 1)].matches('\n').count();
        let (table, torn) = resume(&text.as_bytes()[..cut]).unwrap();
        assert_eq!((table.step(), torn), (1 + moves, !ends_a_line), "cut at {cut}");
    }
}

#[test]
fn an_editors_line_endings_and_mark_do_no_harm() {
    let text = saved(12);
    let (table, torn) =
        resume(format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")).as_bytes()).unwrap();
    assert_eq!((table.record().as_str(), torn), (&text[..], false));
}

#[test]
fn a_changed_line_is_named() {
    let text = saved(12);
    for index in 1..text.lines().count() {
        let edit = |(at, line)| format!("{}{line}\n", if at == index { "x" } else { "" });
        let edited: String = text.lines().enumerate().map(edit).collect();
        let error = resume(edited.as_bytes()).unwrap_err();
        assert_eq!(error.line, index + 1);
        assert!(error.cause.contains("damaged or edited"));
    }
}

#[test]
fn blank_lines_count_in_the_number_of_a_line_at_fault() {
    let text = saved(3);
    for (edited, line) in [
        (text.replace("goal = 100", "goal = 101"), 5),
        (reseal(&text.replace("goal = 100", "goal = 0")), 5),
        (reseal(&text.replace("game pig", "game hog")), 2),
        (reseal(&text.replace("seed 9", "seed x")), 4),
        (reseal(&format!("{text}move 3 roll | 3\n")), 11),
        (reseal(&format!("{text}nonsense\n")), 11),
    ] {
        let double_spaced = edited.replace('\n', "\n\n");
        assert_eq!(resume(double_spaced.as_bytes()).unwrap_err().line, 2 * line - 1, "{edited}");
    }
}

#[test]
fn a_record_keeps_to_version_1_until_it_has_a_newer_kind_of_line() {
    let mut table = open("2", DiceSource::Seed(1));
    table.play(Seat::FIRST, "hold").unwrap();
    table.hand_to_computer(Seat::new(1), Level::Casual).unwrap();
    assert!(table.record().as_str().starts_with("dice record 1\n"));
    table.undo().unwrap();
    table.hand_back(Seat::new(1)).unwrap();
    assert!(table.record().as_str().starts_with("dice record 2\n"));

    let (resumed, _) = resume(table.record().as_str().as_bytes()).unwrap();
    assert_eq!(resumed.record().as_str(), table.record().as_str());
    assert_eq!((resumed.turn(), resumed.players().humans()), (Some(Seat::FIRST), 2));
    assert_eq!(resumed.step(), table.step());
    assert!(resume(reseal(&(saved(1) + "undo\n")).as_bytes()).is_err());
    assert!(open("bot:skilled,Bob", DiceSource::Random).record().as_str().contains("record 2"));
}

#[test]
fn rolls_that_were_given_on_resuming_are_there_at_the_next() {
    let mut table = open("2", DiceSource::Rolls(Face::list("2 2").unwrap()));
    table.play(Seat::FIRST, "roll").unwrap();
    assert!(table.supply_rolls(Face::list("3 4 5").unwrap()));
    for _ in 0..3 {
        table = resume(table.record().as_str().as_bytes()).unwrap().0;
        table.play(Seat::FIRST, "roll").unwrap();
    }
    assert_eq!(table.record().rolls().collect::<Vec<_>>(), Face::list("2 3 4 5").unwrap());
}

#[test]
fn a_save_of_two_names_that_differ_only_in_their_accents_still_opens() {
    let text = open("Zo\u{eb},Bob", DiceSource::Seed(1)).record().as_str().to_owned();
    let open_with = |name| resume(reseal(&text.replace("Bob", name)).as_bytes()).unwrap().0;
    assert_eq!(open_with("Zoe\u{308}").players().count(), 2);
    assert_eq!(open_with("Chloe\u{308}").players().name(Seat::new(1)), "Chlo\u{eb}");
}

#[test]
fn a_record_that_breaks_the_rules_is_refused_at_its_line() {
    let text = saved(1);
    for (edited, expected) in [
        (
            text.replace("record 1", "record 4"),
            "line 1: this game was saved in format 4 by a newer",
        ),
        (text.replace("record 1", "record 0"), "line 1: this is no saved game"),
        (text.replace("game pig", "game hog"), "line 2: this is not a game of Pig"),
        (text.replace("seed 9", "seed x"), "line 4: this \"dice\" can't be read"),
        (text.replace("goal = 100", "goal = 0"), "line 5: goal must be from 1"),
        (text.replace("start  #", "stop  #"), "line 8: this should be the \"start\" line"),
        (text.clone() + "move 2 roll | 3\n", "line 9: this move isn't legal"),
        (text.clone() + "move 3 roll | 3\n", "line 9: this move isn't legal: Nobody sits there"),
        (text.clone() + "move 1 roll\n", "line 9: this rolls 1 dice, but 0"),
        (text.clone() + "move 1 roll | 3 3\n", "line 9: this rolls 1 dice, but 2"),
        (text.clone() + "computer 3 expert\n", "line 9: there is no such seat"),
        (text.clone() + "start\n", "line 9: this should be a move"),
    ] {
        let error = resume(reseal(&edited).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

/// Half the mutants get fresh checksums, so that the code behind that check is reached too.
#[test]
fn a_mutated_record_is_read_or_refused_and_never_misread() {
    let (text, mut rng) = (saved(20), Rng::new(1));
    let scraps =
        ["0", "9", " ", "|", "\n", "#", "-", "é", "\x1b", "99999999999999999999", "\u{feff}"];
    for round in 0..6000 {
        let mut bytes = text.clone().into_bytes();
        for _ in 0..=rng.below(3) {
            let at = rng.below(bytes.len() as u32) as usize;
            let end = bytes.len().min(at + rng.below(30) as usize);
            match rng.below(4) {
                0 => bytes[at] = rng.below(256) as u8,
                1 => drop(bytes.drain(at..end)),
                2 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
                _ => drop(bytes.splice(at..=at, scraps[round % scraps.len()].bytes())),
            }
        }
        let is_resealed = round % 2 == 0;
        if is_resealed {
            bytes = reseal(&String::from_utf8_lossy(&bytes)).into_bytes();
        }
        match resume(&bytes) {
            Ok((table, _)) => assert!(is_resealed || text.starts_with(table.record().as_str())),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
}

#[test]
fn a_resumed_game_rolls_the_faces_that_were_left_and_then_by_chance() {
    let roll_and_resume = |mut table: Table| {
        table.play(table.turn().unwrap(), "roll").unwrap();
        resume(table.record().as_str().as_bytes()).unwrap().0
    };
    let given = Face::list("2 3 4 5 6 6 5 4 3 2").unwrap();
    let table = open("2", DiceSource::Rolls(given.clone()));
    let table = (0..11).fold(table, |table, _| roll_and_resume(table));
    assert_eq!(table.record().rolls().take(10).collect::<Vec<_>>(), given);
    assert_eq!(roll_and_resume(open("2", DiceSource::Random)).record().dice(), &DiceSource::Random);
}

#[test]
fn a_resumed_game_has_the_same_log() {
    let mut table = open("2", DiceSource::Seed(1));
    for _ in 0..60 {
        table.play(table.turn().unwrap(), "roll").unwrap();
        let (resumed, _) = resume(table.record().as_str().as_bytes()).unwrap();
        assert!(resumed.log().eq(table.log()), "after {} steps", table.step());
    }
}
