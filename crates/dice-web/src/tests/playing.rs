//! Setting up, moving, and the computer's part in it.

use std::sync::Barrier;

use dice_store::SavedGame;

use super::*;

#[test]
fn the_home_page_has_every_game_with_its_rules() {
    let home = Site::standard().browser().get("/");
    for game in games() {
        home.shows(&format!("href=\"/games/{}\"", game.info().id)).shows(game.info().pitch);
    }
    home.shows("<li>All alike: 60 plus the sum of the dice.</li>");
}

#[test]
fn setup_errors_come_from_the_game_and_stand_beside_their_field() {
    let site = Site::standard();
    let ann = site.browser();
    for typed in ["2", "7", "-3", "4.5", "4x", "abc", "", &"9".repeat(40)] {
        let page = ann.post("/games/n-dice", &format!("name=Ann&with=nobody&answer-dice={typed}"));
        page.is(422).shows(&format!("value=\"{typed}\"")).shows("value=\"Ann\"");
        assert!(page.between("id=\"answer-dice-error\"", "</p>").contains("from 3 to 6"));
        for attribute in [" required", " pattern=", " min=", " max=", " maxlength=", "\"number\""] {
            page.lacks(attribute);
        }
    }
    let nameless = ann.post("/games/magic13", "name=+&with=friends");
    assert!(nameless.between("id=\"name-error\"", "</p>").contains("can't be empty"));
    ann.post("/games/magic13", "name=Ann&with=nobody").is(422).shows("at least 2 players");
}

#[test]
fn every_game_can_be_played_to_its_end_by_its_buttons_and_is_saved() {
    for game in games() {
        let (site, info) = (Site::standard(), game.info());
        let mut ann = site.browser();
        let opponents = if info.max_players == 1 { "nobody" } else { "computer" };
        ann.create(game.name(), &format!("name=Ann&with={opponents}&level=casual&answer-dice=4"));
        let mut events = ann.listen();
        let mut page = events.next();
        while !page.has("felt over") {
            let form = if page.has("value=\"continue\"") {
                Some("do=continue".to_owned())
            } else if page.has("felt own-turn") {
                Some(last_button(&page))
            } else {
                None
            };
            if let Some(form) = form {
                let status = ann.send_from(&page, &form).status();
                assert!(status == 303 || status == 409, "{}: {form} gave {status}", info.id);
            }
            page = events.next();
        }
        let saved = SavedGame::read(&site.file_in("finished"), &games()).unwrap().table;
        assert_eq!((saved.rulebook(), saved.turn()), (&game, None));
    }
}

/// The form of a page's last move, which stops, banks or calls, and so ends a game soonest.
fn last_button(page: &Page) -> String {
    let sheet =
        Some("id=\"sheet\"").filter(|id| page.has(id)).map(|id| page.between(id, "</form>"));
    let boxes = sheet.filter(|sheet| sheet.contains("name=\"move\""));
    let moves = boxes.unwrap_or_else(|| page.between("id=\"moves\"", "</section>"));
    match moves.rsplit_once("name=\"move\" value=\"") {
        Some((_, rest)) => format!("do=move&seat=1&move={}", rest.split('"').next().unwrap()),
        None => "do=move&seat=1&family=bid&quantity=1&face=2".to_owned(),
    }
}

#[test]
fn a_late_call_never_hits_a_newer_bid() {
    let site = Site::rolling(HANDS);
    let [ann, bob, cat] = site.game("liars-dice");
    ann.plays(1, "bid 9 5");
    let earlier = cat.look();
    bob.plays(2, "bid 10 5");
    let answer = cat.send_from(&earlier, "do=move&seat=3&move=liar");
    answer.is(409).shows("moved on").shows("ten fives").shows("9×<span").lacks("calls liar");
}

#[test]
fn a_double_tap_counts_once() {
    let site = Site::standard();
    let mut ann = site.browser();
    ann.create("n-dice", "name=Ann&with=nobody&answer-dice=4");
    let page = ann.look();
    ann.send_from(&page, "do=move&seat=1&move=roll").is(303);
    ann.send_from(&page, "do=move&seat=1&move=roll").is(409).shows("Round 2").lacks("Round 1");
    ann.post(&ann.table, "do=move&seat=1&move=roll").is(409);
}

#[test]
fn of_two_calls_at_once_exactly_one_counts() {
    let site = Site::standard();
    let [ann, bob, cat] = site.game("liars-dice");
    for _ in 0..10 {
        let (page, both_ready) = (ann.plays(1, "bid 3 5"), Barrier::new(2));
        let call = |caller: &Browser, seat| {
            both_ready.wait();
            caller.send_from(&page, &format!("do=move&seat={seat}&move=liar")).status()
        };
        let mut statuses = thread::scope(|scope| {
            let rival = scope.spawn(|| call(&bob, 2));
            [call(&cat, 3), rival.join().unwrap()]
        });
        statuses.sort();
        assert_eq!(statuses, [303, 409]);
        ann.does("do=start");
    }
}

#[test]
fn a_form_from_the_last_game_does_nothing_in_the_rematch() {
    let site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    let (first_deal, first_bid) = (ann.look(), ann.plays(1, "bid 3 5"));
    bob.plays(2, "liar");
    bob.tries("do=start").is(403);
    let hand = |page: &Page| page.between("class=\"tray", "<svg").to_owned();
    assert_ne!(hand(&ann.does("do=start")), hand(&first_deal), "a rematch rolls anew");
    ann.plays(1, "bid 3 5");
    bob.send_from(&first_bid, "do=move&seat=2&move=liar").is(409);
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    let before = ann.does("do=move&seat=1&family=bid&quantity=2&face=5");
    bob.tries("do=move&seat=2&family=bid&quantity=2&face=6").is(422).shows("greater quantity");
    bob.tries("do=move&seat=2&family=bid&quantity=3").is(422).shows("Pick a face");
    ann.tries("do=move&seat=1&move=bid 4 4").is(422).shows("It is Bob's turn.");
    assert_eq!(ann.look().moment(), before.moment());
}

#[test]
fn a_hint_is_for_the_one_who_asks() {
    let site = Site::standard();
    let [ann, bob] = site.game("magic13");
    ann.tries("do=hint&seat=1").is(200).shows("id=\"hint\"");
    bob.look().lacks("id=\"hint\"");
    bob.tries("do=hint&seat=1").is(403);
    bob.tries("do=hint&seat=2").is(422).shows("It is Ann's turn.");
}

#[test]
fn only_a_game_of_pure_luck_plays_itself_out() {
    let site = Site::standard();
    let [ann, bob] = site.game("lcr");
    site.visitor(&ann).tries("do=play-out").is(403);
    bob.does("do=play-out");
    ann.listen().until("felt over");
    site.game::<2>("farkle")[0].tries("do=play-out").is(422);
}

#[test]
fn each_player_goes_on_from_a_reveal_in_their_own_time() {
    let site = Site::standard();
    let [ann, bob] = site.game("dudo");
    ann.plays(1, "bid 10 6");
    bob.plays(2, "liar").shows("id=\"reveal\"");
    ann.does("do=continue").lacks("id=\"reveal\"");
    ann.plays(1, "bid 1 2");
    bob.look().shows("id=\"reveal\"");
    bob.does("do=continue").shows("Bid to beat: one two");
}

#[test]
fn house_rules_are_played_by_and_shown() {
    let site = Site::new(|config| {
        let rules = dice_core::HouseRules::default().toml("/private/magic13.toml", "goal = 30");
        config.rooms.games[1].rulebook = config.rooms.games[1].rulebook.under(&rules).unwrap();
    });
    let [ann, _] = site.game("magic13");
    ann.look().shows("0 of 30").shows("Playing to 30").lacks("private");
}

#[test]
fn a_broken_rules_file_stops_only_its_own_game() {
    let site =
        Site::new(|config| config.rooms.games[1].fault = Some("line 3: goal is <bad>".into()));
    let ann = site.browser();
    ann.get("/").shows("line 3: goal is &lt;bad&gt;").lacks("/games/magic13");
    ann.post("/games/magic13", "name=Ann&with=friends").is(422).shows("line 3");
    ann.post("/games/farkle", "name=Ann&with=nobody").is(303);
}

#[test]
fn rolls_that_run_out_on_a_computer_player_are_reported() {
    let site = Site::rolling("6");
    let mut ann = site.browser();
    ann.create("magic13", "name=Ann&with=computer");
    ann.plays(1, "roll 1");
    ann.plays(1, "stop");
    ann.listen().until("rolls ran out");
}
