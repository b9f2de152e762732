//! What a strategy is told.

use dice_core::{Audience, Face, Game, Hand, Host, Seat, Setup};
use dudo::{Dudo, Rules};

/// Rolls only twos.
struct Twos;

impl<E> Host<E> for Twos {
    fn roll(&mut self) -> Face {
        Face::TWO
    }

    fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}
}

#[test]
fn a_view_has_the_rules_its_own_dice_and_whether_exact_may_be_called() {
    let mut rules = Rules::default();
    (rules.dice_per_player, rules.calza) = (3, true);
    let (mut game, second) = (Dudo::new(&rules, &Setup::new(2)).unwrap(), Seat::new(1));
    game.start(&mut Twos);
    assert!(!game.view(Audience::Only(Seat::FIRST)).may_call_exact());
    game.apply(Seat::FIRST, "2 5".parse().unwrap(), &mut Twos).unwrap();

    let view = game.view(Audience::Only(second));
    assert!(view.rules().calza && view.may_call_exact());
    assert_eq!((view.seat(), view.hand()), (Some(second), Hand::EMPTY.with(Face::TWO, 3)));
    let watcher = game.view(Audience::Everyone);
    assert_eq!((watcher.seat(), watcher.hand()), (None, Hand::EMPTY));
}
