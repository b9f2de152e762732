//! The book against the rules of play.

use dice_bidding::{Action, Bid, ShownMove};
use dice_core::{Face, Seat};

use super::book::{Book, match_chance, round_chance};
use super::style::Style;
use super::table::{History, MOST_DICE, Step};
use crate::view::Public;
use crate::{Rules, View};

/// A round for two before its first bid, for the rules of raising.
fn opening(dice: [u32; 2]) -> Public {
    let mut public = Public::new(Rules::default(), 2);
    (public.held, public.dice, public.turn) = (dice.to_vec(), dice[0] + dice[1], Some(Seat::FIRST));
    public
}

fn tables() -> impl Iterator<Item = [u32; 2]> {
    (1..=MOST_DICE).flat_map(|opener| (1..=MOST_DICE).map(move |other| [opener, other]))
}

/// The best reply to the book by `player`, who recalls every bid and may make any legal one.
struct BestResponse<'a> {
    book: &'a Book,
    rules: View<'a>,
    player: usize,
}

impl BestResponse<'_> {
    fn chance(dice: [u32; 2], player: usize) -> f64 {
        let (book, public) = (Book::of(dice), opening(dice));
        let search = BestResponse { book, rules: View { public: &public, own: None }, player };
        let [own, theirs] = [player, 1 - player].map(|player| {
            Vec::from_iter(book.table.hands[player].iter().map(|hand| f64::from(hand.chance)))
        });
        search.wins(History::default(), &theirs).iter().zip(own).map(|(a, b)| a * b).sum()
    }

    /// For each of the player's hands, the weight of the hands in `theirs` that it beats.
    fn wins(&self, history: History, theirs: &[f64]) -> Vec<f64> {
        let table = &self.book.table;
        let last = history.last().map(|last| table.bid(last));
        let raises = self.rules.raises_after(last);
        let bids = (0..raises.count()).filter_map(|index| raises.nth(index)).map(Action::Bid);
        let (is_own, page) = (history.mover() == self.player, self.book.page(history));
        let mut wins = vec![0.0_f64; table.hands[self.player].len()];
        for step in bids.map(|bid| table.step(bid)).chain(last.map(|_| Step::CALL)) {
            let share = |hand| if is_own { 1.0 } else { f64::from(page.share(hand, step)) };
            let theirs: Vec<_> = (0..).zip(theirs).map(|(hand, was)| was * share(hand)).collect();
            let outcome = match last {
                _ if theirs.iter().all(|&weight| weight == 0.0) => continue,
                Some(last) if step == Step::CALL => self.showdown(last, is_own, &theirs),
                _ => self.wins(history.then(step), &theirs),
            };
            for (sum, outcome) in wins.iter_mut().zip(outcome) {
                *sum = if is_own { sum.max(outcome) } else { *sum + outcome };
            }
        }
        wins
    }

    fn showdown(&self, bid: Bid, is_caller: bool, theirs: &[f64]) -> Vec<f64> {
        let counts = |player: usize| {
            self.book.table.hands[player].iter().map(|it| bid.count_in(it.hand, self.rules.wild()))
        };
        let beaten = |own| {
            let others = counts(1 - self.player).zip(theirs);
            let beaten = others.filter(|(count, _)| (own + count >= bid.quantity) != is_caller);
            beaten.map(|(_, weight)| weight).sum()
        };
        counts(self.player).map(beaten).collect()
    }
}

#[test]
fn with_three_dice_or_fewer_no_reply_gains_on_the_book() {
    for dice in [[1, 1], [1, 2], [2, 1]] {
        // The true value lies between these, so neither side is further than the gap from its best.
        let (least, most) = (1.0 - BestResponse::chance(dice, 1), BestResponse::chance(dice, 0));
        println!("{dice:?}: the opener wins from {least:.5} to {most:.5}");
        assert!(least <= most + 1e-6 && most - least < 0.002, "{dice:?}: {least} to {most}");
        assert!((round_chance(dice) - least).abs() < 0.002);
    }
}

#[test]
fn the_values_are_those_that_other_methods_give() {
    // By a linear program, and by CFR with full recall between exact best responses.
    assert!((round_chance([1, 1]) - 17.0 / 36.0).abs() < 0.0001);
    assert!((0.5165..0.5188).contains(&round_chance([2, 2])));
}

#[test]
fn a_match_follows_from_its_rounds() {
    // With two dice against one, a win ends it, and after a loss the same player opens again.
    let (first, second) = (round_chance([2, 1]), round_chance([1, 1]));
    assert!((match_chance([2, 1]) - (first + (1.0 - first) * second)).abs() < 1e-12);
    // With one against two, a loss ends it, and after a win the other opens.
    assert!((match_chance([1, 2]) - round_chance([1, 2]) * (1.0 - second)).abs() < 1e-12);
}

#[test]
fn the_ladder_is_the_rule_of_raising() {
    for dice in tables() {
        let (table, public) = (&Book::of(dice).table, opening(dice));
        let rules = View { public: &public, own: None };
        let lasts = (0..table.ladder.len() as u8).map(|rung| History::default().then(Step(rung)));
        for history in lasts.chain([History::default()]) {
            let legal = rules.raises_after(history.last().map(|last| table.bid(last)));
            assert!(table.raises(history).all(|step| legal.allows(table.bid(step))));
            assert_eq!(table.raises(history).count() as u32, legal.count());
        }
    }
}

#[test]
fn every_hand_has_a_whole_mix_of_legal_moves() {
    let mut rng = dice_core::Rng::new(1);
    for dice in tables().flat_map(|dice| [dice; 20]) {
        let (book, mut history) = (Book::of(dice), History::default());
        loop {
            let (page, raises) = (book.page(history), Vec::from_iter(book.table.raises(history)));
            for hand in 0..book.table.hands[history.mover()].len() {
                let is_legal = |step| raises.contains(&step) || step == Step::CALL && history.0 > 0;
                assert!(page.mix(hand).all(|(step, _)| is_legal(step)), "{dice:?} {history:?}");
                assert_eq!(page.mix(hand).map(|(_, share)| share).sum::<f32>(), 1.0);
            }
            let Some(&next) = raises.get(rng.below(14) as usize) else { break };
            history = history.then(next);
        }
    }
}

#[test]
fn the_book_numbers_hands_and_bids_as_the_game_does() {
    // Were either order different, it would often call an opening that its own dice prove true.
    for dice in tables() {
        let (book, mut called, mut proven) = (Book::of(dice), 0.0, 0.0);
        for opening in book.table.raises(History::default()) {
            let (bid, page) =
                (book.table.bid(opening), book.page(History::default().then(opening)));
            for (hand, holding) in book.table.hands[1].iter().enumerate() {
                if bid.count_in(holding.hand, Some(Face::ONE)) >= bid.quantity {
                    proven += holding.chance;
                    called += holding.chance * page.share(hand, Step::CALL);
                }
            }
        }
        assert!(called < 0.002 * proven, "{dice:?}: {called} of {proven}");
    }
}

/// A round of five dice each in which the first seat opens with `bid`, holding `hand`.
fn round(hand: &str, bid: &str) -> [ShownMove; 2] {
    let shown = |seat, hand: &str, action| ShownMove {
        seat: Seat::new(seat),
        hand: Face::list(hand).unwrap().into_iter().collect(),
        action,
        dice: 10,
        wild: Some(Face::ONE),
    };
    [shown(0, hand, Action::Bid(bid.parse().unwrap())), shown(1, "2 3 4 5 6", Action::Liar)]
}

#[test]
fn leaning_takes_several_moves_to_begin_and_one_to_end() {
    let style =
        |rounds: &[_]| Style::shown_by(Seat::FIRST, <[[ShownMove; 2]]>::as_flattened(rounds));
    let (literal, bluff) = (round("2 2 3 4 5", "two twos"), round("2 2 3 4 5", "three sixes"));
    assert_eq!(style(&[literal]), None);
    let mut rounds = vec![literal; 15];
    assert_eq!(style(&rounds), Some(Style::Literal));
    rounds.push(bluff);
    assert_eq!(style(&rounds), None);
}
