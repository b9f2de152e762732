//! The expert for two, as a player meets it.

use dice_core::Unattended;
use dice_core::{Audience, DiceSource, Face, Grade, HouseRules, Review, Rulebook, Seat, Table};
use dudo::Dudo;

fn table(dice_each: u32, players: &str, dice: DiceSource) -> Table {
    let house = HouseRules::default().set(&format!("dice_per_player={dice_each}"));
    Rulebook::of::<Dudo>().under(&house).unwrap().open(players.parse().unwrap(), &[], dice).unwrap()
}

/// Ann and Bob with one die each, after `moves`.
fn last_round(rolls: &str, moves: &[&str]) -> Table {
    let mut table = table(1, "Ann,Bob", DiceSource::Rolls(Face::list(rolls).unwrap()));
    for mv in moves {
        table.play(table.turn().unwrap(), mv).unwrap();
    }
    table
}

#[test]
fn the_openers_hands_are_worth_the_value_of_the_game() {
    let best = |die| {
        let hint = last_round(&format!("{die} 2"), &[]).hint(Seat::FIRST, &Unattended).unwrap();
        hint.options[0].win_chance.unwrap()
    };
    let mean = (1..=6).map(best).sum::<f64>() / 6.0;
    assert!((mean - 17.0 / 36.0).abs() < 0.002, "{mean}");
}

#[test]
fn a_hint_gives_the_face_the_mix_and_the_chances() {
    let rolls = DiceSource::Rolls(Face::list("2 3 4 5 5 2 3 4 6 6").unwrap());
    let hint = table(5, "Ann,Bob", rolls).hint(Seat::FIRST, &Unattended).unwrap();
    assert!(hint.reason.starts_with("Bid ") && hint.reason.len() <= 160, "{}", hint.reason);
    assert!(
        hint.details[0].starts_with("Your chance of winning the whole game"),
        "{:?}",
        hint.details
    );
    let shares: f64 = hint.options.iter().filter_map(|option| option.share).sum();
    assert!((shares - 1.0).abs() < 1e-9, "{shares}");
}

#[test]
fn calling_a_bid_that_ones_own_die_proves_is_named() {
    let table = last_round("2 5", &["one five", "liar"]);
    let review = Review::of(&table, Audience::Everyone, &Unattended).unwrap();
    let call = &review.moves[1];
    assert_eq!((call.worth, call.is_exact, call.grade), (0.0, false, Some(Grade::Blunder)));
    assert!(call.sentence.as_ref().unwrap().contains("own dice made the bid true"));
}

#[test]
fn the_expert_never_calls_what_its_dice_prove_and_always_what_they_disprove() {
    // Bids on five ones and more are beyond the plan at this table, or at its edge.
    for (bobs, bid, calls) in [("1 1 1 1 1", "5 1", false), ("2 3 4 5 5", "7 6", true)] {
        let rolls = Face::list(&format!("2 2 3 3 4 {bobs} 2 2 2 2 2 2 2 2 2")).unwrap();
        let mut table = table(5, "Ann,Bob", DiceSource::Rolls(rolls));
        for mv in ["1 2", "1 3", bid] {
            table.play(table.turn().unwrap(), mv).unwrap();
        }
        let hint = table.hint(Seat::new(1), &Unattended).unwrap();
        assert_eq!(hint.mv.unwrap() == "liar", calls, "{}", hint.reason);
    }
}

#[test]
fn a_hint_says_when_the_rival_has_proved_plain() {
    let mut table = table(5, "bot:expert,bot:casual", DiceSource::Seed(1));
    let mut hints = Vec::new();
    while let Some(seat) = table.turn() {
        if seat == Seat::FIRST {
            hints.push(table.hint(seat, &Unattended).unwrap().details.concat());
        }
        table.play_computer(&Unattended).unwrap();
    }
    let leans =
        |hint: &String| hint.ends_with("Your rival has been going by their own dice alone.");
    assert!(!leans(&hints[0]) && hints.iter().any(leans), "{hints:#?}");
}
