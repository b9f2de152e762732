//! The statistics of a contest, and what its guests' faults do.

use dice_contest::{Answer, Fault, Format, Guest, Halt, Outcome, Played, Series, Standings};
use dice_core::{Level, Player, Rulebook, Seat, Table, Unattended};
use liars_dice::LiarsDice;

/// Bids once or calls, and fails in every game whose number is a multiple of `fails_every`.
struct Plain {
    fails_every: u32,
    games: u32,
}

impl Guest for Plain {
    fn begin(&mut self, _: &Table, _: Seat) -> Result<(), Halt> {
        self.games += 1;
        let is_sound = !self.games.is_multiple_of(self.fails_every);
        is_sound.then_some(()).ok_or(Halt::Fault(Fault::default()))
    }

    fn hear(&mut self, _: &Table, _: Seat) {}

    fn play(&mut self, table: &mut Table, seat: Seat) -> Result<Answer, Halt> {
        table.play(seat, "liar").or_else(|_| table.play(seat, "1 2")).unwrap();
        Ok(Answer::Moved)
    }

    fn end(&mut self, _: &Table, _: &Played) {}
}

/// A contest between so many random players, and then a guest for each of `fails_every`.
fn contest(
    (bots, fails_every): (usize, &[u32]),
    seats: usize,
    games: u64,
    (seed, threads): (u64, usize),
) -> (Standings, Outcome) {
    let mut players = vec![Player::computer(Level::Random); bots];
    players.extend((0..fails_every.len()).map(|it| Player::human(&format!("G{it}")).unwrap()));
    let mut guests: Vec<_> =
        fails_every.iter().map(|&it| Plain { fails_every: it, games: 0 }).collect();
    let mut guests: Vec<_> = guests.iter_mut().map(|it| it as &mut dyn Guest).collect();
    let rulebook = &Rulebook::of::<LiarsDice>().amended(&[("dice_per_player", "1")]).unwrap();
    let (format, mut standings) = (Format::Contest { seats }, Standings::new(players.len()));
    let series = Series { rulebook, answers: &[], players: &players, format, games, seed, threads };
    let outcome = series.play(&mut guests, &Unattended, &|_, _| {}, &mut |it| standings.add(it));
    outcome.held().for_each(|played| standings.add(&played));
    (standings, outcome)
}

#[test]
fn among_equals_the_intervals_cover_the_truth_and_few_leads_are_called_clear() {
    let check = |seats: usize| {
        let rankings =
            (0..120).flat_map(|seed| contest((5, &[]), seats, 120, (seed, 1)).0.ranking());
        let (rankings, truth) = (Vec::from_iter(rankings), 1.0 / seats as f64);
        let covering =
            rankings.iter().filter(|it| (it.win_rate.low..=it.win_rate.high).contains(&truth));
        // Of 600 intervals 570 should, give or take 5. Seats that are shared out evenly add a few.
        assert!((555..=592).contains(&covering.count()), "{seats} seats");
        assert!(rankings.iter().filter(|it| it.places != (1..=5)).count() <= 36, "{seats} seats");
    };
    std::thread::scope(|threads| {
        threads.spawn(|| check(2));
        check(3);
    });
}

#[test]
fn all_meet_equally_often_and_the_threads_change_nothing() {
    let [one, two] = [1, 2].map(|threads| contest((3, &[7, 9, 1000]), 3, 100, (5, threads)).0);
    assert_eq!(one.ranking(), two.ranking());
    let meetings =
        (0..6).flat_map(|a| (0..a).map(move |b| (a, b))).map(|(a, b)| one.pair(a, b).games);
    assert_eq!(Vec::from_iter(meetings), [one.games() / 5; 15]);
}

#[test]
fn a_fault_forfeits_one_game() {
    let (standings, outcome) = contest((2, &[10]), 2, 300, (1, 2));
    let guest = &outcome.conduct[2];
    assert_eq!((standings.games(), guest.forfeits, guest.is_withdrawn), (300, 20, false));
}

#[test]
fn one_that_keeps_failing_is_withdrawn_and_the_rest_still_meet_equally() {
    let (standings, outcome) = contest((3, &[1]), 2, 120, (1, 2));
    assert!(outcome.conduct[3].is_withdrawn && outcome.stop.is_none());
    assert_eq!(standings.ranking().len(), 3);
    assert_eq!([(0, 1), (0, 2), (1, 2)].map(|(a, b)| standings.pair(a, b).games), [40; 3]);
}
