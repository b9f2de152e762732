use dice_core::{Audience, DiceSource, Record, Seat};
use dice_session::{Played, Session, Waiting};
use farkle::Farkle;
use magic13::Magic13;
use n_dice::NDice;

use crate::{advance, attempt, evening, play, start};

fn throw_of(dice: usize) -> Waiting {
    Waiting::Throw { seat: Seat::FIRST, dice }
}

#[test]
fn a_person_gives_the_faces_and_the_computer_rolls_its_own() {
    let mut session = start::<Magic13>("Ann,bot:casual", "", DiceSource::Real);
    assert_eq!(attempt(&mut session, "roll 2"), Ok(Played::NeedsThrow));
    for wrong in ["", "5", "5 3 1", "5 7", "5 x", "50"] {
        assert!(session.throw(wrong).is_err(), "{wrong}");
        assert_eq!((session.waiting(), session.table().step()), (throw_of(2), 1));
    }
    play(&mut session, "53; roll 1; six; stop");
    advance(&mut session);
    let rolls: Vec<_> = session.table().record().rolls().map(|face| face.pips()).collect();
    assert_eq!((&rolls[..3], rolls.len() > 3), (&[5, 3, 6][..], true));
    assert!(session.undo().is_err(), "the computer must not roll again");
}

#[test]
fn a_mistyped_throw_and_a_move_that_waits_for_one_are_taken_back() {
    let mut session = start::<Magic13>("2", "", DiceSource::Real);
    play(&mut session, "roll 2; 1 1");
    session.undo().unwrap();
    play(&mut session, "roll 2");
    session.undo().unwrap();
    assert_eq!(session.waiting(), Waiting::Person(Seat::FIRST));
    assert_eq!(session.table().record().rolls().count(), 0);
}

#[test]
fn an_opening_throw_is_asked_for_and_can_be_taken_back_and_resumed() {
    let mut session = start::<NDice>("1", "", DiceSource::Real);
    assert!(attempt(&mut session, "roll").is_err());
    assert!(session.undo().is_err());
    play(&mut session, "3 3 3 3");
    assert_eq!(session.table().scores(), [72]);
    session.undo().unwrap();
    assert_eq!((session.waiting(), session.table().scores()), (throw_of(4), vec![0]));

    let resume = |session: &Session| {
        let (record, _) = Record::read(session.table().record().as_str().as_bytes()).unwrap();
        session.table().rulebook().resume(record).unwrap()
    };
    assert_eq!(resume(&session).throw_due(), Some((Seat::FIRST, 4)));
    play(&mut session, "3,4,5,6");
    assert_eq!(resume(&session).scores(), [38]);
}

#[test]
fn secret_dice_cant_be_real_and_real_dice_cant_be_played_out() {
    let error = evening::<dudo::Dudo>("2", "", DiceSource::Real).start(&dice_store::System);
    assert!(error.unwrap_err().to_string().starts_with("Dudo has secret dice"));
    assert!(start::<lcr::Lcr>("2", "", DiceSource::Real).play_out(true).is_err());
}

#[test]
fn lettered_dice_are_typed_by_their_letters_or_their_pips() {
    for typed in ["L C .", "lc.", ".,c,L", "4 5 2"] {
        let mut session = start::<lcr::Lcr>("3", "", DiceSource::Real);
        play(&mut session, "roll");
        assert!(session.throw("l c x").unwrap_err().to_string().ends_with(". . . L C R"));
        session.throw(typed).unwrap();
        assert_eq!(session.table().scores(), [1, 4, 3], "{typed}");
    }
}

#[test]
fn faces_typed_in_place_of_a_roll_are_its_throw() {
    let mut session = start::<Farkle>("2", "", DiceSource::Real);
    assert!(attempt(&mut session, "1 5 5").is_err());
    assert_eq!(session.table().by_number(Seat::FIRST, "155233").unwrap(), "155233");
    assert_eq!(attempt(&mut session, "155233"), Ok(Played::Made));
    play(&mut session, "keep 1; 1 2 3 4 4");
    assert_eq!(session.table().record().rolls().count(), 11);

    let mut session = start::<Magic13>("2", "", DiceSource::Real);
    assert!(attempt(&mut session, "5").is_err(), "a lone digit is too like a choice's number");
    assert_eq!(attempt(&mut session, "5 3"), Ok(Played::Made));
    assert!(attempt(&mut start::<Farkle>("2", "", DiceSource::Seed(1)), "155233").is_err());
}

#[test]
fn what_was_kept_shows_while_the_rest_are_thrown_and_one_undo_takes_all_back() {
    let [mut both, mut kept] = [(); 2].map(|()| start::<Farkle>("2", "", DiceSource::Real));
    let scene = |session: &Session| session.table().scene(Audience::Everyone);
    play(&mut kept, "222534");
    let rolled = scene(&kept);
    play(&mut kept, "keep 2 2 2 5");
    play(&mut both, "222534; keep 2 2 2 5 roll");
    assert_eq!((both.waiting(), scene(&both)), (throw_of(2), scene(&kept)));
    play(&mut both, "1 3");
    both.undo().unwrap();
    assert_eq!(scene(&both), rolled);
}
