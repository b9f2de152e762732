//! Hints, the tutor and habits.

use std::collections::HashMap;

use dice_core::{Audience, DiceSource, Review, Rulebook, Seat, Table, Unattended};
use magic13::Magic13;

use crate::game;

const BOB: Seat = Seat::new(1);

#[test]
fn a_hint_is_a_move_and_its_reason_and_the_details_have_every_figure() {
    let hint = game("", "").table().hint(Seat::FIRST, &Unattended).unwrap();
    assert_eq!(hint.mv.as_deref(), Some("roll 2"));
    assert!(hint.reason.starts_with("Roll two dice: ") && hint.reason.contains("whole game 44.4%"));
    let figures = "Your chance of winning the whole game: 44.4% with two dice; ";
    assert!(hint.details[0].starts_with(figures), "{:?}", hint.details);
}

#[test]
fn giving_up_the_last_chance_is_warned_of_however_small_it_is() {
    // Ann stops on 13, which wins the game unless Bob ties. He is on 12.
    let mut game = game("goal=13", "1 1  6 6  6");
    game.play("roll 2; stop; roll 2");
    let caution = |table: &Table, mv| table.caution(BOB, mv, &Unattended).unwrap();
    for mv in ["stop", "roll 2"] {
        assert!(caution(game.table(), mv).unwrap().starts_with("That gives up your last chance."));
    }
    assert_eq!(caution(game.table(), "roll 1"), None);

    game.play("roll 1");
    let hint = game.table().hint(BOB, &Unattended).unwrap();
    assert_eq!(hint.reason, "Stop: no roll can save the game now.");
    assert_eq!(caution(game.table(), "roll 2"), None);
}

#[test]
fn passing_up_a_sure_win_is_warned_of_and_a_safe_roll_is_not() {
    // Ann stops on 4, so Bob wins on anything from 5 to 21. He is on 12.
    let mut game = game("goal=10", "2 2  6 6");
    game.play("roll 2; stop; roll 2");
    let caution = |mv| game.table().caution(BOB, mv, &Unattended).unwrap();
    assert!(caution("roll 2").unwrap().starts_with("That passes up a sure win."));
    assert_eq!([caution("roll 1"), caution("stop")], [None, None]);
}

/// The costliest habit of a player over some games. `play` turns their points and the expert's move
/// into their own.
fn habit(play: fn(u64, &str) -> &str) -> Option<&'static str> {
    let (rulebook, mut costs) = (Rulebook::of::<Magic13>(), HashMap::<_, f64>::new());
    for seed in 0..10 {
        let players = "Ann,bot:expert".parse().unwrap();
        let mut table = rulebook.open(players, &[], DiceSource::Seed(seed)).unwrap();
        while let Some(seat) = table.turn() {
            if table.play_computer(&Unattended).unwrap().is_none() {
                let hint = table.hint(seat, &Unattended).unwrap();
                assert!(hint.reason.len() <= 150 && hint.reason.matches('%').count() <= 2);
                let points = table.view(seat)["points"].as_u64().unwrap();
                table.play(seat, play(points, &hint.mv.unwrap())).unwrap();
            }
        }
        let review = Review::of(&table, Audience::Everyone, &Unattended).unwrap();
        for habit in &review.players[0].habits {
            *costs.entry(habit.name).or_default() += habit.lost;
        }
    }
    costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, _)| name)
}

#[test]
fn the_coach_names_a_players_one_habit_and_none_for_one_who_follows_the_hints() {
    assert_eq!(habit(|_, best| best), None);
    let early = habit(|points, best| if points >= 8 { "stop" } else { best });
    assert_eq!(early, Some("stops too early"));
    let late = habit(|points, best| if best == "stop" && points < 13 { "roll 1" } else { best });
    assert_eq!(late, Some("stops too late"));
    let two = habit(|_, best| if best == "roll 1" { "roll 2" } else { best });
    assert_eq!(two, Some("rolls two dice too often"));
    let one = habit(|_, best| if best == "roll 2" { "roll 1" } else { best });
    assert_eq!(one, Some("rolls one die too often"));
}
