use dice_core::{Audience, DiceSource, Face, Level, PlayError, Record, Rulebook, Seat};
use dice_core::{SetupError, Unattended};

use crate::pig::Pig;
use crate::{open, run_until};

fn rolls(faces: &str) -> DiceSource {
    DiceSource::Rolls(Face::list(faces).unwrap())
}

#[test]
fn a_move_is_read_whatever_its_case_and_spacing_or_as_a_number() {
    let mut table = open("2", rolls("2,3,4"));
    for typed in ["  ROLL! ", "1", "Roll.", "2"] {
        table.play(Seat::FIRST, &table.by_number(Seat::FIRST, typed).unwrap()).unwrap();
    }
    assert_eq!(table.scores(), [9, 0]);
    assert!(table.record().as_str().contains("move 1 hold"));
}

#[test]
fn a_refused_move_leaves_no_trace() {
    let mut table = open("2", DiceSource::Seed(1));
    let before = table.record().as_str().to_owned();
    for (seat, typed, reason) in [
        (0, "jump", "\"jump\" is not a move."),
        (0, " ", "Type a move."),
        (0, "1", "\"1\" is not a move."),
        (1, "roll", "It is Player 1's turn."),
        (2, "roll", "Nobody sits there."),
    ] {
        assert_eq!(table.play(Seat::new(seat), typed).unwrap_err().to_string(), reason);
    }
    for number in ["0", "3"] {
        let refusal = table.by_number(Seat::FIRST, number).unwrap_err();
        assert_eq!(refusal.to_string(), format!("There is no choice {number}."));
    }
    assert_eq!((table.record().as_str(), table.step()), (&before[..], 1));
}

#[test]
fn running_out_of_rolls_voids_the_move() {
    let mut table = open("2", rolls("6"));
    table.play(Seat::FIRST, "roll").unwrap();
    let scene = table.scene(Audience::Everyone);
    assert_eq!(table.play(Seat::FIRST, "roll"), Err(PlayError::OutOfRolls));
    assert_eq!((table.scene(Audience::Everyone), table.turn()), (scene, Some(Seat::FIRST)));

    assert!(table.supply_rolls(vec![Face::TWO]));
    table.play(Seat::FIRST, "roll").unwrap();
    assert_eq!(table.record().rolls().collect::<Vec<_>>(), [Face::SIX, Face::TWO]);
    assert!(!open("2", DiceSource::Random).supply_rolls(vec![Face::SIX]));
}

#[test]
fn the_computer_moves_only_for_its_own_seats() {
    let mut table = open("Ann,bot:random", DiceSource::Seed(1));
    assert_eq!(table.play_computer(&Unattended), Ok(None));
    table.hand_to_computer(Seat::FIRST, Level::Casual).unwrap();
    assert_eq!(table.play_computer(&Unattended), Ok(Some(Seat::FIRST)));
    assert!(table.hand_to_computer(Seat::new(2), Level::Casual).is_err());
}

#[test]
fn a_hint_is_for_who_may_move_and_leaves_the_dice_alone() {
    let [mut hinted, mut plain] = [1, 1].map(|seed| open("2", DiceSource::Seed(seed)));
    assert!(hinted.hint(Seat::FIRST, &Unattended).unwrap().mv.is_some());
    assert!(hinted.hint(Seat::new(1), &Unattended).is_err());
    hinted.play(Seat::FIRST, "roll").unwrap();
    plain.play(Seat::FIRST, "roll").unwrap();
    assert_eq!(hinted.news(), plain.news());
}

#[test]
fn a_seat_that_isnt_there_sees_and_may_do_nothing() {
    let (table, nobody) = (open("2", DiceSource::Seed(1)), Seat::new(2));
    assert_eq!(table.choices(nobody), []);
    assert_eq!(table.standing(Audience::Everyone, nobody).to_string(), "");
    assert_eq!(table.standing(Audience::Only(nobody), Seat::FIRST).to_string(), "0 points");
}

#[test]
fn there_are_winners_only_at_the_end_and_the_log_stays_short() {
    let mut table = open("bot:random,bot:random", DiceSource::Seed(1));
    assert_eq!(table.winners(), []);
    run_until(&mut table, usize::MAX);
    let [winner] = table.winners()[..] else { panic!("Pig has one winner") };
    assert!(table.scores()[winner.index()] >= 100);
    assert_eq!(table.log().count(), 40);
    assert_eq!(table.log().next_back(), Some(&table.news()[0].line));
}

#[test]
fn a_replay_tells_the_same_news_move_by_move() {
    let mut table = open("bot:random,bot:random", DiceSource::Seed(1));
    let mut news = Vec::new();
    while table.play_computer(&Unattended).unwrap().is_some() {
        news.push(table.news().to_vec());
    }
    let mut replay = dice_core::Replay::of(&table);
    for expected in news {
        assert_eq!((replay.advance(), replay.table().news()), (Ok(true), &expected[..]));
    }
    assert_eq!(replay.advance(), Ok(false));
}

#[test]
fn debug_output_names_the_game_and_tells_no_dice() {
    let table = open("2", DiceSource::Seed(1));
    assert_eq!(format!("{table:?}"), r#"Table { rulebook: Rulebook("pig"), step: 1, .. }"#);
}

#[test]
fn news_is_the_same_whether_or_not_earlier_news_was_read() {
    let [mut read, mut unread] =
        [1, 1].map(|seed| open("bot:random,bot:random", DiceSource::Seed(seed)));
    let mut lines = Vec::new();
    for _ in 0..90 {
        read.play_computer(&Unattended).unwrap();
        lines.extend(read.news().iter().map(|report| report.line.clone()));
    }
    run_until(&mut unread, 91);
    assert_eq!((unread.news(), unread.latest()), (read.news(), &lines[89..]));
    assert_eq!(unread.whole_log(), lines);
}

#[test]
fn a_game_that_gives_no_data_gives_programs_its_scene() {
    assert_eq!(
        open("2", DiceSource::Seed(1)).view(Seat::new(1)).to_string(),
        r#"{"heading":"First to 100","dice":[],"notes":["At stake: 0"],"seat":1,"scores":[0,0]}"#
    );
}

#[test]
fn a_table_too_large_to_record_is_refused_as_that() {
    let dice = DiceSource::Rolls(vec![Face::SIX; Record::LIMIT / 2]);
    let opened = Rulebook::of::<Pig>().open("2".parse().unwrap(), &[], dice);
    assert_eq!(opened.unwrap_err(), SetupError::TooLong);
}
