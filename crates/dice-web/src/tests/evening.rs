//! One game after another: who opens, the tally, standings, undo, the tutor and a table's own rules.

use super::*;

const HOUR: Duration = Duration::from_hours(1);

/// The opener makes a bid that can't be true, and the next player calls it.
fn lose(opener: &Browser, next: &Browser) -> Page {
    opener.plays(1, "bid 10 6");
    next.plays(2, "liar")
}

#[test]
fn the_opening_passes_on_and_the_tally_follows_the_players() {
    let mut site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    lose(&ann, &bob).shows("Bob 1, Ann 0");
    ann.look().shows("name=\"opener\" value=\"next\"");
    ann.does("do=start").shows("Your turn");
    lose(&ann, &bob).shows("Bob 2, Ann 0");
    ann.does("do=start&opener=next").shows("Bob's turn");
    lose(&bob, &ann).shows("Bob 2, Ann 1");

    site.restart(|_| {});
    let (ann, bob) = (site.resumed(ann), site.resumed(bob));
    ann.look().shows("Bob 2, Ann 1");
    ann.does("do=reseat&opener=next").shows("Bob 2, Ann 1");
    bob.does("do=remove&seat=2");
    let cat = site.visitor(&ann);
    cat.does("do=join&name=Cat");
    bob.does("do=join&name=Bob");
    ann.does("do=start");
    lose(&ann, &cat).shows("Bob 2, Ann 1, Cat 1");
}

#[test]
fn anyone_may_be_picked_to_open() {
    let site = Site::new(|config| config.rooms.computer_pause = Duration::from_hours(1));
    let mut ann = site.browser();
    for banner in ["Your turn", "Casual's turn"] {
        eventually(|| {
            ann.create("magic13", "name=Ann&with=computer&opener=random");
            ann.look().has(banner).then_some(())
        });
    }
    ann.post("/games/magic13", "name=Ann&with=computer&opener=me").is(400);
}

#[test]
fn a_game_ends_on_its_standings_with_ties_sharing_a_place() {
    let site = Site::rolling(HANDS);
    let [ann, bob, _] = site.game("liars-dice");
    let page = lose(&ann, &bob);
    let rows: Vec<_> = page.between("id=\"standings\"", "</ol>").split("<li").skip(1).collect();
    assert_eq!(rows.len(), 3);
    for (row, (place, name)) in rows.iter().zip([(1, "Bob"), (2, "Ann"), (2, "Cat")]) {
        assert!(row.contains(&format!("<b>{place}</b>")) && row.contains(name), "{row}");
    }
}

#[test]
fn a_player_takes_back_their_own_last_move_but_never_a_roll() {
    let site = Site::rolling("1,1,1,5,5,3,2,2,3");
    let [ann, bob] = site.game("farkle");
    ann.plays(1, "roll").lacks("value=\"undo\"");
    ann.tries("do=undo").is(422).shows("rolled dice");
    let before = ann.look();
    ann.plays(1, "keep 5").shows("value=\"undo\"");
    bob.tries("do=undo").is(403).lacks("value=\"undo\"");
    ann.does("do=undo");
    ann.send_from(&before, "do=move&seat=1&move=keep 5").is(409);
    ann.plays(1, "keep 1 1 1").shows("Roll 3 dice");
}

#[test]
fn the_tutor_warns_once_and_nothing_is_rolled_until_the_player_decides() {
    let mut site = Site::rolling("6,6,1,1");
    let mut ann = site.browser();
    ann.create("magic13", "name=Ann&with=computer&tutor=on");
    site.restart(|config| {
        (config.rooms.computer_pause, config.rooms.limits.double_tap) = (HOUR, Duration::ZERO);
    });
    let ann = site.resumed(ann);
    let before = ann.plays(1, "roll 1");
    // On 6 of 13, stopping throws the round away.
    let warned = ann.tries("do=move&seat=1&move=stop");
    warned.is(200).shows("id=\"tutor\"").shows("Play it anyway");
    assert_eq!(warned.moment(), before.moment());
    ann.plays(1, "stop").shows("Casual's turn");
}

#[test]
fn a_doubled_tap_does_not_overrule_the_tutor() {
    let mut site = Site::rolling("6,6,1,1");
    let mut ann = site.browser();
    ann.create("magic13", "name=Ann&with=computer&tutor=on");
    site.restart(|config| {
        (config.rooms.computer_pause, config.rooms.limits.double_tap) = (HOUR, HOUR)
    });
    let ann = site.resumed(ann);
    let before = ann.plays(1, "roll 1");
    for _tap in 0..2 {
        let warned = ann.tries("do=move&seat=1&move=stop");
        warned.is(200).shows("Play it anyway").shows("name=\"again\"");
        assert_eq!(warned.moment(), before.moment());
    }
    ann.does("do=move&seat=1&move=stop&again=on").shows("Casual's turn");
}
