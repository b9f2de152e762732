//! The computer players: their rules of thumb, their strength, their cache and their hints.

use std::collections::HashMap;
use std::sync::Mutex;

use dice_core::{Bot, Bots, DiceSource, Face, Interrupted, Level, Results, Rulebook, Seat, Setup};
use dice_core::{Simulation, Table, Unattended, Workshop, conformance};
use liars_dice::{Challenge, LiarsDice, Raise, Rules, Wild};

fn with_dice(dice: u32) -> Rules {
    let mut rules = Rules::default();
    rules.dice_per_player = dice;
    rules
}

/// A standard game, after the first seat's `bid`.
fn after_bid(rulebook: &Rulebook, players: &str, rolls: &str, bid: &str) -> Table {
    let dice = DiceSource::Rolls(Face::list(rolls).unwrap());
    let mut table = rulebook.open(players.parse().unwrap(), &[], dice).unwrap();
    table.play(Seat::FIRST, bid).unwrap();
    table
}

/// The seat and the move of the next computer player.
fn next_move(mut table: Table) -> (usize, String) {
    let seat = table.play_computer(&Unattended).unwrap().unwrap();
    let event = &table.news()[0].data;
    let bid = format!("bid {} {}", event["bid"]["quantity"], event["bid"]["face"]);
    (seat.index(), if event["event"] == "bid" { bid } else { "liar".into() })
}

fn simulate(rules: &Rules, bots: &[Bot<LiarsDice>], games: u64) -> Results {
    Simulation::new(games).seed(1).run(rules, &Setup::new(bots.len()), bots, &Unattended).unwrap()
}

#[test]
fn casual_calls_what_is_less_than_even_and_otherwise_makes_the_likeliest_raise() {
    let rulebook = Rulebook::of::<LiarsDice>();
    let answer =
        |bid| next_move(after_bid(&rulebook, "Ann,bot:casual", "1 2 3 4 5 2 4 4 4 6", bid));
    // Five unseen dice show one or more of a face 60% of the time, and two or more 20%.
    assert_eq!(answer("3 2").1, "liar");
    assert_eq!(answer("2 2").1, "bid 3 4");
    assert_eq!(answer("4 4").1, "bid 5 4");
    assert_eq!(answer("1 5").1, "bid 3 4", "the highest of the certain bids");
}

#[test]
fn casual_and_expert_call_out_of_turn() {
    for level in ["casual", "expert"] {
        let (players, rolls) =
            (format!("Ann,bot:casual,bot:{level}"), "1 2 3 4 5 6 6 6 6 6 1 1 2 2 3");
        let answer = |bid| next_move(after_bid(&Rulebook::of::<LiarsDice>(), &players, rolls, bid));
        assert_eq!(answer("5 6"), (2, "liar".into()));
        assert_eq!(answer("2 1").0, 1);
    }
}

#[test]
fn the_solved_expert_answers_strange_openings_sensibly() {
    let rulebook = Rulebook::of::<LiarsDice>();
    for (hand, _) in dice_core::Hand::all(5) {
        for quantity in 1..=10_u32 {
            let (rolls, bid) = (format!("1 1 1 1 1 {hand}"), format!("{quantity} 4"));
            let (_, answer) = next_move(after_bid(&rulebook, "Ann,bot:expert", &rolls, &bid));
            match quantity.saturating_sub(hand.count(Face::FOUR)) {
                0 => assert_ne!(answer, "liar", "{bid} against {hand}"),
                5.. => assert_eq!(answer, "liar", "{bid} against {hand}"),
                _ => {}
            }
        }
    }
}

#[test]
fn two_solved_experts_win_as_often_as_the_value_says() {
    let expert = LiarsDice::expert(&with_dice(2), 2, &Unattended).unwrap();
    let wins = simulate(&with_dice(2), &[expert.clone(), expert], 40_000).win_rate(Seat::FIRST);
    assert!((wins.mean - (1.0 + 4.0 / 27.0) / 2.0).abs() < 0.01, "{wins:?}");
}

#[test]
fn the_expert_wins_well_over_its_quarter_among_casual_players() {
    let rules = Rules::default();
    let wins = |seat: Seat| {
        let mut bots = vec![LiarsDice::casual(&rules); 4];
        bots[seat.index()] = LiarsDice::expert(&rules, 4, &Unattended).unwrap();
        simulate(&rules, &bots, 250).wins(seat)
    };
    assert!(Seat::all(4).map(wins).sum::<u64>() > 350);
}

#[test]
fn skilled_beats_casual_and_loses_to_the_expert() {
    let rules = Rules::default();
    let bot = |level| Bot::of_level(level, &rules, 2, &Unattended).unwrap();
    let wins = |other: Bot<_>| {
        let first = simulate(&rules, &[bot(Level::Skilled), other.clone()], 600).wins(Seat::FIRST);
        first + simulate(&rules, &[other, bot(Level::Skilled)], 600).wins(Seat::new(1))
    };
    assert!(wins(bot(Level::Casual)) > 720);
    assert!(wins(bot(Level::Expert)) < 580);
}

#[test]
fn a_game_that_takes_long_to_prove_is_not_solved_for_play() {
    let shelf = Shelf { forbids_work: true, ..Shelf::default() };
    assert!(LiarsDice::expert(&with_dice(7), 2, &shelf).is_ok());
    assert!(LiarsDice::expert(&with_dice(3), 2, &shelf).is_err(), "a small one is");
}

#[test]
fn the_players_follow_house_rules() {
    for (seats, dice) in [(2, 1), (2, 3), (3, 2)] {
        let mut rules = with_dice(dice);
        (rules.raise, rules.wild) = (Raise::QuantityOrFace, Wild::Sixes);
        rules.challenge = Challenge::Next;
        conformance::check::<LiarsDice>(&rules, &Setup::new(seats));
    }
}

#[test]
fn games_end_at_huge_tables_and_with_huge_hands() {
    for (seats, dice) in [(1000, 5), (2, 100), (26, 5)] {
        for &level in Level::ALL {
            let bot = Bot::of_level(level, &with_dice(dice), seats, &Unattended).unwrap();
            assert_eq!(simulate(&with_dice(dice), &vec![bot; seats], 3).games, 3);
        }
    }
}

/// A cache in memory, which can forbid solving.
#[derive(Default)]
struct Shelf {
    kept: Mutex<HashMap<String, Vec<u8>>>,
    forbids_work: bool,
}

impl Workshop for Shelf {
    fn progress(&self, _: f64) -> Result<(), Interrupted> {
        if self.forbids_work { Err(Interrupted) } else { Ok(()) }
    }

    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.kept.lock().unwrap().get(name).cloned()
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        self.kept.lock().unwrap().insert(name.into(), bytes.into());
    }
}

#[test]
fn a_cached_expert_plays_like_a_fresh_one() {
    let (rules, mut shelf) = (with_dice(3), Shelf::default());
    let fresh = LiarsDice::expert(&rules, 2, &shelf).unwrap();
    shelf.forbids_work = true;
    let cached = LiarsDice::expert(&rules, 2, &shelf).unwrap();
    let wins = |bot: Bot<_>| simulate(&rules, &[bot.clone(), bot], 5000).wins(Seat::FIRST);
    assert_eq!(wins(cached), wins(fresh));
    assert!(LiarsDice::expert(&with_dice(2), 2, &shelf).is_err(), "other rules need solving");
}

#[test]
fn a_prepared_expert_keeps_nobody_waiting() {
    let (rulebook, mut shelf) = (Rulebook::of::<LiarsDice>(), Shelf::default());
    rulebook.prepare_level(Level::Expert, 2, &Unattended).unwrap();
    shelf.forbids_work = true;
    let table = after_bid(&rulebook, "Ann,Bob", "1 2 3 4 5  1 2 3 4 5", "1 5");
    assert!(table.hint(Seat::new(1), &shelf).is_ok());
}

#[test]
fn a_damaged_cache_is_rebuilt_byte_for_byte() {
    let (rules, shelf) = (with_dice(3), Shelf::default());
    LiarsDice::expert(&rules, 2, &shelf).unwrap();
    let whole = shelf.kept.lock().unwrap().clone();
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes.truncate(100), |bytes| bytes.fill(0), |bytes| bytes[4..8].fill(255)];
    for damage in damages {
        shelf.kept.lock().unwrap().values_mut().for_each(damage);
        LiarsDice::expert(&rules, 2, &shelf).unwrap();
        assert!(*shelf.kept.lock().unwrap() == whole);
    }
}

#[test]
fn hints_give_the_chance_of_the_bid() {
    let rulebook = Rulebook::of::<LiarsDice>();
    let hint = |bid| {
        let table = after_bid(&rulebook, "3", "1 2 3 4 5 1 2 3 4 5 3 3 4 5 6", bid);
        let hint = table.hint(Seat::new(2), &Unattended).unwrap();
        hint.reason + &hint.details.concat()
    };
    // Of ten unseen dice, one or more show a three 83.8% of the time, and four or more 7.0%.
    assert!(hint("3 3").starts_with("Wait: three threes is true "));
    assert!(hint("6 3").starts_with("Call liar: six threes is true "));
    assert!(hint("3 3").contains("Three threes is true 83.8% of the time, by your dice alone."));
    assert!(hint("6 3").contains("Six threes is true 7.0% of the time, by your dice alone."));
}

#[test]
fn a_hint_follows_a_player_who_has_left_the_solution() {
    let rulebook = Rulebook::of::<LiarsDice>();
    let mut table = after_bid(&rulebook, "2", "1 2 3 4 5 1 2 3 4 5", "7 6");
    table.play(Seat::new(1), "8 1").unwrap();
    assert_eq!(table.hint(Seat::FIRST, &Unattended).unwrap().mv.unwrap(), "liar");
}
