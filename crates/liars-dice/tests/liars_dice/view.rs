//! What a strategy is told, and the arithmetic of bids that it builds on.

use dice_core::{Audience, Face, Game, Hand, Host, Seat, Setup};
use liars_dice::bidding::{Bid, Placed, Raises};
use liars_dice::{LiarsDice, Move, Rules, Wild};

/// Rolls 1, 2, 3 and so on.
struct Counting(usize);

impl<E> Host<E> for Counting {
    fn roll(&mut self) -> Face {
        self.0 += 1;
        Face::ALL[(self.0 - 1) % 6]
    }

    fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}
}

fn bid(text: &str) -> Bid {
    text.parse().unwrap()
}

fn hand(faces: &str) -> Hand {
    Face::list(faces).unwrap().into_iter().collect()
}

#[test]
fn a_view_has_the_rules_the_table_the_bids_and_only_its_own_dice() {
    let mut rules = Rules::default();
    (rules.dice_per_player, rules.wild) = (2, Wild::Sixes);
    let (mut game, host) = (LiarsDice::new(&rules, &Setup::new(3)).unwrap(), &mut Counting(0));
    game.start(host);
    game.apply(Seat::FIRST, Move::Bid(bid("2 5")), host).unwrap();

    let view = game.view(Audience::Only(Seat::new(1)));
    assert_eq!((view.rules().wild, view.seats(), view.dice()), (Wild::Sixes, 3, 6));
    assert_eq!((view.seat(), view.hand()), (Some(Seat::new(1)), hand("3 4")));
    assert_eq!(view.bids(), [Placed { seat: Seat::FIRST, bid: bid("2 5") }]);
    let watcher = game.view(Audience::Everyone);
    assert_eq!((watcher.seat(), watcher.hand()), (None, Hand::EMPTY));
}

#[test]
fn a_wild_die_counts_once_for_every_bid() {
    let dice = hand("1 1 1 5 5 6");
    assert_eq!(bid("1 5").count_in(dice, None), 2);
    assert_eq!(bid("1 5").count_in(dice, Some(Face::ONE)), 5);
    assert_eq!(bid("1 1").count_in(dice, Some(Face::ONE)), 3);
}

#[test]
fn raises_are_counted_and_numbered_face_by_face() {
    let raises = Raises::new(5, |face| match face.pips() {
        2 => Some(3),
        3 => Some(6),
        6 => Some(4),
        _ => None,
    });
    let expected = ["3 2", "4 2", "5 2", "4 6", "5 6"].map(bid);
    assert_eq!(raises.count(), 5);
    assert_eq!((0..).map_while(|index| raises.nth(index)).collect::<Vec<_>>(), expected);
    assert!(expected.into_iter().all(|bid| raises.allows(bid)));
    assert!(!["2 2", "6 2", "6 3", "5 1"].into_iter().any(|text| raises.allows(bid(text))));
}
