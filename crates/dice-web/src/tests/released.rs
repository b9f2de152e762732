//! The routes, fields and statuses of the first release, on which other programs may rely. These tests
//! send only what that version's pages sent, and read nothing of a page but `data-at`.

use super::*;

#[test]
fn every_page_answers_to_get_and_head() {
    let site = Site::standard();
    let [ann] = site.lobby("dudo");
    for (path, kind) in [
        ("/", "text/html"),
        ("/games/dudo", "text/html"),
        (&ann.table, "text/html"),
        ("/assets/style.css", "text/css"),
        ("/assets/table.js", "text/javascript"),
        ("/assets/icon.svg", "image/svg+xml"),
    ] {
        ann.get(path).is(200).shows(&format!("content-type: {kind}"));
        assert!(ann.raw(&(ann.head("HEAD", path) + "\r\n")).is(200).0.ends_with("\r\n\r\n"));
    }
    let code = ann.table.trim_start_matches("/t/");
    ann.get(&format!("/join?code={code}")).is(303).shows(&format!("location: {}\r", ann.table));
    ann.listen().next().shows("text/event-stream").shows("event: table\ndata: <main ");
}

#[test]
fn a_table_is_opened_in_each_way() {
    let site = Site::standard();
    let mut ann = site.browser();
    ann.create("n-dice", "name=Ann&with=nobody&answer-dice=4");
    ann.plays(1, "end");
    ann.create("magic13", "name=Ann&with=computer&level=random");
    ann.tries("do=hint&seat=1").is(200);
    ann.create("lcr", "name=Ann&with=friends");
    for form in ["do=add-person&name=Bob", "do=add-person&name=Cat", "do=start"] {
        ann.does(form);
    }
    ann.post(&ann.table, "do=pause").is(303);
    ann.post(&ann.table, "do=play-out").is(303);
}

#[test]
fn a_game_is_seated_played_and_played_again_in_the_same_order() {
    let site = Site::standard();
    let [ann, bob] = site.lobby("liars-dice");
    for form in ["do=add-computer&level=casual", "do=remove&seat=3", "do=add-person&name=Cat"] {
        ann.does(form);
    }
    bob.tries("do=start").is(403);
    for _ in 0..2 {
        let earlier = ann.look();
        ann.does("do=start");
        ann.does("do=look&seat=1");
        ann.send_from(&earlier, "do=move&seat=1&move=bid 1 2").is(409);
        ann.does("do=move&seat=1&family=bid&quantity=2&face=3");
        ann.post(&ann.table, "do=cover").is(303);
        bob.tries("do=move&seat=2&move=bid 1 2").is(422);
        bob.plays(2, "liar");
        bob.post(&bob.table, "do=continue").is(303);
    }
    ann.does("do=reseat");
    ann.does("do=start");
    ann.does("do=hand-over&seat=2");
}

#[test]
fn a_quiet_stream_has_a_heartbeat() {
    let site = Site::new(|config| config.limits.heartbeat = Duration::from_millis(10));
    let [ann] = site.lobby("dudo");
    let stream = ann.connect(&(ann.head("GET", &format!("{}/events", ann.table)) + "\r\n"));
    let mut lines = std::io::BufRead::lines(std::io::BufReader::new(stream));
    assert!(lines.any(|line| line.unwrap() == "event: heartbeat"));
}
