//! Secrets, tested on the bytes that each client receives.

use super::*;

/// All that Ann and a watcher are sent up to the call, less what differs between any two tables.
fn heard_before_the_call(game: &str, rolls: &str) -> [String; 2] {
    let site = Site::rolling(rolls);
    let [ann, bob, cat] = site.game(game);
    [ann.clone(), site.visitor(&ann)].map(|listener| (listener.listen(), listener)).map(
        |(mut events, listener)| {
            let mut heard = vec![events.next(), listener.look()];
            for form in ["do=hint&seat=2", "do=look&seat=2", "do=move&seat=2&move=bid 1 2"] {
                heard.push(listener.tries(form));
            }
            for (seat, bidder) in [(1, &ann), (2, &bob), (3, &cat)] {
                let quantity = seat + 3 * usize::from(listener.cookie != ann.cookie);
                bidder.plays(seat, &format!("bid {quantity} 5"));
                heard.extend([events.next(), listener.look()]);
            }
            heard.push(listener.tries("do=move&seat=1&move=bid 1 2"));
            heard.iter().map(|page| without_noise(page, &listener)).collect()
        },
    )
}

fn without_noise(page: &Page, listener: &Browser) -> String {
    let mut text = page.0.replace(&listener.table["/t/".len()..], "CODE");
    text = text.replace(&listener.cookie, "COOKIE");
    for (before, after) in [("date: ", "\r"), ("data-version=\"", "\"")] {
        if page.has(before) {
            text = text.replace(page.between(before, after), "");
        }
    }
    text
}

/// If the bytes are the same whatever the others hold, no encoding of their dice is among them.
#[test]
fn what_a_client_receives_does_not_depend_on_other_seats_dice() {
    for game in ["liars-dice", "dudo"] {
        let [ann, watcher] = heard_before_the_call(game, HANDS);
        let others_differ = heard_before_the_call(game, "2,3,5,5,6,6,6,6,6,6,1,3,3,3,3");
        assert_eq!([&ann, &watcher], others_differ.each_ref());

        let own_differ = heard_before_the_call(game, "1,1,1,1,1,1,1,4,5,6,2,2,3,4,5");
        assert_ne!(ann, own_differ[0], "the comparison can't see dice at all");
        assert_eq!(watcher, own_differ[1]);
    }
}

#[test]
fn a_call_shows_everyone_all_the_dice_and_marks_those_that_count() {
    let site = Site::rolling(HANDS);
    let [ann, _, cat] = site.game("liars-dice");
    ann.plays(1, "bid 5 5");
    cat.plays(3, "liar");
    let page = site.visitor(&ann).look();
    let reveal = page.between("id=\"reveal\"", "</section>");
    assert!(reveal.contains("1, 1, 4, 5 counts, 6"));
    assert_eq!(reveal.matches("die marked").count(), 4);
}

#[test]
fn the_seed_the_record_and_other_cookies_never_leave_the_server() {
    let site = Site::new(|config| config.rooms.dice = DiceSource::Seed(918_273_645));
    let [ann, bob] = site.game("liars-dice");
    let mut events = ann.listen();
    let mut heard = vec![events.next(), ann.plays(1, "bid 1 1"), events.next()];
    bob.plays(2, "liar");
    heard.extend([events.next(), ann.look(), ann.get("/")]);
    let file = site.file_in("finished");
    assert!(fs::read_to_string(&file).unwrap().contains("918273645"));
    let name = file.file_name().unwrap().to_str().unwrap();
    for path in ["/finished/", "/assets/../finished/", "/assets/..%2Ffinished%2F"] {
        ann.get(&format!("{path}{name}")).is(404);
    }
    for page in heard {
        page.lacks("918273645").lacks("dice record").lacks(&bob.cookie["dice-seat=".len()..]);
    }
}

#[test]
fn a_shared_device_shows_one_hand_at_a_time_and_only_when_asked() {
    let site = Site::rolling(HANDS);
    let [all] = site.lobby("liars-dice");
    all.does("do=add-person&name=Bob");
    all.does("do=add-person&name=Cat");
    let (anns, bobs) = ("2, 3, 5, 5, 6", "1, 1, 4, 5, 6");
    all.does("do=start").shows("Pass the device").lacks(anns).lacks(bobs);
    all.does("do=look&seat=1").shows(anns).lacks(bobs);
    all.does("do=cover").lacks(anns);
    all.does("do=look&seat=1");
    all.plays(1, "bid 1 3").lacks("2, 3").lacks(bobs).shows("<bdi>Cat</bdi>: Liar!");
    all.does("do=look&seat=2").shows(bobs).lacks("2, 3");
}

#[test]
fn advice_is_given_only_beside_the_dice_that_it_is_about() {
    let site = Site::rolling(HANDS);
    let [both] = site.lobby("dudo");
    both.does("do=add-person&name=Bob");
    both.does("do=start");
    let looking = both.does("do=look&seat=1");
    both.send_from(&looking, "do=hint&seat=1").shows("id=\"hint\"");
    for change in ["do=cover", "do=look&seat=2"] {
        both.does(change);
        both.send_from(&looking, "do=hint&seat=1").lacks("id=\"hint\"").shows("only beside");
    }
}
