//! What play can't reach.

use super::*;

#[test]
fn the_game_is_over_even_if_both_totals_are_at_the_goal() {
    for totals in [[50, 50], [50, 57], [57, 50]] {
        let game = Magic13 { totals, ..Magic13::fresh(Rules::default()) };
        assert_eq!(game.turn(), None);
        assert_eq!([game.score(Seat::new(0)), game.score(Seat::new(1))], totals);
    }
}
