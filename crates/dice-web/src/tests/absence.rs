//! A seat can always be had back, and a table never dies.

use super::*;

const BOBS_DICE: &str = "1, 1, 4, 5, 6";

/// Asks for a seat, and gives the number of the request.
fn claim(browser: &Browser, name: &str) -> String {
    let page = browser.does(&format!("do=claim&name={name}"));
    page.between("id=\"number\">", "<").to_owned()
}

#[test]
fn the_host_lets_a_player_in_on_another_device_and_the_old_one_loses_the_seat() {
    let site = Site::rolling(HANDS);
    let [ann, bob, cat] = site.game("liars-dice");
    let phone = site.visitor(&ann);
    phone.open("open=seats").shows("I'm <bdi>Bob</bdi>");
    let number = claim(&phone, "bob");
    let agree = format!("do=agree&request={number}");
    phone.look().lacks(BOBS_DICE);
    for other in [&phone, &cat, &site.visitor(&ann)] {
        other.tries(&agree).is(403).lacks(BOBS_DICE);
    }
    cat.look().shows("If the host doesn't answer, you may in");
    ann.look().shows(&format!("?open=request&amp;of={number}"));
    ann.open(&format!("open=request&of={number}")).shows("Is it really <bdi>Bob</bdi>?");
    ann.does(&agree).shows("Bob plays on another device");
    ann.tries(&agree).is(409);
    phone.look().shows(BOBS_DICE);
    bob.look().shows("You are watching").lacks(BOBS_DICE);
    ann.plays(1, "bid 1 2");
    bob.tries("do=move&seat=2&move=liar").is(403);
    phone.plays(2, "liar");
}

#[test]
fn a_refusal_stands() {
    let site = Site::rolling(HANDS);
    let [ann, bob, _] = site.game("liars-dice");
    let impostor = site.visitor(&ann);
    let number = claim(&impostor, "Bob");
    bob.does(&format!("do=refuse&request={number}"));
    ann.tries(&format!("do=agree&request={number}")).is(409);
    impostor.does("do=claim&name=Bob").shows("The answer was no").lacks(BOBS_DICE);
    ann.look().lacks("Someone says");
    impostor.tries("do=claim&name=Nobody").is(422);
}

#[test]
fn nobody_lets_themselves_into_anothers_seat() {
    let site = Site::standard();
    let [ann, _] = site.game("liars-dice");
    let number = claim(&ann, "Bob");
    ann.tries(&format!("do=agree&request={number}")).is(403);
    let stranger = site.visitor(&ann);
    stranger.does("do=queue&name=Dan");
    stranger.tries("do=ask-to-host").is(409);
    stranger.tries(&format!("do=agree&request={number}")).is(403);
}

#[test]
fn the_one_phone_left_may_share_the_seat_but_a_stranger_is_told_what_to_do() {
    let site = Site::new(|config| {
        config.rooms.limits.host_answer = Duration::ZERO;
        config.rooms.dice = DiceSource::Rolls(Face::list(HANDS).unwrap());
    });
    let [ann, _] = site.game("liars-dice");
    let stranger = site.visitor(&ann);
    for _ in 0..2 {
        stranger.does("do=claim&name=Bob").shows("Nobody is here to let you in").lacks(BOBS_DICE);
    }
    stranger.does("do=withdraw").lacks("Your number");
    ann.does("do=claim&name=Bob").shows("Take the seat");
    ann.does("do=claim&name=Bob").shows("show my dice").lacks(BOBS_DICE);
}

#[test]
fn a_phone_that_goes_silent_with_its_stream_open_holds_no_game() {
    let site = Site::new(|config| config.rooms.limits.idle_in_play = Duration::from_millis(50));
    let [ann, _] = site.game("liars-dice");
    let mut silent = ann.listen();
    silent.next();
    let file = site.file_in("unfinished");
    eventually(|| dice_store::Autosave::resume(&file, &games()).ok());
}

#[test]
fn a_request_for_a_seat_outlasts_the_tables_leaving_memory() {
    let mut site = Site::rolling(HANDS);
    let [ann, _] = site.game("liars-dice");
    let phone = site.visitor(&ann);
    let number = claim(&phone, "Bob");
    site.restart(|_| {});
    site.resumed(ann).does(&format!("do=agree&request={number}"));
    site.resumed(phone).look().shows(BOBS_DICE);
}

#[test]
fn failing_the_host_another_player_answers() {
    let site = Site::standard();
    let [ann, bob] = site.lobby("dudo");
    let phone = site.visitor(&ann);
    bob.does(&format!("do=agree&request={}", claim(&phone, "Ann")));
    ann.tries("do=start").is(403);
    phone.does("do=start").shows("Your turn");

    let site = Site::new(|config| config.rooms.limits.host_answer = Duration::ZERO);
    let [ann, _, cat] = site.game("dudo");
    let phone = site.visitor(&ann);
    cat.does(&format!("do=agree&request={}", claim(&phone, "Bob")));
    phone.look().shows("class=\"tray");
}

#[test]
fn a_seat_is_had_back_from_the_computer_even_after_a_restart() {
    let mut site = Site::rolling(HANDS);
    let [ann, bob, cat] = site.game("liars-dice");
    ann.open("open=seats").shows("?open=hand-over&amp;of=Bob").lacks("value=\"hand-over\"");
    ann.open("open=hand-over&of=Bob").shows("Let the computer play for <bdi>Bob</bdi>?");
    ann.does("do=hand-over&seat=2");
    cat.look().shows("The computer plays for Bob");
    bob.look().lacks(BOBS_DICE);
    bob.does("do=claim&name=Bob").shows(BOBS_DICE).shows("Bob is back");

    ann.does("do=hand-over&seat=2");
    site.restart(|_| {});
    let (ann, phone) = (site.resumed(ann), site.visitor(&cat));
    ann.does(&format!("do=agree&request={}", claim(&phone, "Bob")));
    phone.look().shows(BOBS_DICE);
    ann.plays(1, "bid 1 2").shows("Bob's turn");
}

#[test]
fn a_guest_is_shown_how_long_is_left_before_they_may_replace_someone() {
    let site = Site::standard();
    let [_, bob] = site.game("dudo");
    let page = bob.open("open=seats");
    let seconds: u32 = page.between("data-seconds=\"", "\"").parse().unwrap();
    assert!((60..=120).contains(&seconds));
    page.lacks("of=Ann");
}

#[test]
fn the_computers_win_counts_for_nobody() {
    let site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    ann.plays(1, "bid 1 1");
    bob.plays(2, "bid 10 6");
    ann.does("do=hand-over&seat=1");
    let page = bob.listen().until("felt over");
    page.shows("Ann (played by the computer) wins!").shows("Ann 0, Bob 0");
}

#[test]
fn a_player_takes_over_from_a_host_who_does_not_answer() {
    let site = Site::standard();
    let [ann, bob] = site.lobby("dudo");
    bob.does("do=ask-to-host").shows("Unless the host objects");
    bob.does("do=ask-to-host").lacks("value=\"start\"");
    let number = ann.look().between("?open=request&amp;of=", "\"").to_owned();
    ann.does(&format!("do=refuse&request={number}"));
    bob.look().shows("The answer was no");

    let site = Site::new(|config| config.rooms.limits.host_answer = Duration::ZERO);
    let [ann, bob] = site.game("liars-dice");
    ann.plays(1, "bid 1 1");
    bob.plays(2, "liar").shows("Take over as host");
    site.visitor(&ann).tries("do=ask-to-host").is(403);
    bob.does("do=ask-to-host").shows("The host hasn't answered");
    bob.does("do=ask-to-host").shows("Bob is the host now").shows("Play again");
    ann.tries("do=start").is(403);
}

#[test]
fn a_watcher_who_asks_for_a_seat_is_in_the_rematch() {
    let mut site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    let cat = site.visitor(&ann);
    ann.plays(1, "bid 1 1");
    cat.tries("do=queue&name=bob").is(422).shows("Two players are called");
    bob.plays(2, "liar");
    cat.look().lacks("Stay here").shows("Play in the next game");
    cat.does("do=queue&name=Cat").shows("Stay here");
    site.restart(|_| {});
    site.resumed(ann).does("do=start").shows("15 dice");
    site.resumed(cat).look().shows("class=\"tray");
}

#[test]
fn the_home_page_lists_this_browsers_tables_until_they_are_removed() {
    let mut site = Site::standard();
    let [mut ann, bob] = site.game("liars-dice");
    ann.plays(1, "bid 1 1");
    let first = ann.table.clone();
    ann.create("farkle", "name=Ann&with=computer");
    let second = ann.table.clone();
    ann.create("dudo", "name=Ann&with=friends");
    let remembered = format!("; dice-table={}.{}", &second[3..], &first[3..]);
    ann.cookie += &remembered;
    let cookie = ann.look().between("dice-table=", ";").to_owned();
    assert_eq!(cookie, [&ann.table[3..], &second[3..], &first[3..]].join("."));
    ann.cookie = ann.cookie.replace(&remembered, &format!("; dice-table={cookie}"));

    for is_in_memory in [true, false] {
        if !is_in_memory {
            site.restart(|_| {});
        }
        let home = site.resumed(ann.clone()).get("/");
        for (table, words) in [
            (&first, ["Liar's Dice", "Ann and Bob", "Bob</bdi>'s turn"]),
            (&second, ["Farkle", "Ann and Casual", "Your turn"]),
            (&ann.table, ["Dudo", "Ann", "Not started"]),
        ] {
            let row = home.between(&format!("href=\"{table}\""), "</a>");
            assert!(words.iter().all(|word| row.contains(word)), "{row}");
        }
        let mut guesser = site.browser();
        guesser.cookie += &remembered;
        guesser.get("/").lacks("Your tables");
    }
    site.resumed(bob).plays(2, "liar");
    let ann = site.resumed(ann);
    assert!(ann.get("/").between("id=\"finished\"", "</details>").contains(&first));
    let removed = ann.post("/forget", &format!("code={}", &first[3..]));
    assert_eq!(removed.between("dice-table=", ";"), [&ann.table[3..], &second[3..]].join("."));
}
