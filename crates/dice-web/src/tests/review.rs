//! The review of a finished game.

use super::*;

/// Ann bids one five, and Bob calls it.
fn finished(site: &Site) -> [Browser; 3] {
    let players @ [ann, bob, _] = &site.game("liars-dice");
    ann.plays(1, "bid 1 5");
    bob.plays(2, "liar");
    players.clone()
}

fn review(browser: &Browser, query: &str) -> Page {
    browser.get(&format!("{}/review{query}", browser.table))
}

#[test]
fn an_unfinished_game_has_no_review() {
    let site = Site::rolling(HANDS);
    let [ann, _, _] = site.lobby("liars-dice");
    review(&ann, "").is(409);
    let page = ann.does("do=start");
    page.lacks("/review");
    for query in ["", "?step=0", &format!("?step=0&at={}", page.moment())] {
        review(&ann, query).is(409).shows("isn't over").lacks("1, 1, 4, 5, 6");
    }
}

#[test]
fn a_review_has_the_chart_the_costliest_move_and_every_players_luck() {
    let site = Site::rolling(HANDS);
    let [ann, ..] = finished(&site);
    ann.look().shows(&format!("{}/review", ann.table));
    let page = review(&site.visitor(&ann), "");
    page.is(200).shows("Ann wins").lacks(" style=");
    assert_eq!(page.0.matches("<polyline").count(), 3);
    // Bob's own five proved the bid true.
    assert!(page.between("id=\"costliest\"", "</li>").contains("Bob called"));
    for name in ["Ann", "Bob", "Cat"] {
        assert!(page.between("id=\"luck\"", "</ol>").contains(&format!("{name}'s dice")));
    }
}

#[test]
fn every_step_shows_every_hand() {
    let site = Site::rolling(HANDS);
    let [ann, ..] = finished(&site);
    for (step, shown) in [("0", "0 of 2"), ("1", "1 of 2"), ("99", "2 of 2")] {
        review(&ann, &format!("?step={step}")).is(200).shows(shown).lacks("hidden\" viewBox");
    }
    review(&ann, "?step=0").shows("2, 3, 5, 5, 6").shows("1, 1, 4, 5, 6").shows("2, 2, 3, 4, 5");
    review(&ann, "?step=-1").is(400);
}

#[test]
fn a_reader_goes_on_through_a_rematch_but_sees_nothing_of_it() {
    let site = Site::standard();
    let [ann, bob, _] = finished(&site);
    let query = format!("?at={}&step=0", bob.look().moment());
    let hands = |page: Page| page.is(200).between("id=\"hands\"", "</ol>").to_owned();
    let before = hands(review(&bob, &query));
    let rematch = ann.does("do=start");
    assert_eq!(hands(review(&bob, &query)), before);
    review(&bob, "").is(409);
    review(&bob, &format!("?at={}&step=0", rematch.moment())).is(409);
}

#[test]
fn a_review_that_takes_too_long_is_given_up() {
    let site = Site::new(|config| config.limits.review_time = Duration::ZERO);
    let [ann, ..] = finished(&site);
    review(&ann, "").is(422).shows("dice review");
}
