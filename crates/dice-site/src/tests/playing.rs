use std::time::Duration;

use super::Tab;
use crate::{Answer, Call};

#[test]
fn every_game_is_offered_and_no_link_leaves_the_document() {
    let mut tab = Tab::open("");
    let home = tab.get("/").to_owned();
    assert!(home.contains("dice serve") && !home.contains("/join"));
    for game in tab.site.games.clone() {
        assert!(home.contains(&format!("\"#/games/{}\"", game.name())), "{}", game.name());
    }
    let lobby = Tab::playing("", "dudo", "with=friends").html;
    for page in [&home, &lobby, tab.get("/games/dudo"), Tab::open("").get("/saved")] {
        assert!(!page.contains("href=\"/") && !page.contains("action=\"/"), "{page}");
        assert!(!page.contains("with friends on") && !page.contains("Invite"), "{page}");
    }
}

#[test]
fn the_computer_moves_once_its_pause_is_over() {
    let mut tab = Tab::playing("rolls=1,2,3,4,5,6", "magic13", "with=computer");
    tab.play("roll 1");
    assert_eq!(tab.follow(false).0, None);
    tab.play("stop");
    let wait = tab.follow(false).0.expect("the computer is on turn");
    assert!(!tab.games()[0].contains("move 2"));
    tab.heard.lock().unwrap().time += Duration::from_millis(wait);
    tab.follow(false);
    assert!(tab.games()[0].contains("move 2"));
}

#[test]
fn a_tab_goes_on_from_what_another_wrote() {
    let mut first = Tab::playing("rolls=1,2,3", "magic13", "with=computer");
    let mut second = Tab::open("");
    second.pull(&first);
    second.get(&first.address);
    first.play("roll 1");
    second.pull(&first);
    let stale = second.act("do=move&move=roll 2", false);
    assert!(matches!(stale, Answer::Page { redirected: false, .. }));
    second.play("stop");
    assert!(second.games()[0].starts_with(&first.games()[0]));
}

#[test]
fn a_long_solve_is_left_to_another_worker_while_play_goes_on() {
    const QUERY: &str = "set=goal=500&rolls=1,1,1,2,3,4";
    let [mut player, mut solver] =
        [Tab::playing(QUERY, "farkle", "with=computer&level=expert"), Tab::open(QUERY)];
    for tab in [&player, &solver] {
        tab.heard.lock().unwrap().tick = Duration::from_secs(1);
    }
    let table = player.follow(false).1.expect("the expert is unready");
    player.play("roll");
    assert_eq!(player.act("do=hint", false), Answer::Unready { table: table.clone() });

    solver.pull(&player);
    solver.call(Call::Solve { table }, &[]);
    assert!(solver.heard.lock().unwrap().progress > 0);
    player.pull(&solver);
    assert_eq!(player.follow(true), (None, None));
    player.act("do=hint", false);
    player.sees("id=\"hint\"");
    let written = player.heard.lock().unwrap().files.clone();
    assert!(!written.keys().any(|name| name.starts_with("cache/")), "it was solved twice");
}

#[test]
fn a_fault_in_the_query_is_told() {
    for (query, told) in [("seed=x", "seed can"), ("set=no=1", "set can"), ("set=goal=0", "goal")] {
        let mut tab = Tab::open(query);
        tab.get("/games/farkle");
        tab.sees(told);
        assert!(!tab.html.contains("id=\"setup\""), "{query}");
    }
}
