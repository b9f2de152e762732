use dice_core::{Audience, DiceSource, PlayError, Seat, Unattended};
use dice_session::Session;
use dudo::Dudo;
use farkle::Farkle;
use liars_dice::LiarsDice;
use magic13::Magic13;

use crate::{attempt, play, rolls, start};

fn refusal(session: &mut Session) -> String {
    let before = session.table().record().as_str().to_owned();
    let reason = session.undo().unwrap_err().to_string();
    assert_eq!(session.table().record().as_str(), before);
    reason
}

#[test]
fn a_bank_and_a_keep_are_taken_back_but_never_the_roll() {
    let mut session = start::<Farkle>("Ann,Bob", "opening=0", rolls("1 5 5 2 3 3  1 2 3"));
    assert_eq!(refusal(&mut session), "There is no move to take back.");
    play(&mut session, "roll");
    let (rolled, mut step) = (session.table().scene(Audience::Everyone), 0);
    play(&mut session, "keep 1; bank");
    for taken_back in ["bank", "keep 1"] {
        step = step.max(session.table().step());
        session.undo().unwrap();
        let table = session.table();
        assert_eq!(
            table.latest()[0].text(table.players()),
            format!("Ann takes back \"{taken_back}\".")
        );
        assert!(table.step() > step, "a page that was drawn before the undo must be stale");
    }
    assert_eq!(
        (session.table().scene(Audience::Everyone), session.table().scores()),
        (rolled, vec![0, 0])
    );
    assert_eq!(refusal(&mut session), "The last move rolled dice, so it can't be taken back.");
    play(&mut session, "keep 1 5 5; roll; keep 1; bank");
    assert_eq!(session.table().scores(), [300, 0]);
}

#[test]
fn a_bid_is_taken_back_but_not_a_call() {
    for mut session in [
        start::<LiarsDice>("Ann,Bob", "", DiceSource::Seed(1)),
        start::<Dudo>("Ann,Bob", "", DiceSource::Seed(1)),
    ] {
        play(&mut session, "bid 9 2");
        assert_eq!(session.table().undoable(), Ok(Seat::FIRST));
        session.undo().unwrap();
        play(&mut session, "bid 1 2; liar");
        assert_eq!(refusal(&mut session), "The last move showed dice, so it can't be taken back.");
    }
}

#[test]
fn it_is_too_late_once_the_computer_has_moved() {
    let mut session = start::<Dudo>("Ann,bot:casual", "", DiceSource::Seed(1));
    play(&mut session, "bid 1 2");
    session.advance(&Unattended).unwrap();
    assert!(refusal(&mut session).contains("the computer's"));
}

#[test]
fn an_undo_changes_no_dice_to_come() {
    let [mut undone, mut plain] =
        [1, 1].map(|seed| start::<Magic13>("2", "", DiceSource::Seed(seed)));
    play(&mut undone, "roll 2; stop");
    undone.undo().unwrap();
    play(&mut undone, "roll 2");
    play(&mut plain, "roll 2; roll 2");
    assert!(undone.table().record().rolls().eq(plain.table().record().rolls()));
}

#[test]
fn a_move_that_runs_out_of_rolls_uses_none_up() {
    let mut session = start::<Magic13>("2", "", rolls("6"));
    assert_eq!(attempt(&mut session, "roll 2"), Err(PlayError::OutOfRolls));
    play(&mut session, "roll 1");
    assert_eq!(session.table().record().rolls().map(|face| face.pips()).sum::<u32>(), 6);
}

#[test]
fn two_moves_on_a_line_are_made_together_or_not_at_all() {
    let mut session = start::<Farkle>("2", "", rolls("1 5 5 2 3 3"));
    play(&mut session, "roll");
    let before =
        (session.table().record().as_str().to_owned(), session.table().scene(Audience::Everyone));
    assert!(attempt(&mut session, "keep 1 5 bank").unwrap_err().to_string().contains("500"));
    assert_eq!(attempt(&mut session, "keep 1 5 roll"), Err(PlayError::OutOfRolls));
    assert_eq!(
        (session.table().record().as_str().to_owned(), session.table().scene(Audience::Everyone)),
        before
    );
}

#[test]
fn two_moves_on_a_line_are_taken_back_together_in_the_saved_game_too() {
    let mut session = start::<Farkle>("Ann,Bob", "opening=0", rolls("1 5 5 2 3 3"));
    play(&mut session, "roll");
    let rolled = session.table().scene(Audience::Everyone);
    play(&mut session, "keep 1 5 bank");
    session.undo().unwrap();
    let table = session.table();
    assert_eq!(table.latest()[0].text(table.players()), "Ann takes back \"keep 1 5 bank\".");
    let (record, _) = dice_core::Record::read(table.record().as_str().as_bytes()).unwrap();
    let resumed = table.rulebook().resume(record).unwrap();
    assert_eq!([table, &resumed].map(|it| it.scene(Audience::Everyone)), [rolled.clone(), rolled]);
}
