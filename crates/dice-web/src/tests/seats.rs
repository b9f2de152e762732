//! Joining, watching, leaving, and what only the host may do.

use super::*;

#[test]
fn a_friend_joins_by_code_and_the_host_sees_it_live() {
    let site = Site::standard();
    let [ann] = site.lobby("liars-dice");
    let mut events = ann.listen();
    events.next().lacks("Bob");
    let mut bob = site.browser();
    let found = bob.get(&format!("/join?code=+{}", ann.table["/t/".len()..].to_lowercase()));
    bob.table = found.is(303).between("location: ", "\r").to_owned();
    bob.tries("do=join&name=ANN").is(422).shows("id=\"name-error\"");
    bob.does("do=join&name=Bob");
    events.next().shows("Bob");
    bob.does("do=join&name=Bobby").lacks("Bobby");
}

#[test]
fn the_invitation_has_a_qr_code_when_phones_can_reach_it() {
    let site = Site::new(|config| config.lan_urls = vec!["http://192.0.2.7:6060".into()]);
    let [ann] = site.lobby("dudo");
    ann.look().shows("class=\"qr\"").shows(&format!("http://192.0.2.7:6060{}", ann.table));
    let site = Site::standard();
    site.lobby::<1>("dudo")[0].look().lacks("class=\"qr\"").shows("--lan");
}

#[test]
fn only_the_host_arranges_the_table() {
    let site = Site::standard();
    let [ann, bob] = site.lobby("farkle");
    for form in ["do=start", "do=add-computer&level=expert", "do=remove&seat=1"] {
        bob.tries(form).is(403).shows("Only the host");
    }
    ann.does("do=add-computer&level=expert").shows("Expert");
    bob.does("do=remove&seat=2").shows("value=\"join\"");
    ann.tries("do=remove&seat=3").is(422);
}

#[test]
fn a_latecomer_watches_and_can_sit_down_for_the_next_game() {
    let site = Site::standard();
    let [ann, bob] = site.game("liars-dice");
    let cat = site.visitor(&ann);
    cat.tries("do=join&name=Cat").is(409).shows("You are watching");
    cat.tries("do=move&seat=1&move=bid 1 1").is(403);
    bob.tries("do=move&seat=1&move=bid 1 1").is(403);
    ann.tries("do=reseat").is(409);
    ann.plays(1, "bid 1 1");
    bob.plays(2, "liar");
    ann.does("do=reseat");
    cat.does("do=join&name=Cat");
    ann.does("do=start").shows("15 dice");
}

#[test]
fn the_host_can_hand_an_abandoned_seat_to_the_computer() {
    let site = Site::standard();
    let [ann, bob, cat] = site.game("liars-dice");
    ann.plays(1, "bid 1 1");
    cat.tries("do=hand-over&seat=2").is(403).shows("Only the host");
    ann.does("do=hand-over&seat=2");
    cat.listen().until("felt own-turn");
    bob.look().shows("You are watching").lacks("class=\"tray");
}

#[test]
fn a_table_outlives_a_host_who_has_gone() {
    let site = Site::new(|config| config.rooms.limits.abandoned = Duration::ZERO);
    let [ann, bob] = site.game("liars-dice");
    site.visitor(&ann).tries("do=hand-over&seat=1").is(403);
    bob.does("do=hand-over&seat=1");
    bob.listen().until("felt own-turn");
    bob.plays(2, "liar").shows("Play again");
}

#[test]
fn only_a_watching_host_is_offered_the_seat_of_a_lone_person() {
    let site = Site::standard();
    let [ann, bob] = site.lobby("liars-dice");
    ann.does("do=remove&seat=1");
    ann.does("do=add-computer&level=casual");
    ann.does("do=start");
    ann.open("open=seats").shows("Has someone left?");
    bob.open("open=seats").lacks("Has someone left?");
}

#[test]
fn a_full_lobby_says_so_and_its_host_can_look_again_without_the_script() {
    let site = Site::standard();
    let [ann, _] = site.lobby("magic13");
    ann.look().shows("See who has joined");
    site.visitor(&ann).look().shows("The table is full").lacks("Take a seat");
}
