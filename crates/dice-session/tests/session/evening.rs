use dice_core::{Audience, DiceSource, Seat};
use dice_session::{Command, Opener, Saving, Session, Waiting};
use liars_dice::LiarsDice;
use magic13::Magic13;

use crate::{advance, play, rolls, start};

#[test]
fn the_opening_passes_on_and_the_tally_follows_the_players() {
    // With these rolls whoever opens wins.
    let mut session = start::<Magic13>("Ann,Bob", "goal=1", rolls("6 2"));
    for expected in ["Ann 1, Bob 0", "Ann 1, Bob 1", "Ann 2, Bob 1"] {
        play(&mut session, "roll 1; stop; roll 1; stop");
        assert_eq!(session.tally().to_string(), expected);
        session = Session::start(session.rematch().opened_by(Opener::Next), Saving::Off).unwrap();
        assert_eq!(session.take_notices(), ["The given rolls start again from the first."]);
    }
}

#[test]
fn a_rematch_takes_the_next_seed_and_the_same_answers() {
    let mut plan = crate::plan::<n_dice::NDice>("1", "", DiceSource::Seed(7));
    plan.answers.insert("dice".into(), 6);
    let first = Session::start(plan, Saving::Off).unwrap();
    let second = Session::start(first.rematch(), Saving::Off).unwrap();
    let record = second.table().record();
    assert_eq!((record.dice(), record.rolls().count()), (&DiceSource::Seed(8), 6));
}

#[test]
fn a_random_opener_may_be_anyone() {
    let shifts: std::collections::BTreeSet<_> = (0..500).map(|_| Opener::Random.shift(3)).collect();
    assert_eq!(Vec::from_iter(shifts), [0, 1, 2]);
}

#[test]
fn the_computers_win_in_a_persons_seat_is_not_theirs() {
    let mut session = start::<Magic13>("Ann,Bob", "goal=1", rolls("1 6 6"));
    play(&mut session, "roll 1; stop");
    session.hand_to_computer(Seat::new(1)).unwrap();
    advance(&mut session);
    assert_eq!(session.tally().to_string(), "Ann 0, Bob 0");
    let verdict = session.table().verdict(Audience::Everyone);
    assert_eq!(verdict.as_deref(), Some("Bob (played by the computer) wins!"));
}

#[test]
fn any_person_may_cut_in_however_far_round_the_table() {
    let players = format!("Ann,{}Bob", "bot:random,".repeat(15));
    let mut session = start::<LiarsDice>(&players, "", DiceSource::Seed(1));
    assert_eq!(session.may_cut_in().count(), 0);
    play(&mut session, "bid 1 2");
    assert_eq!(session.may_cut_in().collect::<Vec<_>>(), [Seat::new(16)]);
}

#[test]
fn only_a_game_of_pure_luck_plays_itself_out() {
    assert!(start::<Magic13>("2", "", DiceSource::Seed(1)).play_out(true).is_err());
    let mut session = start::<lcr::Lcr>("3", "", DiceSource::Seed(1));
    session.play_out(true).unwrap();
    advance(&mut session);
    assert_eq!((session.waiting(), session.table().winners().len()), (Waiting::Nobody, 1));
}

#[test]
fn a_line_may_name_its_player_but_not_move_for_the_computer() {
    let players = "Ann,Bob,bot:casual".parse().unwrap();
    let read = |asked, typed| Command::addressed(&players, Seat::new(asked), typed);
    assert_eq!(read(0, " bob : Liar "), Ok((Seat::new(1), Command::Move("Liar".into()))));
    assert_eq!(read(2, "QUIT"), Ok((Seat::new(2), Command::Quit)));
    assert!(read(0, "Casual: look").is_err() && read(0, "Cy: liar").is_err());
}
