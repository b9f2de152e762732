use std::collections::BTreeSet;

use dice_core::{Audience, DiceSource, Rulebook, Seat};
use dice_session::{Evening, Opener, Person, PersonId, Session, StoredEvening};
use dice_store::{Store, System};
use magic13::Magic13;

use crate::{advance, evening, play, rolls};

/// An evening of a game for two that its opener always wins.
fn of_duels(players: &str) -> Evening {
    evening::<Magic13>(players, "goal=1", rolls("6 2"))
}

/// Plays the next game, and passes the opening on.
fn duel(evening: &mut Evening) -> Session {
    let mut session = evening.start(&System).unwrap();
    play(&mut session, "roll 1; stop; roll 1; stop");
    evening.follow(session.table());
    evening.pass_opening(Opener::Next, &System);
    session
}

fn names(people: Vec<&Person>) -> String {
    people.into_iter().map(Person::name).collect::<Vec<_>>().join(",")
}

fn id(evening: &Evening, name: &str) -> PersonId {
    evening.people().find(|person| person.name() == name).unwrap().id()
}

#[test]
fn the_opening_passes_on_and_the_tally_follows_the_players() {
    let mut evening = of_duels("Ann,Bob");
    for (wins, lead) in [("1, Bob 0", "Ann leads"), ("1, Bob 1", "Ann and Bob are level")] {
        duel(&mut evening);
        let tally = evening.tally();
        assert_eq!((tally.to_string(), &tally.lead()[..]), (format!("Ann {wins}"), lead));
    }
    let notices = evening.start(&System).unwrap().take_notices();
    assert_eq!(notices, ["The given rolls start again from the first."]);
}

#[test]
fn wins_and_colours_follow_people_who_come_go_and_are_renamed() {
    let mut evening = of_duels("Ann,Bob");
    duel(&mut evening);
    evening.leave(id(&evening, "Ann"));
    let cy = evening.join("Cy".parse().unwrap()).unwrap();
    duel(&mut evening);
    assert_eq!(evening.tally().to_string(), "Ann 1, Bob 1, Cy 0");

    evening.rename(id(&evening, "Bob"), "Rob").unwrap();
    assert!(evening.rename(cy, "rob").is_err() && evening.join("ROB".parse().unwrap()).is_err());
    evening.seat(&"Di,ann,Rob,Cy".parse().unwrap());
    assert_eq!(evening.tally().to_string(), "ann 1, Rob 1, Cy 0");
    let colours: Vec<_> = evening.people().map(Person::colour).collect();
    assert_eq!(colours, [2, 3, 1, 0], "Cy took the colour that Ann left");

    evening.reset_tally();
    assert_eq!((evening.tally().games(), evening.people().count()), (0, 4));
}

#[test]
fn someone_who_came_back_under_a_wrong_name_gets_their_wins_with_the_right_one() {
    let mut evening = of_duels("Ann,Bob");
    duel(&mut evening);
    evening.seat(&"Anm,Bob".parse().unwrap());
    evening.rename(id(&evening, "Anm"), "Ann").unwrap();
    assert_eq!(evening.tally().to_string(), "Ann 1, Bob 0");
}

#[test]
fn at_a_smaller_game_everyone_plays_and_opens_equally_often() {
    for people in 2..=7 {
        let mut evening = of_duels(&people.to_string());
        let mut played = vec![0; people];
        for _ in 0..2 * people {
            evening.lineup().iter().for_each(|person| played[person.id().0 as usize] += 1);
            assert_eq!(evening.sitting_out().len(), people - 2);
            duel(&mut evening);
        }
        assert_eq!(played, vec![4; people]);
        let opened: Vec<_> = evening.tally().wins().iter().map(|&(_, wins)| wins).collect();
        assert_eq!(opened, vec![2; people]);
    }
}

#[test]
fn the_computer_sits_out_before_any_person() {
    let mut evening = of_duels("bot:casual,Ann,bot:casual,Bob");
    duel(&mut evening);
    assert_eq!(names(evening.lineup()), "Bob,Ann");
    assert_eq!(names(evening.sitting_out()), "Casual 2,Casual");
}

#[test]
fn a_rematch_takes_the_next_seed_and_the_same_answers() {
    let mut evening = evening::<n_dice::NDice>("1", "", DiceSource::Seed(7));
    evening.answers.insert("dice".into(), 6);
    evening.start(&System).unwrap();
    let second = evening.start(&System).unwrap();
    let record = second.table().record();
    assert_eq!((record.dice(), record.rolls().count()), (&DiceSource::Seed(8), 6));
}

#[test]
fn a_random_opener_may_be_anyone() {
    let opener = |_| {
        let mut evening = evening::<lcr::Lcr>("3", "", DiceSource::Random);
        evening.pass_opening(Opener::Random, &System);
        evening.lineup()[0].id()
    };
    assert_eq!((0..100).map(opener).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn the_computers_win_in_a_persons_seat_is_not_theirs() {
    let mut evening = evening::<Magic13>("Ann,Bob", "goal=1", rolls("1 6 6"));
    evening.set_away(id(&evening, "Bob"), true);
    let mut session = evening.start(&System).unwrap();
    play(&mut session, "roll 1; stop");
    advance(&mut session);
    evening.follow(session.table());
    assert_eq!(evening.tally().to_string(), "Ann 0, Bob 0");
    let verdict = session.table().verdict(Audience::Everyone);
    assert_eq!(verdict.as_deref(), Some("Bob (played by the computer) wins!"));
}

#[test]
fn the_move_that_ended_a_game_is_taken_back_with_its_win() {
    let mut evening = of_duels("Ann,Bob");
    let mut session = duel(&mut evening);
    session.undo().unwrap();
    evening.follow(session.table());
    assert_eq!(evening.tally().games(), 0);
}

#[test]
fn an_evening_goes_on_after_a_restart_and_counts_a_resumed_game_once() {
    let (folder, mut before) = (tempfile::tempdir().unwrap(), of_duels("Ann,Bob,Cy,bot:expert"));
    duel(&mut before);
    let session = duel(&mut before);
    let store = Store::new(folder.path());
    store.keep_evening(&before).unwrap();

    let mut after = store.evening(&[Rulebook::of::<Magic13>()]).unwrap().unwrap();
    assert_eq!(after.rulebook(), before.rulebook());
    after.take_up(&session);
    assert_eq!((after.tally(), names(after.lineup())), (before.tally(), names(before.lineup())));
    assert_eq!(after.person_at(Seat::FIRST).map(Person::name), Some("Cy"));
}

#[test]
fn the_computer_plays_on_for_someone_who_left_in_mid_game_until_they_return() {
    let mut evening = of_duels("Ann,Bob");
    let mut session = evening.start(&System).unwrap();
    let stand_ins = |evening: &Evening, session: &mut Session| {
        evening.follow_leavers(session);
        [0, 1].map(|seat| session.table().is_stand_in(Seat::new(seat)))
    };
    assert_eq!(stand_ins(&evening, &mut session), [false, false]);
    evening.leave(id(&evening, "Bob"));
    assert_eq!(stand_ins(&evening, &mut session), [false, true]);
    evening.join("Bob".parse().unwrap()).unwrap();
    assert_eq!(stand_ins(&evening, &mut session), [false, false]);
}

#[test]
fn a_damaged_evening_is_told_of_once_and_is_not_written_over() {
    for damaged in ["{\"version\": 1, \"even", "{\"version\": 1, \"evening\": 7}"] {
        let (folder, games) = (tempfile::tempdir().unwrap(), [Rulebook::of::<Magic13>()]);
        let store = Store::new(folder.path());
        std::fs::write(folder.path().join("evening.json"), damaged).unwrap();
        assert!(store.evening(&games).is_err_and(|it| it.to_string().contains("is damaged")));
        assert!(store.evening(&games).unwrap().is_none());
        store.keep_evening(&of_duels("Ann,Bob")).unwrap();
        let kept = std::fs::read_to_string(folder.path().join("evening.damaged"));
        assert_eq!(kept.unwrap(), damaged);
    }
}

#[test]
fn an_evening_too_large_to_keep_is_told_of_and_leaves_the_last() {
    let (folder, games) = (tempfile::tempdir().unwrap(), [Rulebook::of::<Magic13>()]);
    let store = Store::new(folder.path());
    store.keep_evening(&of_duels("1000")).unwrap();
    let refusal = store.keep_evening(&of_duels("1001")).unwrap_err().to_string();
    assert!(refusal.contains("at most 1,000 people"), "{refusal}");
    assert_eq!(store.evening(&games).unwrap().unwrap().people().count(), 1000);
}

#[test]
fn a_stored_evening_follows_the_offered_rules_unless_it_has_its_own() {
    let to = |goal| [Rulebook::of::<Magic13>().amended(&[("goal", goal)]).unwrap()];
    let restore = |offered_then: [Rulebook; 1]| {
        let text = serde_json::to_string(&of_duels("2").store(&offered_then)).unwrap();
        serde_json::from_str::<StoredEvening>(&text).unwrap().restore(&to("9")).unwrap().evening
    };
    assert_eq!(restore(to("1")).rulebook(), &to("9")[0]);
    assert_eq!(restore(to("5")).rulebook(), &to("1")[0]);
}
