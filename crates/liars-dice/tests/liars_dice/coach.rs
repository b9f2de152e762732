//! What moves are worth: in hints and in reviews.

use dice_core::conformance::Script;
use dice_core::{Audience, DiceSource, Grade, Hint, Review, Rulebook, Seat, Table, Unattended};
use liars_dice::LiarsDice;

fn game(players: &str, settings: &str, rolls: &str, moves: &str) -> Script {
    let mut game = Script::new::<LiarsDice>(players, settings, rolls);
    game.play(moves);
    game
}

fn review(table: &Table) -> Review {
    Review::of(table, Audience::Everyone, &Unattended).unwrap()
}

fn hint(game: &Script) -> Hint {
    game.table().hint(game.table().turn().unwrap(), &Unattended).unwrap()
}

fn reviews(players: &str, games: u64) -> impl Iterator<Item = Review> {
    let rulebook = Rulebook::of::<LiarsDice>();
    (0..games).map(move |seed| {
        let mut table =
            rulebook.open(players.parse().unwrap(), &[], DiceSource::Seed(seed)).unwrap();
        while table.play_computer(&Unattended).unwrap().is_some() {}
        review(&table)
    })
}

#[test]
fn with_one_die_each_the_figures_are_those_that_can_be_worked_out_by_hand() {
    // The opener names their own face. The other player wins only by holding the same.
    let review = review(game("2", "dice_per_player=1", "5 3", "1 5; liar").table());
    assert!(review.is_exact);
    assert!((review.players[0].opening - 5.0 / 6.0).abs() < 0.002);
    assert!((review.moves[0].worth - 5.0 / 6.0).abs() < 0.002);
    assert!(review.moves[1].worth < 0.01);
}

#[test]
fn a_move_is_judged_without_the_other_hand_so_a_bluff_that_is_called_is_still_good() {
    let bluff = |theirs: &str| {
        let game = game("2", "dice_per_player=3", &format!("2 3 4 {theirs}"), "1 1; liar");
        (game.table().winners()[0].index(), review(game.table()).moves[0].clone())
    };
    let ((winner, caught), (other_winner, lucky)) = (bluff("5 5 6"), bluff("1 5 6"));
    assert_ne!(winner, other_winner);
    assert_eq!((caught.worth, caught.best_worth), (lucky.worth, lucky.best_worth));
    assert!(caught.is_exact && caught.grade <= Some(Grade::Good), "{caught:?}");
}

#[test]
fn the_figures_of_two_experts_come_true_and_they_lose_next_to_nothing() {
    let (mut lost, mut surprise, mut moves) = (0.0, [0.0; 2], [0.0; 2]);
    for review in reviews("bot:expert,bot:expert", 150) {
        for mv in &review.moves {
            let is_favoured = usize::from(mv.worth > 0.5);
            surprise[is_favoured] += review.players[mv.seat.index()].result - mv.worth;
            moves[is_favoured] += 1.0;
            lost += mv.loss();
        }
    }
    assert!(lost / (moves[0] + moves[1]) < 0.001, "{lost} in {moves:?}");
    assert!(
        (0..2).all(|side| (surprise[side] / moves[side]).abs() < 0.1),
        "{surprise:?} in {moves:?}"
    );
}

#[test]
fn estimates_find_no_fault_with_the_expert() {
    for review in reviews("bot:expert,bot:expert,bot:expert", 60) {
        assert!(!review.is_exact && review.moves.iter().all(|mv| mv.grade.is_none()), "{review:?}");
        assert!(review.players.iter().all(|it| it.lost == 0.0 && it.habits.is_empty()));
    }
}

#[test]
fn a_call_that_the_callers_dice_prove_wrong_is_named_at_any_table_in_turn_or_not() {
    let rolls = "1 2 3  5 5 6  5 5 1";
    for (players, call) in [("Ann,Bob", "liar"), ("Ann,Bob,Cy", "liar"), ("Ann,Bob,Cy", "Cy: liar")]
    {
        let game = game(players, "dice_per_player=3", rolls, &format!("2 5; {call}"));
        let call = &review(game.table()).moves[1];
        assert_eq!((call.worth, call.grade), (0.0, Some(Grade::Blunder)));
        assert!(call.sentence.as_ref().unwrap().contains("own dice made the bid true"));
    }
}

#[test]
fn a_bid_that_best_play_never_makes_leaves_the_other_player_with_estimates() {
    let review = review(game("2", "dice_per_player=3", "1 2 3  4 4 5", "5 4; liar").table());
    let [bid, call] = &review.moves[..] else { panic!("two moves were made") };
    assert!(bid.is_exact && bid.grade == Some(Grade::Blunder));
    assert!(!call.is_exact && call.worth > 0.9 && call.grade.is_none(), "{call:?}");
}

#[test]
fn a_hint_gives_the_mix_of_best_play() {
    let hint = hint(&game("2", "", "2 2 3 4 5  1 2 3 4 4", "2 1"));
    assert!(hint.details[1].contains("not to be read: three fours"), "{:?}", hint.details);
    let shares: f64 = hint.options.iter().map(|option| option.share.unwrap()).sum();
    assert!((shares - 1.0).abs() < 0.01, "{:?}", hint.options);
    assert!(hint.options.iter().any(|option| option.mv == "liar" && option.exact == Some(true)));
}

#[test]
fn a_large_table_has_hints_and_reviews() {
    let mut table =
        Rulebook::of::<LiarsDice>().open("20".parse().unwrap(), &[], DiceSource::Seed(1)).unwrap();
    while let Some(seat) = table.turn() {
        let hint = table.hint(seat, &Unattended).unwrap();
        assert!(hint.options.iter().any(|option| Some(&option.mv) == hint.mv.as_ref()));
        table.play(seat, &hint.mv.unwrap()).unwrap();
    }
    let review = review(&table);
    assert!(review.curves.concat().iter().all(|worth| (0.0..=1.0).contains(worth)));
    assert_eq!((review.moves[0].seat, review.moves[0].grade), (Seat::FIRST, None));
}

#[test]
fn a_sure_call_out_of_turn_is_no_lucky_swing() {
    // Cy holds no three, so the other four dice can't make five.
    let mut game = game("Ann,Bob,Cy", "dice_per_player=2", "3 3 3 3 1 2", "bid 5 3");
    game.play("Cy: liar");
    let review = review(game.table());
    assert_eq!(review.curves[2][1..], [1.0, 1.0]);
    assert!(review.turning_points.iter().all(|point| point.seat != Seat::new(2)));
}
