//! Table files of each version, a folder that two servers share, and a disk that fails for a while.

use super::*;

const CODE: &str = "BCDFG";

/// Puts a table file in the server's folder, and gives the browsers whose cookies repeat `digits`.
fn install<const N: usize>(site: &Site, file: &str, digits: [&str; N]) -> [Browser; N] {
    let folder = site.folder.path().join("tables");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{CODE}.json")), file).unwrap();
    digits.map(|digit| Browser {
        cookie: format!("dice-seat={}", digit.repeat(32)),
        table: format!("/t/{CODE}"),
        ..site.browser()
    })
}

#[test]
fn a_version_1_table_opens_whole() {
    let site = Site::standard();
    let games = site.folder.path().join("unfinished");
    fs::create_dir(&games).unwrap();
    let game = games.join("liars-dice-2026-12-25T15-03-27-441166Z.dice");
    fs::write(game, include_str!("fixtures/game.v1.dice")).unwrap();
    let [ann, bob, cat] = install(&site, include_str!("fixtures/table.v1.json"), ["a", "b", "c"]);
    let page = bob.look();
    page.shows("Your turn").shows("1, 1, 4, 5, 6").shows("two threes").shows("Random");
    assert_eq!(page.moment(), "4.3");

    // That version forgot whose seat the computer had, but the game's record has the name.
    let page = cat.does("do=claim&name=Cat");
    ann.does(&format!("do=agree&request={}", page.between("id=\"number\">", "<")));
    cat.look().shows("2, 2, 3 counts, 4, 5");
    bob.plays(2, "liar");
    ann.does("do=start");
}

#[test]
fn a_version_2_table_opens_whole() {
    let site = Site::new(|config| config.rooms.computer_pause = Duration::from_hours(1));
    let [ann, bob, dan] = install(&site, include_str!("fixtures/table.v2.json"), ["a", "b", "d"]);
    bob.look().shows("Ann 2, Bob 1").shows("Skilled").shows("<bdi>Dan</bdi>");
    ann.does("do=start").shows("Bob's turn").shows("15 dice").shows(">away</small>");
    dan.look().shows("class=\"tray");
}

#[test]
fn a_version_3_table_opens_whole() {
    let site = Site::new(|config| config.rooms.computer_pause = Duration::from_hours(1));
    let games = site.folder.path().join("finished");
    fs::create_dir(&games).unwrap();
    let game = games.join("dudo-2026-12-30T06-54-01-766423Z.dice");
    fs::write(game, include_str!("fixtures/game.v3.dice")).unwrap();
    let [ann, bob, dan] = install(&site, include_str!("fixtures/table.v3.json"), ["a", "b", "d"]);
    bob.look().shows("Dudo with calza").shows("Bob 1").shows("Skilled").shows("<bdi>Dan</bdi>");
    bob.get(&format!("{}/review?at=2.3", bob.table)).is(200).shows("two sixes");
    ann.does("do=start").shows("20 dice");
    dan.look().shows("class=\"tray");
}

#[test]
fn a_tables_own_rules_are_shown_in_words_and_outlast_a_restart_and_a_rematch() {
    let mut site = Site::standard();
    let file = include_str!("fixtures/table.v2.json");
    let [ann, bob] = install(&site, file, ["a", "b"]);
    let phrase = &games()[2].amended(&[("dice_per_player", "3")]).unwrap().changes()[0].phrase;
    bob.look().shows(phrase).lacks("dice_per_player");
    ann.does("do=start");
    bob.plays(1, "bid 15 6");
    ann.listen().until("felt over");
    site.restart(|_| {});
    site.resumed(ann).does("do=start&opener=same").shows("15 dice").shows(phrase);

    let site = Site::standard();
    let [ann] = install(&site, &file.replace("\"3\"", "\"0\""), ["a"]);
    ann.look().shows("own house rules can no longer be used").shows("Bob");
}

#[test]
fn an_expert_under_a_tables_own_rules_stores_nothing() {
    let site = Site::standard();
    let file = include_str!("fixtures/table.v2.json");
    let [ann, bob] = install(&site, file, ["a", "b"]);
    for seat in [2, 2, 3] {
        ann.does(&format!("do=remove&seat={seat}"));
    }
    ann.does("do=start").shows("6 dice");
    bob.tries("do=hint&seat=1").shows("id=\"hint\"");
    assert!(!site.folder.path().join("cache").exists());
}

#[test]
fn a_second_server_leaves_the_firsts_tables_alone_until_it_stops() {
    let mut first = Site::new(|config| config.rooms.limits.idle = Duration::from_millis(20));
    let [ann, bob] = first.lobby("dudo");
    let store = first.store();
    let second = Site::new(|config| config.store = store);
    let file = first.file_in("tables");
    let before = fs::read(&file).unwrap();
    let (ann_there, cat) = (second.resumed(ann.clone()), second.visitor(&ann));
    ann_there.look().is(409).shows("Another server");
    cat.post(&cat.table, "do=join&name=Cat").is(409);
    TableFiles::new(first.store(), u64::MAX).delete_old(Duration::ZERO);
    assert_eq!(fs::read(&file).unwrap(), before);
    ann.does("do=start");

    first.stop();
    eventually(|| (ann_there.look().status() == 200).then_some(()));
    ann_there.plays(1, "bid 1 2");
    first.restart(|_| {});
    first.resumed(bob.clone()).look().is(409);
    second.resumed(bob).look().shows("Your turn");
}

#[test]
fn a_table_file_catches_up_with_no_move_made() {
    let mut site = Site::new(|config| config.rooms.limits.idle_in_play = Duration::from_millis(50));
    let obstacle = site.folder.path().join("tables");
    fs::write(&obstacle, "").unwrap();
    let [ann, bob] = site.game("magic13");
    let mut events = ann.listen();
    events.next().shows("can't be saved");
    fs::remove_file(obstacle).unwrap();
    while events.next().has("can't be saved") {}
    site.restart(|_| {});
    site.resumed(bob).look().shows("Ann's turn");
}
