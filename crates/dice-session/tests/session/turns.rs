use dice_core::{DiceSource, Seat};
use dice_session::{Command, Waiting};
use liars_dice::LiarsDice;
use magic13::Magic13;

use crate::{advance, play, start};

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
