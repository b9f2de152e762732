//! What moves are worth at tables of three and more: in hints and in reviews.

use dice_core::conformance::Script;
use dice_core::{Audience, DiceSource, Grade, HouseRules, Review, Rulebook, Seat, Unattended};
use dudo::Dudo;

fn game(settings: &str, rolls: &str, moves: &str) -> Script {
    let mut game = Script::new::<Dudo>("Ann,Bob,Cy", settings, &format!("{rolls} ").repeat(9));
    game.play(moves);
    game
}

#[test]
fn estimates_roughly_come_true_and_find_no_fault_with_the_expert() {
    let settings = ["dice_per_player=2", "calza=true", "calza_by=anyone", "palifico_face=one-die"];
    let house = settings.into_iter().fold(HouseRules::default(), HouseRules::set);
    let rulebook = Rulebook::of::<Dudo>().under(&house).unwrap();
    let (mut surprise, mut moves) = ([0.0; 2], [0.0; 2]);
    for seed in 0..40 {
        let players = "bot:expert,bot:expert,bot:expert".parse().unwrap();
        let mut table = rulebook.open(players, &[], DiceSource::Seed(seed)).unwrap();
        while table.play_computer(&Unattended).unwrap().is_some() {}
        let review = Review::of(&table, Audience::Everyone, &Unattended).unwrap();
        for mv in &review.moves {
            assert!(mv.grade < Some(Grade::Mistake), "{mv:?}");
            let is_favoured = usize::from(mv.worth > 0.4);
            surprise[is_favoured] += review.players[mv.seat.index()].result - mv.worth;
            moves[is_favoured] += 1.0;
        }
    }
    assert!(
        (0..2).all(|side| (surprise[side] / moves[side]).abs() < 0.12),
        "{surprise:?} in {moves:?}"
    );
}

#[test]
fn moves_that_the_players_own_dice_prove_wrong_are_named() {
    for (moves, flaw) in [
        ("2 5; liar", "own dice made the bid true"),
        ("1 5; exact", "own dice were more than the bid"),
        ("6 6; 3 1; liar", "own dice proved the last bid a lie"),
    ] {
        let mut game = game("dice_per_player=2 calza=true", "2 3  1 5  4 4", moves);
        while game.table().turn().is_some() {
            let hint = game.table().hint(game.table().turn().unwrap(), &Unattended).unwrap();
            game.play(&hint.mv.unwrap());
        }
        let review = Review::of(game.table(), Audience::Everyone, &Unattended).unwrap();
        let bobs = &review.moves[1];
        assert!(
            bobs.grade >= Some(Grade::Mistake) && bobs.sentence.as_ref().unwrap().contains(flaw),
            "{bobs:?}"
        );
    }
}

#[test]
fn a_hint_says_why_that_face_and_gives_the_leading_options() {
    let game = game("", "2 3 4 6 6  1 5 5 5 2  2 3 4 4 6", "4 4");
    let hint = game.table().hint(Seat::new(1), &Unattended).unwrap();
    assert!(hint.reason.contains("You hold four that count."), "{}", hint.reason);
    assert!(hint.details[0].starts_with("Your chance of winning the whole game, by an estimate"));
    assert!(hint.options.len() >= 3);
}

#[test]
fn a_certain_loss_is_not_an_estimate() {
    let game = game("dice_per_player=1", "2 5 3", "1 5");
    let options = game.table().hint(Seat::new(1), &Unattended).unwrap().options;
    assert_eq!(options.iter().find(|it| it.mv == "liar").unwrap().win_chance, Some(0.0));
}

#[test]
fn the_expert_calls_exact_out_of_turn_when_that_is_likely_to_regain_a_die() {
    let settings = ["dice_per_player=3", "calza=true", "calza_by=anyone"];
    let house = settings.into_iter().fold(HouseRules::default(), HouseRules::set);
    let rulebook = Rulebook::of::<Dudo>().under(&house).unwrap();
    let cuts_in = |seed| {
        let players = "bot:casual,bot:casual,bot:expert".parse().unwrap();
        let mut table = rulebook.open(players, &[], DiceSource::Seed(seed)).unwrap();
        std::iter::from_fn(|| Some((table.turn()?, table.play_computer(&Unattended).unwrap()?)))
            .any(|(turn, mover)| turn != mover)
    };
    assert!((0..20).any(cuts_in));
}

#[test]
fn a_hint_for_two_never_advises_what_the_tutor_would_warn_of() {
    let house = HouseRules::default().set("dice_per_player=2");
    let rulebook = Rulebook::of::<Dudo>().under(&house).unwrap();
    for seed in 0..60 {
        let players = "Ann,bot:random".parse().unwrap();
        let mut table = rulebook.open(players, &[], DiceSource::Seed(seed)).unwrap();
        while let Some(seat) = table.turn() {
            if table.play_computer(&Unattended).unwrap().is_none() {
                let advice = table.hint(seat, &Unattended).unwrap().mv.unwrap();
                assert_eq!(table.caution(seat, &advice, &Unattended), Ok(None), "seed {seed}");
                table.play(seat, &advice).unwrap();
            }
        }
    }
}
