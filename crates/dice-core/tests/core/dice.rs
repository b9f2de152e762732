use dice_core::{DiceSource, Face, Hand, Rng, Seat, Unattended};

use crate::open;

fn faces(dice: DiceSource, count: usize) -> Vec<Face> {
    let mut table = open("2", dice);
    for _ in 0..count {
        table.play(table.turn().unwrap(), "roll").unwrap();
    }
    table.record().rolls().collect()
}

/// The expected faces come from a separate implementation of RFC 8439's ChaCha20, keyed with the
/// seed in little-endian order. The first word of seed 1 is one that must be rejected.
#[test]
fn a_seed_gives_the_same_dice_in_every_release() {
    for (seed, expected) in [
        (0, "432523144264151661631441653236426223126346554314552645232441"),
        (1, "415414464325644661554463112236663513314463433153454551413443"),
        (42, "341215155544551435133615234634642415435421314352236355256566"),
        (u64::MAX, "641366242461524226126442263441363421345342323624355355144244"),
    ] {
        let rolled: String =
            faces(DiceSource::Seed(seed), 60).iter().map(Face::to_string).collect();
        assert_eq!(rolled, expected, "seed {seed}");
    }
}

#[test]
fn random_dice_differ_from_game_to_game() {
    assert_ne!(faces(DiceSource::Random, 40), faces(DiceSource::Random, 40));
}

fn chi_squared(cells: usize, samples: impl Iterator<Item = usize>) -> f64 {
    let mut counts = vec![0.0; cells];
    samples.for_each(|cell| counts[cell] += 1.0);
    let expected = counts.iter().sum::<f64>() / cells as f64;
    counts.iter().map(|count| (count - expected).powi(2) / expected).sum()
}

/// Fair dice pass 66.6, with 35 degrees of freedom, once in a thousand seeds.
#[test]
fn pairs_of_dice_are_fair() {
    let mut rng = Rng::new(5);
    let simulated: Vec<_> = (0..720_000).map(|_| rng.roll()).collect();
    for faces in [simulated, faces(DiceSource::Seed(5), 36_000)] {
        let pairs = faces.chunks(2).map(|pair| pair[0].index() * 6 + pair[1].index());
        assert!(chi_squared(36, pairs) < 66.6);
    }
}

/// Fair hands pass 326, with 251 degrees of freedom, once in a thousand seeds.
#[test]
fn hands_come_as_often_as_they_should() {
    let (mut rng, mut counts) = (Rng::new(5), std::collections::HashMap::new());
    (0..500_000).for_each(|_| *counts.entry(rng.roll_hand(5)).or_insert(0.0) += 1.0);
    let misfit =
        |(hand, chance): (Hand, f64)| (counts[&hand] - chance * 5e5).powi(2) / (chance * 5e5);
    assert!(Hand::all(5).into_iter().map(misfit).sum::<f64>() < 326.0);
    assert!((0..=20).all(|dice| rng.roll_hand(dice).len() == dice));
}

#[test]
fn the_bots_generator_is_uniform() {
    let mut rng = Rng::new(5);
    assert!(chi_squared(36, (0..100_000).map(|_| rng.below(36) as usize)) < 66.6);
    assert!(chi_squared(36, (0..100_000).map(|_| (rng.fraction() * 36.0) as usize)) < 66.6);
    assert_eq!(rng.below(0), 0);
}

#[test]
fn all_hands_are_listed_once_with_their_chance() {
    let hands = Hand::all(5);
    assert_eq!(hands.len(), 252);
    assert!((hands.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
    let full_house = Hand::EMPTY.with(Face::TWO, 3).with(Face::SIX, 2);
    let (_, chance) = hands.iter().find(|(hand, _)| *hand == full_house).unwrap();
    assert!((chance * 7776.0 - 10.0).abs() < 1e-9);
}

#[test]
fn a_hand_holds_its_limit_and_gives_up_only_what_it_has() {
    let full = Hand::EMPTY.with(Face::SIX, Hand::LIMIT);
    assert_eq!((full.counts(), full.sum()), ([0, 0, 0, 0, 0, 1000], 6000));
    assert_eq!(full.without(full.with(Face::ONE, 1)), None);
    assert_eq!(full.without(Hand::EMPTY.with(Face::SIX, 1)).map(Hand::len), Some(999));
    assert!(full.without(full).is_some_and(Hand::is_empty) && !full.is_empty());
    assert_eq!(format!("{:?}", Hand::EMPTY.with(Face::TWO, 2)), "Hand(2 2)");
}

#[test]
fn faces_are_read_as_people_write_them() {
    for spelling in ["6", "6s", "6's", "six", "sixes"] {
        assert_eq!(spelling.parse(), Ok(Face::SIX));
    }
    for nonsense in ["0", "7", "-1", "", "s", "sevens", "262"] {
        assert!(nonsense.parse::<Face>().is_err(), "{nonsense}");
    }
}

#[test]
fn seats_go_round() {
    let [first, second, third] = [0, 1, 2].map(Seat::new);
    assert_eq!([first.next(3), third.next(3)], [second, first]);
    assert_eq!([first.previous(3), third.previous(3)], [third, second]);
    assert_eq!(second.others(3).collect::<Vec<_>>(), [third, first]);
    assert_eq!(Seat::new(usize::MAX).index(), u32::MAX as usize);
}

/// Step N has ChaCha stream N + 1, as stream 0 is the dice's. The expected moves come from a
/// separate implementation.
#[test]
fn computer_players_draw_on_a_stream_of_their_own_at_each_step() {
    let mut table = open("2", DiceSource::Seed(0));
    let mut advice = String::new();
    for _ in 0..24 {
        table.play(table.turn().unwrap(), "hold").unwrap();
        advice += &table.hint(table.turn().unwrap(), &Unattended).unwrap().mv.unwrap()[..1];
    }
    assert_eq!(advice, "rhhrhrrrhrrrhrhhhhrhhrhr");
}
