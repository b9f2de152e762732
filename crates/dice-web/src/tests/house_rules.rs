//! Choosing house rules in the browser.

use super::*;

#[test]
fn every_game_offers_every_rule_folded_away() {
    let site = Site::standard();
    for game in games() {
        let page = site.browser().get(&format!("/games/{}", game.info().id));
        page.shows("<details id=\"house-rules\">");
        for key in game.keys() {
            page.shows(&format!("name=\"rule-{}\"", key.key));
        }
    }
}

#[test]
fn rules_from_the_setup_form_belong_to_that_table_alone() {
    let site = Site::standard();
    let mut ann = site.browser();
    ann.create("farkle", "name=Ann&with=friends&rule-goal=2,000");
    site.visitor(&ann).look().shows("Playing to 2,000").lacks("goal =");
    ann.create("farkle", "name=Ann&with=nobody");
    ann.look().shows("Playing to 10,000");
}

#[test]
fn a_bad_rule_is_refused_by_the_game_and_nothing_typed_is_lost() {
    let site = Site::standard();
    let send = |game, rules| {
        site.browser().post(&format!("/games/{game}"), &format!("name=Ann&with=friends&{rules}"))
    };
    let page = send("farkle", "rule-goal=%3Cb%3E&rule-opening=350");
    page.is(422).shows("id=\"rule-goal-error\"").shows("value=\"350\"").lacks("\"<b>");
    page.shows("This must be a whole number").lacks("goal must");
    page.shows("id=\"house-rules\" open").shows("value=\"Ann\"");
    send("farkle", "rule-gaol=5").is(422).shows("id=\"rules-error\"").shows("gaol");
    send("n-dice", "rule-min_dice=6&rule-max_dice=4").is(422).shows("min_dice");
}

#[test]
fn a_setup_question_follows_the_rules_that_come_with_it() {
    let site = Site::standard();
    let (mut ann, form) = (site.browser(), "name=Ann&with=nobody&answer-dice=8");
    ann.post("/games/n-dice", form).is(422);
    ann.create("n-dice", &format!("{form}&rule-max_dice=8"));
}

#[test]
fn rules_under_which_no_game_ends_are_taken_only_after_a_warning() {
    let site = Site::standard();
    let form = "name=Ann&with=friends&rule-opening=40000&rule-score.six_of_a_kind=10000";
    let page = site.browser().post("/games/farkle", form);
    let warning = page.is(422).between("name=\"warned\" value=\"", "\"");
    let warning: String =
        form_urlencoded::byte_serialize(warning.replace("&quot;", "\"").as_bytes()).collect();
    site.browser().create("farkle", &format!("{form}&warned={warning}"));
}

#[test]
fn the_host_changes_the_rules_between_games_and_can_go_back_to_the_standard() {
    let site = Site::standard();
    let [ann, bob] = site.lobby("farkle");
    let path = format!("{}/rules", ann.table);
    ann.look().shows(&path);
    bob.look().lacks(&path);
    bob.post(&path, "rule-goal=2000").is(403);
    ann.post(&path, "rule-goal=0").is(422).shows("id=\"rule-goal-error\"");
    ann.post(&path, "rule-goal=2000").is(303);
    bob.look().shows("Playing to 2,000");
    ann.get(&path).is(200).shows("value=\"2000\"");
    ann.post(&path, "rule-goal=2000&standard=on").is(200).shows("value=\"10000\"");
    ann.does("do=start");
    ann.post(&path, "rule-goal=3000").is(409).shows("changed between games");
}

#[test]
fn enter_after_a_change_of_rules_checks_them_and_opens_no_table() {
    let site = Site::standard();
    let mut ann = site.browser();
    let form = |page: &Page| {
        let shown = page.between("name=\"shown\" value=\"", "\"");
        format!("name=Ann&with=enter&rule-goal=3000&shown={shown}")
    };
    let checked = ann.post("/games/farkle", &form(&ann.get("/games/farkle")));
    checked.is(200).shows("in order").shows("Playing to 3,000");
    ann.create("farkle", &form(&checked));
}

#[test]
fn a_browser_is_offered_the_rules_that_it_last_chose_for_each_game() {
    let site = Site::standard();
    let seat = site.browser();
    let keeping = |page: Page| {
        let rules = page.is(303).between("dice-rules=", ";");
        Browser { cookie: format!("{}; dice-rules={rules}", seat.cookie), ..seat.clone() }
    };
    let ann = keeping(seat.post("/games/farkle", "name=Ann&with=friends&rule-goal=3000"));
    let ann = keeping(ann.post("/games/dudo", "name=Ann&with=friends&rule-dice_per_player=2"));
    ann.get("/games/farkle").shows("Playing to 3,000").shows("value=\"3000\"");
    ann.get("/games/dudo").shows("name=\"rule-dice_per_player\" type=\"text\" value=\"2\"");
    seat.get("/games/farkle").lacks("3,000</span>").shows("value=\"10000\"");

    let ann = keeping(ann.post("/games/farkle", "name=Ann&with=friends&rule-goal=10000"));
    ann.get("/games/farkle").lacks("Playing to 3,000");
    let stale = Browser { cookie: "dice-rules=farkle%3Dgaol%253D5".into(), ..ann };
    stale.get("/games/farkle").is(200).shows("value=\"10000\"");
}
