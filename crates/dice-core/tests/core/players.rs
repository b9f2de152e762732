use dice_core::{Info, Level, Player, Players, Question, Seat, Setup, SetupError};

fn names(text: &str) -> Vec<String> {
    text.parse::<Players>().unwrap().iter().map(|player| player.name().to_owned()).collect()
}

fn problem(text: &str) -> SetupError {
    text.parse::<Players>().unwrap_err()
}

#[test]
fn players_are_a_count_or_a_list() {
    assert_eq!(names(" 2 "), ["Player 1", "Player 2"]);
    assert_eq!(names("Zoë , Mary  Ann,李雷,R2"), ["Zoë", "Mary Ann", "李雷", "R2"]);
    assert_eq!(names("bot:expert,expert,BOT: Expert"), ["Expert 2", "expert", "Expert 3"]);
    let players: Players = "Ann,bot:casual".parse().unwrap();
    assert_eq!((players.count(), players.humans()), (2, 1));
    assert_eq!(players.level(Seat::new(1)), Some(Level::Casual));
    assert_eq!(players.find(" CASUAL "), Some(Seat::new(1)));
}

#[test]
fn bad_names_and_counts_are_refused_with_the_reason() {
    assert_eq!(problem("Ann,"), SetupError::EmptyName);
    assert_eq!(problem("Ann,\u{200b}"), SetupError::EmptyName);
    assert!(matches!(problem("Ann,ANN"), SetupError::RepeatedName(_)));
    assert!(matches!(problem("bot:genius"), SetupError::Level(_)));
    for name in ["A\x1b[2J", "A\u{9b}", "A\u{202e}B", "A\nB"] {
        assert!(matches!(problem(name), SetupError::UnprintableName(_)), "{name:?}");
    }
    assert!(Player::human(&"é".repeat(24)).is_ok());
    assert!(matches!(Player::human(&"é".repeat(25)), Err(SetupError::LongName(_))));
    for count in ["-3", "2.5", "1000001", &"9".repeat(40)] {
        assert!(matches!(problem(count), SetupError::Count(_)), "{count}");
    }
}

#[test]
fn a_game_admits_only_as_many_as_it_is_for() {
    let any = Info::new("any", "Any", "");
    let few = any.at_least(3).at_most(5);
    assert_eq!([2, 3, 5, 6].map(|players| few.admit(players).is_ok()), [false, true, true, false]);
    let kinds = [any, few, any.at_most(1), few.at_most(3)];
    assert_eq!(kinds.map(|k| k.for_whom()), ["1+ players", "3-5 players", "1 player", "3 players"]);
    assert_eq!(kinds.map(|kind| kind.usual_players()), [2, 3, 1, 3]);
    let odd = any.with_secrets().rules_first().pure_luck();
    assert!(odd.has_secrets && odd.opens_with_rules && odd.is_pure_luck);
}

#[test]
fn an_answer_is_the_one_given_or_a_usual_one_within_range() {
    let question = Question::new("dice", "How many?", 5..=6, 4);
    assert_eq!(Setup::new(1).answer(&question), Ok(5));
    assert_eq!(Setup::new(1).with("dice", 6).answer(&question), Ok(6));
    assert!(Setup::new(1).with("dice", 7).answer(&question).is_err());
}

#[test]
fn a_name_is_the_same_however_its_accent_was_typed() {
    let players: dice_core::Players = "Zoe\u{308},Bob".parse().unwrap();
    assert_eq!(players.name(dice_core::Seat::FIRST), "Zo\u{eb}");
    assert_eq!(players.find("ZOE\u{308}"), players.find("zo\u{eb}"));
    assert!("Zoe\u{308},Zo\u{eb}".parse::<dice_core::Players>().is_err());
}

#[test]
fn a_list_of_too_many_names_is_refused_before_any_is_read() {
    let error = ",".repeat(dice_core::Players::LIMIT).parse::<dice_core::Players>().unwrap_err();
    assert_eq!(error.to_string(), "A table seats at most 1,000,000 players.");
}
