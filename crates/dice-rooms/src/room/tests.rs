use std::time::{Duration, UNIX_EPOCH};

use dice_core::{DiceSource, Face, Level, Player, Rulebook, Seat, Unattended};
use dice_session::Evening;
use dice_store::System;

use super::{Device, Play, Seating};

/// Ann and Cat against the computer, after their moves. Each has one die, and every die is a two.
fn after(rulebook: Rulebook, moves: &[(usize, &str)]) -> (Play, [Device; 2]) {
    let [ann, cat] = [1, 2].map(Device::new);
    let rulebook = rulebook.amended(&[("dice_per_player", "1")]).unwrap();
    let mut seating = Seating::new(Evening::new(rulebook), ann);
    seating.add_person("Ann", ann, 3).unwrap();
    seating.add_person("Cat", cat, 3).unwrap();
    seating.add(Player::computer(Level::Casual), None, 3).unwrap();
    seating.evening.set_dice(DiceSource::Rolls(vec![Face::TWO; 9]), 0);
    let mut session = seating.evening.start(&System).unwrap();
    seating.follow(session.table());
    for &(seat, mv) in moves {
        session.play(Seat::new(seat), mv, &Unattended).unwrap();
    }
    (Play::new(session, &seating, UNIX_EPOCH), [ann, cat])
}

fn seconds(play: &Play) -> Option<u64> {
    play.pause(Duration::from_secs(1)).map(|pause| pause.as_secs())
}

#[test]
fn the_computer_waits_longer_when_a_person_may_undo() {
    let (dudo, bids) = (Rulebook::of::<dudo::Dudo>, [(0, "1 2"), (1, "2 2")]);
    assert_eq!(seconds(&after(dudo(), &[]).0), None);
    assert_eq!(seconds(&after(dudo(), &bids).0), Some(3));
}

#[test]
fn the_computer_waits_for_a_reveal_to_be_seen_but_not_by_a_player_who_is_out() {
    let (mut play, [ann, _]) = after(Rulebook::of::<dudo::Dudo>(), &[(0, "1 2"), (1, "liar")]);
    assert_eq!(seconds(&play), Some(10));
    play.at_reveal.remove(&ann);
    assert_eq!(seconds(&play), Some(4));
}
