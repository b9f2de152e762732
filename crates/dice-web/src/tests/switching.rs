//! An evening of several games at one table.

use super::*;

/// Ends a game of Liar's Dice that the first seat opens and loses to the second.
fn lose(opener: &Browser, caller: &Browser) -> Page {
    opener.plays(1, "bid 10 6");
    caller.plays(2, "liar")
}

#[test]
fn everyone_keeps_seat_link_colour_and_wins_when_the_game_changes_and_sits_out_in_turn() {
    let mut site = Site::new(|config| config.rooms.games[1].rulebook = short_magic13());
    let [ann, bob, cat] = site.game("liars-dice");
    lose(&ann, &bob).shows("Bob leads");
    bob.tries("do=switch&game=magic13").is(403);
    ann.tries("do=switch&game=chess").is(422);
    ann.does("do=switch&game=magic13").shows("Sitting this game out: Cat");
    ann.does("do=start");
    cat.look().shows("You are sitting this game out");
    for (browser, seat) in [(&bob, 1), (&ann, 2)].into_iter().cycle() {
        if browser.look().has("felt over") {
            break;
        }
        browser.plays(seat, "roll 1");
        browser.plays(seat, "stop");
    }
    site.restart(|_| {});
    let (ann, cat) = (site.resumed(ann), site.resumed(cat));
    let tally = ann.look().between("Games won: ", "<").to_owned();
    assert!(["Bob 2, Ann 0, Cat 0", "Ann 1, Bob 1, Cat 0"].contains(&&tally[..]), "{tally}");
    ann.does("do=start");
    assert_eq!(cat.look().shows("Your turn").between("<li class=\"", "\""), "c3");
}

#[test]
fn the_host_may_stop_a_game_which_then_counts_for_nobody_and_shows_no_dice() {
    let mut site = Site::standard();
    let [ann, bob, _cat] = site.game("liars-dice");
    lose(&ann, &bob);
    ann.tries("do=stop-game").lacks("has stopped");
    let review = format!("{}/review?at={}", ann.table, ann.does("do=start").moment());
    bob.tries("do=stop-game").is(403);
    ann.does("do=stop-game");
    bob.look().shows("The host has stopped the game").shows("Games won: Bob 1, Ann 0, Cat 0");
    bob.get(&review).shows("no such game");
    site.restart(|_| {});
    let ann = site.resumed(ann);
    ann.does("do=switch&game=magic13").shows(" v ").shows("Games won: Bob 1, Ann 0, Cat 0");
    ann.does("do=start").shows("id=\"game\"");
}

fn short_magic13() -> dice_core::Rulebook {
    games()[1].amended(&[("goal", "1")]).unwrap()
}

#[test]
fn a_reviews_link_never_shows_another_game_and_its_reader_hears_of_the_next() {
    let mut site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    let link = format!("{}/review?at={}", ann.table, lose(&ann, &bob).moment());
    bob.get(&link).shows("Bob wins!").lacks("To the table");
    ann.does("do=start&opener=next");
    bob.get(&link.replace("review", "news")).shows("The next game has begun");
    lose(&bob, &ann).shows("Ann and Bob are level");
    site.restart(|_| {});
    let ann = site.resumed(ann);
    ann.get(&link).shows("Bob wins!");
    ann.open("open=earlier").shows(&link);
    ann.get(&format!("{}/review?at=99.1", ann.table)).is(404);
}

#[test]
fn a_name_is_corrected_a_guest_leaves_and_a_new_evening_starts_from_nought() {
    let site = Site::standard();
    let [ann, bob, cat] = site.game("liars-dice");
    cat.tries("do=leave").is(409);
    lose(&ann, &bob);
    cat.tries("do=rename&of=Bob&name=Rob").is(403);
    bob.tries("do=rename&of=Bob&name=ann").is(422).shows("value=\"ann\"");
    bob.does("do=rename&of=Bob&name=Rob").shows("Rob 1");
    bob.does("do=leave");
    ann.look().shows("Rob has left").shows("Rob leads");

    let dan = site.visitor(&ann);
    dan.does("do=queue&name=Dan").shows("Leave the queue");
    dan.does("do=leave");
    ann.does("do=new-evening").lacks("Games won");
    ann.does("do=start").shows("10 dice");
}

#[test]
fn a_host_who_leaves_is_followed_by_a_guest_who_is_told() {
    let site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    lose(&ann, &bob);
    ann.does("do=leave");
    bob.look().shows("You are the host now");
}

#[test]
fn the_tutor_speaks_to_someone_who_plays_alone() {
    let site = Site::rolling("1,1,1,1,1,1");
    let mut ann = site.browser();
    ann.create("farkle", "name=Ann&with=nobody&tutor=on");
    ann.plays(1, "roll");
    ann.tries("do=move&seat=1&move=keep+1").is(200).shows("Think again?");
}
