use std::collections::HashMap;

use dice_core::Schedule;

fn seatings(schedule: &Schedule, first: u64, games: u64) -> Vec<Vec<usize>> {
    let mut seatings = schedule.starting_at(first);
    (0..games).map(|_| seatings.advance().to_vec()).collect()
}

/// Checks that `kinds` different things occur, all equally often.
#[track_caller]
fn assert_even(things: impl Iterator<Item = (usize, usize)>, kinds: usize, case: (usize, usize)) {
    let mut counts = HashMap::new();
    things.for_each(|thing| *counts.entry(thing).or_insert(0) += 1);
    let (least, most) = (counts.values().min(), counts.values().max());
    assert_eq!((counts.len(), least), (kinds, most), "{case:?}");
}

#[test]
fn a_round_is_even_in_seats_and_a_cycle_in_rivals_and_neighbours() {
    let small = (2..=12).flat_map(|players| (2..=players).map(move |seats| (players, seats)));
    for case @ (players, seats) in small.chain([(30, 2), (30, 3), (28, 4), (20, 6)]) {
        let schedule = Schedule::new(players, seats, 5);
        let games = seatings(&schedule, schedule.cycle(), schedule.cycle());
        for round in games.chunks(players) {
            let seated = round.iter().flat_map(|game| game.iter().copied().enumerate());
            assert_even(seated, players * seats, case);
        }
        let pairs = |apart: usize| {
            let pair = move |game: &Vec<usize>, seat| (game[seat], game[(seat + apart) % seats]);
            games.iter().flat_map(move |game| (0..seats).map(move |seat| pair(game, seat)))
        };
        assert_even(pairs(1), players * (players - 1), case);
        assert_even((1..seats).flat_map(pairs), players * (players - 1), case);
    }
}

#[test]
fn every_order_comes_up_about_equally_often() {
    let mut counts = HashMap::new();
    for seating in seatings(&Schedule::new(5, 5, 1), 0, 120 * 200) {
        *counts.entry(seating).or_insert(0) += 1;
    }
    assert!(counts.len() == 120 && counts.values().all(|count| (150..250).contains(count)));
}

#[test]
fn a_games_seating_depends_on_the_seed_and_not_on_where_one_starts() {
    let all = seatings(&Schedule::new(6, 3, 1), 0, 200);
    assert_eq!(seatings(&Schedule::new(6, 3, 1), 77, 123), all[77..]);
    assert_ne!(seatings(&Schedule::new(6, 3, 2), 0, 200), all);
    assert_eq!(seatings(&Schedule::new(1, 1, 1), 0, 2), [[0], [0]]);
}
