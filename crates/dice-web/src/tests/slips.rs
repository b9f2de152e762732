//! Late and doubled forms, and what each page shows. Where buttons are is tested in a real browser.

use super::*;

#[test]
fn quick_taps_on_the_usual_move_of_a_game_for_one_all_count() {
    let site = Site::standard();
    let mut ann = site.browser();
    ann.create("n-dice", "name=Ann&with=nobody&answer-dice=4");
    let page = ann.look();
    page.shows("name=\"again\"");
    for _ in 0..3 {
        ann.send_from(&page, "do=move&seat=1&move=roll&again=on").is(303);
    }
    ann.send_from(&page, "do=move&seat=1&move=end&again=on").is(409).shows("Round 4");

    ann.create("magic13", "name=Ann&with=computer");
    let page = ann.look();
    ann.send_from(&page, "do=move&seat=1&move=roll 1&again=on").is(303);
    ann.send_from(&page, "do=move&seat=1&move=roll 1&again=on").is(409);
}

#[test]
fn a_call_that_counted_is_never_said_not_to_have() {
    let site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    ann.plays(1, "bid 1 1");
    let page = bob.look();
    bob.send_from(&page, "do=move&seat=2&move=liar").is(303);
    bob.send_from(&page, "do=hint&seat=2").is(409).lacks("didn't count");
    bob.send_from(&page, "do=move&seat=2&move=liar").is(409).shows("counted once");
}

#[test]
fn start_seats_a_name_that_was_typed_but_not_added() {
    let site = Site::standard();
    let [ann, _] = site.lobby("liars-dice");
    ann.tries("do=start&name=bob").is(422).shows("id=\"name-error\"");
    ann.does("do=start&name=Cat").shows("15 dice");
}

#[test]
fn enter_in_the_setup_form_does_what_was_filled_in() {
    let site = Site::standard();
    let mut ann = site.browser();
    ann.create("magic13", "name=Ann&with=enter&level=random");
    ann.look().shows("Random").shows("Your turn");
    ann.create("dudo", "name=Ann&with=enter&level=casual&opponents=1");
    ann.look().shows("Invite your friends");
}

#[test]
fn the_computer_takes_a_number_of_seats_and_has_no_level_in_a_game_of_luck() {
    let site = Site::standard();
    let mut ann = site.browser();
    ann.get("/games/lcr").lacks("id=\"level\"").lacks("name=\"tutor\"").shows("Opponents");
    ann.get("/games/magic13").shows("value=\"skilled\"").lacks("Opponents");
    ann.create("dudo", "name=Ann&with=computer&opponents=3");
    ann.look().shows("Casual 3").shows("20 dice");
    ann.post("/games/dudo", "name=Ann&with=computer&opponents=99999999999").is(409);
}

#[test]
fn a_shared_device_stays_covered_when_one_of_its_seats_goes() {
    let site = Site::rolling(HANDS);
    let anns = "2, 3, 5, 5, 6";
    for is_claimed in [false, true] {
        let [both] = site.lobby("liars-dice");
        both.does("do=start&name=Bob");
        both.does("do=look&seat=2").lacks("Liar!");
        let page = if is_claimed {
            let page = site.visitor(&both).does("do=claim&name=Bob");
            both.does(&format!("do=agree&request={}", page.between("id=\"number\">", "<")))
        } else {
            both.does("do=hand-over&seat=2")
        };
        page.lacks(anns).lacks("1, 1, 4, 5, 6");
        both.does("do=look&seat=1").shows(anns);
    }
}

#[test]
fn a_player_who_is_out_watches_and_watchers_have_time_to_read() {
    let site = Site::new(|config| {
        config.rooms.games[3].rulebook = games()[3].amended(&[("dice_per_player", "1")]).unwrap();
        config.rooms.dice = DiceSource::Rolls(vec![Face::TWO; 9]);
        config.rooms.computer_pause = Duration::from_hours(1);
    });
    let [ann, bob, cat] = site.game("dudo");
    ann.plays(1, "bid 3 6");
    bob.plays(2, "liar").shows("Next round");
    ann.look().shows("You are out").lacks("Next round");
    bob.does("do=continue").lacks("id=\"reveal\"");
    bob.plays(2, "bid 1 2");
    for watcher in [&ann, &site.visitor(&cat)] {
        watcher.look().shows("id=\"reveal\"").shows("data-seconds");
    }
}

#[test]
fn a_new_round_tells_only_what_is_new_and_that_once() {
    let site = Site::new(|config| {
        config.rooms.games[3].rulebook = games()[3].amended(&[("dice_per_player", "2")]).unwrap();
        config.rooms.dice = DiceSource::Rolls(vec![Face::TWO; 20]);
    });
    let [ann, bob, _] = site.game("dudo");
    ann.plays(1, "bid 6 6");
    bob.plays(2, "liar");
    let page = ann.does("do=continue");
    let felt = page.between("id=\"felt\"", "</section>");
    assert_eq!(felt.matches("Palifico!").count(), 1, "{felt}");
    assert!(!felt.contains("calls") && !felt.contains("loses"), "{felt}");
}

#[test]
fn a_farkle_is_shown_once_under_the_name_of_whoever_threw_it() {
    let site = Site::rolling("2,2,3,3,4,6");
    let [ann, bob] = site.game("farkle");
    ann.plays(1, "roll");
    let page = bob.look();
    let felt = page.between("id=\"felt\"", "</section>");
    assert_eq!(felt.matches("Farkle!").count(), 1, "{felt}");
    assert!(felt.contains("Farkle! <bdi class=\"c1\">Ann"), "{felt}");
}

#[test]
fn panels_hold_the_rules_and_the_whole_log_and_never_reload_themselves() {
    let site = Site::standard();
    let players = site.game::<3>("liars-dice");
    for (quantity, seat) in (1..=15).zip((0..3).cycle()) {
        players[seat].plays(seat + 1, &format!("bid {quantity} 3"));
    }
    let bob = &players[1];
    bob.look().shows("http-equiv=\"refresh\"").lacks("one three");
    bob.open("open=log").shows("one three").shows("fifteen threes").lacks("http-equiv");
    bob.open("open=rules").shows("class=\"rules\"").shows("Ann's turn").lacks("http-equiv");
}
