//! The rules of Farkle, and its computer players.

use dice_core::conformance::{Script, check};
use dice_core::{
    Audience, Bot, HouseRules, Level, Line, Rulebook, Seat, Setup, Simulation, Unattended,
};
use farkle::{Farkle, Rules};

const FARKLE: &str = "2 2 3 3 4 6";
const SIX_HUNDRED: &str = "6 6 6 2 3 4";
const BANK_600: &str = "roll; keep 6 6 6; bank";

fn game(players: &str, settings: &str, rolls: &[&str]) -> Script {
    Script::new::<Farkle>(players, settings, &rolls.join(" "))
}

fn labels(game: &Script) -> Vec<String> {
    let choices = game.table().choices(game.table().turn().unwrap());
    choices.into_iter().map(|choice| choice.label).collect()
}

/// The heading, the dice and the notes.
fn scene(game: &Script) -> String {
    let scene = game.table().scene(Audience::Everyone);
    let lines = [Line::from(scene.heading), Line::from(scene.dice)].into_iter().chain(scene.notes);
    lines.map(|line| line.text(game.table().players())).collect::<Vec<_>>().join(" / ")
}

fn hint(game: &Script) -> String {
    game.table().hint(game.table().turn().unwrap(), &Unattended).unwrap().mv.unwrap()
}

#[test]
fn it_conforms() {
    let mut rules = Rules::default();
    rules.goal = 2000;
    check::<Farkle>(&rules, &Setup::new(1));
    check::<Farkle>(&rules, &Setup::new(3));
    (rules.final_round, rules.opening, rules.score.five) = (false, 0, 0);
    check::<Farkle>(&rules, &Setup::new(2));
}

#[test]
fn a_turn_is_roll_then_keep_then_roll_or_bank() {
    let mut game = game("Ann", "", &["1 5 2 2 3 6"]);
    assert_eq!(scene(&game), "Playing to 10,000 / ");
    assert_eq!(game.refuse("bank"), "A turn starts with a roll.");
    assert_eq!(game.play("roll"), "Ann rolls *1* [2] [2] [3] *5* [6]");
    assert_eq!(game.refuse("roll"), "First keep some dice that score.");
    assert_eq!(game.refuse("keep 1 1"), "Keep only dice of this roll: 1 2 2 3 5 6.");
    assert_eq!(
        game.refuse("keep 1 2 2"),
        "Every die that you keep must score, and two twos won't."
    );
    assert!(game.refuse("keep 3 5").ends_with("and a single three won't."));
    assert_eq!(game.play("keep 1"), "Ann keeps 1 for 100: 100 at stake.");
    assert_eq!(game.refuse("keep 5"), "You have kept dice of this roll.");
    let expected = "*1* [2] [2] [3] [5] [6] / Ann has 100 at stake. / A first bank needs 500.";
    assert!(scene(&game).ends_with(expected));
}

#[test]
fn selections_are_offered_best_first_and_may_be_typed() {
    let mut offered = game("Ann", "", &["1 5 5 2 3 3"]);
    offered.play("roll");
    let expected = ["1 5 5 for 200", "1 5 for 150", "1 for 100", "5 5 for 100", "5 for 50"];
    assert_eq!(labels(&offered), expected.map(|keep| format!("Keep {keep}")));
    assert!(offered.refuse("keep").starts_with("Name from one to six dice"));
    assert!(offered.refuse("keep 1111111").starts_with("Name from one to six dice"));
    assert_eq!(offered.refuse("pass"), "\"pass\" is not a move.");
    for typed in ["keep 5 1", "k15", "1 5", "1,5", "keep one five", "2"] {
        let news = game("Ann", "", &["1 5 5 2 3 3"]).play(&format!("roll; {typed}"));
        assert!(news.starts_with("Ann keeps 1 5 for"), "{typed}");
    }
}

#[test]
fn a_farkle_loses_the_turn_and_combinations_dont_build_across_rolls() {
    let mut game = game("Ann,Bob", "", &[SIX_HUNDRED, "6 2 3", FARKLE]);
    assert!(game.play("roll; keep 6 6 6; roll").ends_with("Farkle! Ann loses 600."));
    assert_eq!((game.turn(), game.table().scores()), ("Bob", vec![0, 0]));
    assert!(scene(&game).ends_with("[2] [3] [6] / Farkle! Nothing scored."));
    assert!(game.play("roll").ends_with("Farkle! Bob scores nothing."));
}

#[test]
fn when_all_six_are_kept_all_six_are_rolled_again() {
    let mut game = game("Ann", "", &[SIX_HUNDRED, "1 5 5"]);
    game.play("roll; keep 6 6 6");
    assert_eq!(labels(&game), ["Roll 3 dice", "Bank 600"]);
    game.play("roll; keep 1 5 5");
    assert_eq!(labels(&game), ["Roll 6 dice", "Bank 800"]);
}

#[test]
fn only_a_first_bank_needs_the_opening() {
    let mut game = game("Ann", "", &["4 4 4 5 2 3", "5 2", "5 2 2 3 3 4"]);
    game.play("roll; keep 4 4 4 5");
    assert_eq!(game.refuse("bank"), "A first bank needs 500, and you have 450.");
    game.play("roll; keep 5");
    assert!(scene(&game).ends_with("Ann has 500 at stake."));
    assert_eq!(game.play("bank; roll; keep 5; bank"), "Ann banks 50 and has 550.");
    assert_eq!(scene(&game), "Playing to 10,000 / ");
    assert_eq!(game.table().standing(Audience::Everyone, Seat::FIRST).to_string(), "550 points");
}

#[test]
fn after_the_goal_each_other_player_has_one_turn_and_ties_share() {
    let mut game = game("Ann,Bob,Cy", "goal=600", &[FARKLE, SIX_HUNDRED, SIX_HUNDRED, FARKLE]);
    assert!(game.play(&format!("roll; {BANK_600}")).ends_with("Everyone else has one more turn."));
    assert_eq!(game.play(BANK_600), "Cy banks 600 and has 600.");
    assert_eq!(game.turn(), "Ann");
    game.play("roll");
    assert_eq!(game.table().winners(), [Seat::new(1), Seat::new(2)]);
}

#[test]
fn alone_or_without_a_final_round_the_goal_ends_the_game() {
    for (players, settings) in [("Ann", "goal=600"), ("Ann,Bob", "goal=600 final_round=false")] {
        let mut game = game(players, settings, &[SIX_HUNDRED]);
        assert_eq!(game.play(BANK_600), "Ann banks 600 and has 600.");
        assert_eq!(game.table().winners(), [Seat::FIRST]);
    }
}

#[test]
fn rules_under_which_no_game_could_end_are_refused() {
    let problem = |toml: &str| {
        let house = HouseRules::default().toml("f", toml);
        Rulebook::of::<Farkle>().under(&house).err().map(|error| error.to_string())
    };
    let keys = "one five three_ones triple_per_pip four_of_a_kind five_of_a_kind six_of_a_kind \
                straight three_pairs four_and_pair two_triples";
    let all_at = |n| keys.split(' ').map(|key| format!("score.{key} = {n}\n")).collect::<String>();
    assert!(problem(&all_at(0)).unwrap().contains("no game could end"));
    assert!(problem(&all_at(1_000_001)).unwrap().contains("score.one must be from 0 to"));
    assert!(problem("opening = 12001").unwrap().contains("make it 12000 or less"));
    assert!(problem("goal = 0").is_some() && problem("opening = 12000").is_none());
}

#[test]
fn the_expert_plays_for_points_until_the_end_and_then_to_win() {
    let mut early = game("Ann,Bob", "", &[SIX_HUNDRED]);
    early.play("roll; keep 6 6 6");
    assert_eq!(hint(&early), "bank");

    let mut behind = game("Ann,Bob", "goal=1000", &["1 2 3 4 5 6", SIX_HUNDRED]);
    behind.play("roll; keep 123456; bank; roll; keep 6 6 6");
    assert_eq!(hint(&behind), "roll");

    let mut ahead = game("Ann,Bob", "goal=600", &[SIX_HUNDRED, "1 2 3 4 5 6"]);
    ahead.play(&format!("{BANK_600}; roll; keep 123456"));
    assert_eq!(hint(&ahead), "bank");
}

#[test]
fn each_level_beats_the_one_below_even_from_the_second_seat() {
    let rules = Rules::default();
    for levels in [[Level::Random, Level::Casual], [Level::Casual, Level::Expert]] {
        let bots =
            levels.map(|level| Bot::<Farkle>::of_level(level, &rules, 2, &Unattended).unwrap());
        let results = Simulation::new(400).run(&rules, &Setup::new(2), &bots, &Unattended).unwrap();
        assert!(results.win_rate(Seat::new(1)).low > 0.5, "{levels:?}");
    }
}

#[test]
fn the_heading_names_the_goal_in_force() {
    assert_eq!(scene(&game("Ann", "goal=1500", &[])), "Playing to 1,500 / ");
}
