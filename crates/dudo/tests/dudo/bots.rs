//! The computer players: their rules of thumb, their strength and their hints.

use dice_core::{Bot, DiceSource, Face, HouseRules, Level, Rulebook, Seat, Setup, Table};
use dice_core::{Simulation, Unattended, conformance};
use dudo::{Dudo, Rules};

/// Ann and then Bob, after `moves`.
fn table(settings: &[&str], rolls: &str, moves: &[&str]) -> Table {
    let house = settings.iter().fold(HouseRules::default(), |house, setting| house.set(setting));
    let rulebook = Rulebook::of::<Dudo>().under(&house).unwrap();
    let dice = DiceSource::Rolls(Face::list(&format!("{rolls} {rolls}")).unwrap());
    let mut table = rulebook.open("Ann,Bob".parse().unwrap(), &[], dice).unwrap();
    for mv in moves {
        table.play(table.turn().unwrap(), mv).unwrap();
    }
    table
}

/// The first event of the move that a casual Bob makes after Ann's `bid`.
fn casual_answer(bobs_dice: &str, bid: &str) -> String {
    let mut table = table(&[], &format!("2 3 4 5 6 {bobs_dice}"), &[bid]);
    table.hand_to_computer(Seat::new(1), Level::Casual).unwrap();
    table.play_computer(&Unattended).unwrap();
    let event = &table.news()[0].data;
    format!(
        "{} {} {}",
        event["event"].as_str().unwrap(),
        event["bid"]["quantity"],
        event["bid"]["face"]
    )
}

#[test]
fn casual_calls_what_is_less_than_even() {
    // Of five unseen dice, two or more count 131 times in 243, and three or more 51 times.
    assert_eq!(casual_answer("1 2 3 3 4", "4 5"), "liar 4 5");
    assert_eq!(casual_answer("1 2 3 3 4", "3 5"), "bid 4 3");
}

#[test]
fn casual_goes_to_ones_when_that_is_likeliest() {
    assert_eq!(casual_answer("1 1 2 3 4", "4 6"), "bid 2 1");
}

/// The share of matches that one player wins at a table of others.
fn share(settings: &str, one: Level, others: Level, seats: usize, games: u64) -> f64 {
    let house = settings.split_whitespace().fold(HouseRules::default(), HouseRules::set);
    let (rulebook, levels) =
        (Rulebook::of::<Dudo>().under(&house), [vec![one], vec![others; seats - 1]]);
    let simulation = Simulation::new(games).seed(1).rotate();
    let results =
        rulebook.unwrap().simulate(&simulation, &Setup::new(seats), &levels.concat(), &Unattended);
    results.unwrap().win_rate(Seat::FIRST).mean
}

#[test]
fn the_expert_learns_to_beat_casual_players() {
    assert!(share("dice_per_player=3", Level::Expert, Level::Casual, 2, 200) > 0.75);
    assert!(share("", Level::Expert, Level::Casual, 4, 40) > 0.5);
}

#[test]
fn skilled_stands_between_casual_and_the_expert_with_calza_too() {
    for settings in ["dice_per_player=2", "dice_per_player=2 calza=true"] {
        assert!(share(settings, Level::Skilled, Level::Casual, 2, 200) > 0.6, "{settings}");
        assert!(share(settings, Level::Expert, Level::Skilled, 2, 2000) > 0.51, "{settings}");
    }
}

#[test]
fn the_players_follow_palifico_and_calza() {
    let mut rules = Rules::default();
    (rules.dice_per_player, rules.calza) = (2, true);
    (rules.calza_by, rules.palifico_face) = (dudo::CalzaBy::Anyone, dudo::PalificoFace::OneDie);
    conformance::check::<Dudo>(&rules, &Setup::new(3));
}

#[test]
fn matches_end_at_large_tables_and_with_large_hands() {
    for (seats, dice) in [(150, 1), (2, 20)] {
        let mut rules = Rules::default();
        (rules.dice_per_player, rules.calza) = (dice, true);
        let bot = |&level| Bot::<Dudo>::of_level(level, &rules, seats, &Unattended).unwrap();
        let bots: Vec<_> = Level::ALL.iter().rev().map(bot).cycle().take(seats).collect();
        let results = Simulation::new(1).run(&rules, &Setup::new(seats), &bots, &Unattended);
        assert_eq!(results.unwrap().games, 1);
    }
}

#[test]
fn a_hint_calls_an_impossible_bid() {
    let hint = table(&[], "2 3 4 5 6 2 2 3 3 4", &["6 6"]).hint(Seat::new(1), &Unattended).unwrap();
    let start = "Call liar: six sixes can't be true, given your dice.";
    assert!(hint.reason.starts_with(start), "{}", hint.reason);
}

#[test]
fn hints_call_exact_under_calza() {
    let rulebook = Rulebook::of::<Dudo>().under(&HouseRules::default().set("calza=true")).unwrap();
    let mut table = rulebook.open("5".parse().unwrap(), &[], DiceSource::Seed(1)).unwrap();
    while let Some(seat) = table.turn() {
        let hint = table.hint(seat, &Unattended).unwrap();
        if hint.reason.starts_with("Call exact:") {
            return assert_eq!(hint.mv.unwrap(), "exact");
        }
        table.play(seat, &hint.mv.unwrap()).unwrap();
    }
    panic!("a whole match went by without a call of exact");
}
