//! The rules of Liar's Dice.

use std::collections::BTreeMap;

use dice_core::conformance::{Script, check};
use dice_core::{Audience, Bots, Choice, DiceSource, Face, Game, Rng, Rulebook, Seat, Setup};
use liars_dice::bidding::Bid;
use liars_dice::{Challenge, LiarsDice, Move, Raise, Rules, Wild};

/// Three fives, three ones, two sixes, and no threes.
const DICE: &str = "5 5 1 2 2  1 4 4 6 6  1 2 4 4 5";

fn game(settings: &str) -> Script {
    Script::new::<LiarsDice>("Ann,Bob,Cy", settings, DICE)
}

fn winner(settings: &str, moves: &str) -> String {
    let mut game = game(settings);
    game.play(moves);
    let [winner] = game.table().winners()[..] else { panic!("one player wins") };
    assert_eq!(game.table().scores().iter().sum::<u64>(), 1);
    game.table().players().name(winner).to_owned()
}

fn offered(game: &Script, seat: usize) -> Vec<String> {
    game.table().choices(Seat::new(seat)).iter().map(Choice::usage).collect()
}

#[test]
fn it_conforms() {
    let mut rules = Rules::default();
    check::<LiarsDice>(&rules, &Setup::new(3));
    (rules.dice_per_player, rules.raise, rules.wild) = (1, Raise::QuantityOrFace, Wild::Sixes);
    check::<LiarsDice>(&rules, &Setup::new(2));
    (rules.wild, rules.challenge) = (Wild::Ones, Challenge::Next);
    check::<LiarsDice>(&rules, &Setup::new(4));
    rules.raise = Raise::FaceFirst;
    check::<LiarsDice>(&rules, &Setup::new(2));
}

#[test]
fn a_raise_needs_a_greater_quantity_of_any_face() {
    for legal in ["three fives", "three fours", "four twos"] {
        assert_eq!(game("").play(&format!("two fives; {legal}")), format!("Bob bids {legal}."));
    }
    let mut game = game("");
    game.play("two fives");
    for illegal in ["one five", "two sixes", "two fives"] {
        assert_eq!(
            game.refuse(illegal),
            "After two fives, a bid needs a greater quantity, of any face."
        );
    }
}

#[test]
fn by_house_rule_a_higher_face_is_a_raise_too() {
    let mut game = game("raise=quantity-or-face");
    game.play("2 4; 2 5");
    assert!(game.refuse("2 5").ends_with("or as many of a higher face."));
    assert_eq!(offered(&game, 2)[0], "bid QUANTITY FACE (3 to 15 of faces 1-5; 2 to 15 sixes)");
}

#[test]
fn by_house_rule_the_face_comes_first() {
    let mut game = game("raise=face-first");
    game.play("three twos");
    for illegal in ["three twos", "nine ones"] {
        assert_eq!(game.refuse(illegal), "After three twos, bid more twos, or a higher face.");
    }
    game.play("one five; two fives; one six");
    assert_eq!(game.refuse("9 5"), "After one six, bid more sixes.");
}

#[test]
fn a_quantity_runs_from_one_to_all_the_dice_and_then_only_liar_is_left() {
    let mut game = game("");
    for impossible in ["0 5", "16 5", "99999999999999999999 5"] {
        assert!(game.refuse(impossible).contains("from 1 to 15"));
    }
    assert_eq!(game.refuse("3 7"), "A die has no face \"7\": faces run from 1 to 6.");
    game.play("15 1");
    assert_eq!(offered(&game, 1), ["liar"]);
}

#[test]
fn anyone_but_the_bidder_may_call_once_there_is_a_bid() {
    let mut game = game("");
    assert_eq!(game.refuse("liar"), "There is no bid to call yet.");
    game.play("2 5");
    assert_eq!(game.refuse("Ann: liar"), "Ann made that bid, and can't call it a lie.");
    assert_eq!(game.refuse("Cy: 3 5"), "It is Bob's turn.");
    assert_eq!(game.table().interjectors().collect::<Vec<_>>(), [Seat::new(2)]);
    game.play("Cy: liar");
    assert_eq!(game.refuse("Bob: liar"), "The game is over.");
}

#[test]
fn by_house_rule_only_the_next_player_may_call() {
    let mut game = game("challenge=next");
    game.play("2 5");
    assert_eq!(game.refuse("Cy: liar"), "It is Bob's turn.");
}

#[test]
fn the_bidder_wins_if_the_bid_holds_and_else_the_caller() {
    assert_eq!(winner("", "3 5; liar"), "Ann");
    assert_eq!(winner("", "4 5; liar"), "Bob");
    assert_eq!(winner("", "4 5; Cy: liar"), "Cy");
}

#[test]
fn a_wild_face_counts_for_every_bid_but_only_once() {
    let ones = ["6 5", "7 5", "3 1", "4 1"].map(|bid| winner("wild=ones", &format!("{bid}; liar")));
    assert_eq!(ones, ["Ann", "Bob", "Ann", "Bob"]);
    assert_eq!(["5 5; liar", "6 5; liar"].map(|moves| winner("wild=sixes", moves)), ["Ann", "Bob"]);
}

#[test]
fn a_call_shows_all_dice_with_the_counted_ones_marked() {
    let mut game = game("wild=sixes");
    let expected = "Bob calls liar on Ann's five fives!\n\
                    Ann shows [1] [2] [2] *5* *5*\n\
                    Bob shows [1] [4] [4] *6* *6*\n\
                    Cy shows [1] [2] [4] [4] *5*\n\
                    There are five fives, with sixes wild: the bid holds.\n\
                    Ann was right.";
    assert_eq!(game.play("5 5; liar"), expected);
    assert_eq!(game.table().showdown().len(), 6);
    let standing = game.table().standing(Audience::Everyone, Seat::new(1));
    assert_eq!(standing.to_string(), "[1] [4] [4] *6* *6*");
}

#[test]
fn the_count_is_put_in_plain_words() {
    assert!(game("").play("1 3; liar").contains("There are no threes: the bid was a lie."));
    assert!(
        game("dice_per_player=1").play("1 1; liar").contains("There is one one: the bid holds.")
    );
}

#[test]
fn a_player_sees_their_own_dice_and_the_latest_bids() {
    let mut game = game("wild=ones");
    let notes = |game: &Script| {
        let scene = game.table().scene(Audience::Everyone);
        assert_eq!((&scene.heading[..], scene.dice.len()), ("15 dice, ones wild", 0));
        scene.notes.iter().map(|note| note.text(game.table().players())).collect::<Vec<_>>()
    };
    game.play("1 2");
    assert_eq!(notes(&game), ["Bid to beat: one two, by Ann"]);
    game.play("2 2");
    assert_eq!(notes(&game)[1], "Bids so far: 1x2 (Ann), 2x2 (Bob)");
    game.play("3 2; 4 2; 5 2; 6 2; 7 4");
    assert_eq!(
        notes(&game)[1],
        "Bids so far: ..., 2x2 (Bob), 3x2 (Cy), 4x2 (Ann), 5x2 (Bob), 6x2 (Cy), 7x4 (Ann)"
    );
    let bob = Audience::Only(Seat::new(1));
    assert_eq!(
        dice_core::Line::from(game.table().scene(bob).dice).to_string(),
        "*1* *4* *4* [6] [6]"
    );
    assert_eq!(game.table().standing(bob, Seat::FIRST).to_string(), "[?] [?] [?] [?] [?]");
}

#[test]
fn bids_are_read_as_people_type_them() {
    for typed in ["bid 3 6", "3 6", "3x6", "3 x 6", "3×6", "3, 6", "three sixes", "3 6s", "b 3 six"]
    {
        assert_eq!(typed.parse(), Ok(Move::Bid(Bid { quantity: 3, face: Face::SIX })), "{typed}");
    }
    for partial in ["bid", "bid 3", "three", "3 4 5", "bid some 5"] {
        assert!(
            game("").refuse(partial).starts_with("A bid is a quantity and a face"),
            "{partial}"
        );
    }
    assert_eq!(game("").refuse("pass"), "\"pass\" is not a move.");
}

#[test]
fn the_words_of_perudo_are_understood() {
    for typed in ["two aces", "2 pacos", "bid 2 ace", "2 paco"] {
        assert_eq!(game("").play(typed), "Ann bids two ones.");
    }
    for typed in ["doubt", "I doubt it!", "Dudo"] {
        assert_eq!(winner("", &format!("4 5; {typed}")), "Bob");
    }
}

#[test]
fn a_program_gets_the_whole_view_and_no_other_hand() {
    let mut game = game("wild=ones");
    game.play("2 5");
    let view = game.table().view(Seat::new(1));
    let part = |key: &str| view[key].to_string();
    assert_eq!(["hand", "dice", "held", "wild"].map(part), ["[1,4,4,6,6]", "15", "[5,5,5]", "1"]);
    assert_eq!(part("bids"), r#"[{"seat":0,"bid":{"quantity":2,"face":5}}]"#);
    assert!(!view.to_string().contains("[1,2,2,5,5]"));
    game.play("liar");
    assert!(game.table().summary().to_string().ends_with("bid of two fives held"));
}

#[test]
fn ten_thousand_can_play_but_not_one_nor_more_dice_than_can_be_saved() {
    let open = |players: &str| {
        Rulebook::of::<LiarsDice>().open(players.parse()?, &[], DiceSource::Seed(1))
    };
    assert!(open("1").is_err());
    let mut table = open("10000").unwrap();
    table.play(Seat::FIRST, "50000 6").unwrap();
    table.play(Seat::new(9999), "liar").unwrap();
    assert_eq!(table.winners(), [Seat::new(9999)]);

    let mut rules = Rules::default();
    rules.dice_per_player = 100;
    let fits = |seats| LiarsDice::new(&rules, &Setup::new(seats)).is_ok();
    assert!(fits(100_000) && !fits(100_001));
    rules.dice_per_player = 0;
    assert!(LiarsDice::new(&rules, &Setup::new(2)).is_err());
}

#[test]
fn the_random_player_makes_every_legal_move_about_equally_often() {
    struct Ones;
    impl<E> dice_core::Host<E> for Ones {
        fn roll(&mut self) -> Face {
            Face::ONE
        }
        fn tell(&mut self, _: Audience, _: impl FnOnce() -> E) {}
    }
    for (raise, bid) in [
        (Raise::Quantity, None),
        (Raise::Quantity, Some("8 3")),
        (Raise::QuantityOrFace, Some("8 3")),
        (Raise::FaceFirst, Some("8 5")),
    ] {
        let mut rules = Rules::default();
        rules.raise = raise;
        let mut game = LiarsDice::new(&rules, &Setup::new(2)).unwrap();
        game.start(&mut Ones);
        bid.inspect(|bid| game.apply(Seat::FIRST, bid.parse().unwrap(), &mut Ones).unwrap());
        let seat = game.turn().unwrap();
        let (view, mut rng) = (game.view(Audience::Only(seat)), Rng::new(1));
        let choices = LiarsDice::choices(view, seat);
        let mut counts: BTreeMap<_, _> =
            choices.iter().flat_map(Choice::moves).map(|mv| (mv, 0)).collect();
        for _ in 0..400 * counts.len() {
            *counts.get_mut(&LiarsDice::random_move(view, seat, &mut rng).to_string()).unwrap() +=
                1;
        }
        assert!(counts.values().all(|count| (320..480).contains(count)), "{counts:?}");
    }
}
