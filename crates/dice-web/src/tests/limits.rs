//! Each limit, and its refusal.

use std::io::Read;

use super::*;

/// A browser that has a cookie without having made a request, which these limits might refuse.
fn unconnected(site: &Site) -> Browser {
    let cookie = format!("dice-seat={}", "7".repeat(32));
    Browser { port: site.port, cookie, table: String::new() }
}

#[test]
fn a_request_may_be_only_so_large() {
    let site = Site::standard();
    let (ann, large) = (site.browser(), "x".repeat(100_000));
    ann.post("/games/farkle", &large).is(413).shows("over 4096 bytes");
    let head = ann.head("POST", "/games/farkle");
    ann.raw(&format!("{head}Content-Length: 999999999999\r\n\r\n")).is(413);
    ann.raw(&format!("{head}Transfer-Encoding: chunked\r\n\r\n186A0\r\n{large}")).is(413);
    ann.raw(&format!("{head}X-Padding: {large}\r\n\r\n")).is(431);
}

#[test]
fn a_request_that_never_ends_is_given_up_on() {
    let site = Site::new(|config| config.limits.request_timeout = Duration::from_millis(500));
    let ann = unconnected(&site);
    let mut half_a_head = ann.connect("GET / HT");
    ann.raw(&(ann.head("POST", "/games/farkle") + "Content-Length: 9\r\n\r\nna")).is(408);
    assert_eq!(half_a_head.read(&mut [0]).unwrap(), 0);
}

#[test]
fn tables_and_seats_run_out() {
    let site = Site::new(|config| (config.rooms.limits.tables, config.rooms.limits.seats) = (2, 3));
    let [ann, ..] = site.lobby::<3>("dudo");
    site.visitor(&ann).tries("do=join&name=Dan").is(409).shows("it has 3 seats");
    let [ann, _] = site.lobby("magic13");
    ann.tries("do=add-computer&level=casual").is(409).shows("it has 2 seats");
    ann.post("/games/dudo", "name=Ann&with=friends").is(503).shows("All 2 tables are taken");
}

#[test]
fn a_connection_too_many_is_told_so_until_one_closes() {
    let site = Site::new(|config| config.limits.connections = 8);
    let ann = unconnected(&site);
    let idle: Vec<_> = (0..8).map(|_| ann.connect("")).collect();
    ann.get("/").is(503).shows("too many connections");
    drop(idle);
    eventually(|| (ann.get("/").status() == 200).then_some(()));
}

#[test]
fn wrong_codes_bar_a_guesser_but_not_those_who_are_seated() {
    let site = Site::new(|config| config.rooms.limits.guess_window = Duration::MAX);
    let [ann] = site.lobby("dudo");
    let guesser = site.visitor(&ann);
    for letter in 'A'..='I' {
        // No code has a vowel. Asking twice counts once.
        guesser.get(&format!("/t/AAAA{letter}/events")).is(404);
        guesser.get(&format!("/join?code=AAAA{letter}")).is(404).shows("id=\"code-error\"");
    }
    guesser.get("/t/AAAAJ").is(404).shows("No table has the code AAAAJ");
    guesser.get("/t/AAAAK").is(429).shows("Wait a minute");
    guesser.look().is(429);
    ann.look().is(200);
}

#[test]
fn a_client_that_never_reads_holds_up_nobody() {
    let site = Site::new(|config| {
        let rules = dice_core::HouseRules::default().set("dice_per_player=100");
        config.rooms.games[2].rulebook = config.rooms.games[2].rulebook.under(&rules).unwrap();
    });
    let players = site.game::<4>("liars-dice");
    let (_deaf, mut attentive) = (players[0].listen(), players[1].listen());
    // Each update holds a hundred dice, so between them they fill any socket's buffers.
    for quantity in 1..=400 {
        let (seat, page) = ((quantity - 1) % 4, attentive.next());
        let bid = format!("do=move&seat={}&move=bid {quantity} 2", seat + 1);
        players[seat].send_from(&page, &bid).is(303);
    }
    attentive.next().shows("400 twos");
}

#[test]
fn limits_shrink_to_the_open_files_allowed() {
    for (files, expected) in [(256, (21, 171)), (1024, (106, 854)), (9999, (500, 4000))] {
        let mut limits = crate::limits::Limits::STANDARD;
        let mut rooms = dice_rooms::Limits::STANDARD;
        limits.shrink_to(files, &mut rooms);
        assert_eq!((rooms.tables, limits.connections), expected);
    }
}

#[test]
fn a_full_folder_refuses_new_tables_and_then_moves_and_loses_nothing() {
    let site = Site::new(|config| config.limits.folder_size = 48 * 1024);
    let (mut ann, form) = (site.browser(), "name=Ann&with=nobody&answer-dice=6");
    (0..5).for_each(|_| ann.create("n-dice", form));
    let roll = || ann.tries("do=move&seat=1&move=roll").status();
    let create = || ann.post("/games/n-dice", form).status();
    let rolls = (0..400).take_while(|_| roll() == 303).count();
    assert!((50..400).contains(&rolls) && [roll(), create()] == [507; 2], "{rolls}");
    assert_eq!(fs::read_dir(site.folder.path().join("unfinished")).unwrap().count(), 5);
    ann.look().shows(&format!("Round {}", rolls + 1));
}
