//! Requests that no page of ours would send.

use std::net::TcpListener;

use super::*;
use crate::BindError;

#[test]
fn the_seat_cookie_is_long_random_and_out_of_scripts_reach() {
    let site = Site::standard();
    let (ann, bob) = (site.browser(), site.browser());
    assert_eq!(ann.cookie.len(), "dice-seat=".len() + 32);
    assert_ne!(ann.cookie, bob.cookie);
    ann.get("/").shows("; HttpOnly; SameSite=Lax");
    let cookieless = Browser { cookie: "dice-seat=é; other".into(), ..ann };
    cookieless.post("/games/farkle", "name=Ann&with=nobody").is(403).shows("Allow cookies");
}

#[test]
fn only_our_own_host_names_are_answered() {
    let site = Site::standard();
    let ann = site.browser();
    let with = |host| ann.raw(&format!("GET / HTTP/1.1\r\n{host}Connection: close\r\n\r\n"));
    for ours in ["Host: localhost\r\n", "Host: 127.0.0.1:8000\r\n", "Host: [::1]:1\r\n"] {
        with(ours).is(200);
    }
    for foreign in [
        "",
        "Host: dice.example\r\n",
        "Host: localhost.dice.example:80\r\n",
        "Host: dice.example@localhost\r\n",
        "Host: 192.0.2.1\r\n",
        "Host: localhost\r\nHost: dice.example\r\n",
    ] {
        with(foreign).is(403).lacks("set-cookie");
    }
}

#[test]
fn a_form_from_another_origin_is_ignored() {
    let site = Site::standard();
    let [ann, _] = site.lobby("farkle");
    let start = format!("do=start&at={}", ann.look().moment());
    for header in [
        "Origin: http://dice.example\r\n",
        "Origin: http://localhost:1\r\n",
        "Origin: null\r\n",
        "Sec-Fetch-Site: same-site\r\n",
    ] {
        ann.post_with(header, &ann.table, &start).is(403).shows("another site");
    }
    ann.post(&ann.table, &start).is(303);
}

#[test]
fn every_response_has_the_strict_policy_and_pages_are_not_stored() {
    let site = Site::standard();
    let [ann, _] = site.game("dudo");
    let policy = "content-security-policy: default-src 'none'; script-src 'self';";
    for page in [ann.get("/"), ann.look(), ann.get("/nothing"), ann.listen().next()] {
        page.shows(policy).shows("cache-control: no-store").lacks("unsafe-").lacks(" style=");
    }
    for asset in ["style.css", "table.js", "icon.svg"] {
        ann.get(&format!("/assets/{asset}")).is(200).shows(policy).shows("nosniff");
    }
}

#[test]
fn what_people_type_stays_text() {
    let site = Site::standard();
    let (mut ann, markup) = (site.browser(), "%22%3E%3Cimg+src=x%3E");
    ann.create("farkle", &format!("name={markup}&with=friends"));
    let pages = [
        ann.look(),
        ann.tries(&format!("do=add-person&name={markup}")),
        ann.does("do=start"),
        ann.listen().next(),
        ann.tries(&format!("do=move&seat=1&move={markup}")),
        ann.get(&format!("/join?code={markup}")),
    ];
    for page in pages {
        page.shows("&quot;&gt;&lt;img").lacks("<img");
    }
    ann.post("/games/farkle", "name=a%0Aevent:+x&with=nobody").is(422).shows("control character");
}

#[test]
fn nonsense_gets_a_refusal_in_words() {
    let site = Site::standard();
    let [ann, _] = site.game("liars-dice");
    for form in ["", "do=fly", "do=move", "do=move&seat=0", "do=look&seat=-1", "do=add-computer"] {
        ann.tries(form).is(400).shows("Reload the page");
    }
    ann.tries("do=move&seat=18446744073709551615&move=liar").is(403);
    ann.tries("do=hand-over&seat=99").is(422);
    ann.tries("do=move&seat=1&move=%FF%00").is(422);
    for path in ["/t/%FF", "/t/..", "/t/BBBBBB/events", "/games/chess", "/assets/", "/join"] {
        ann.get(path).is(404).shows("<html");
    }
    ann.post("/", "").is(405).shows("home page");
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, folder) = (taken.local_addr().unwrap().port(), tempfile::tempdir().unwrap());
    let error = Builder::new(Store::new(folder.path())).port(port).bind().unwrap_err();
    assert!(matches!(error, BindError::PortInUse(named) if named == port));
}

#[test]
fn a_server_for_this_computer_and_one_for_the_network_cannot_share_a_port() {
    let folder = tempfile::tempdir().unwrap();
    let builder = |lan| Builder::new(Store::new(folder.path())).lan(lan);
    for lan in [false, true] {
        let first = builder(lan).bind().unwrap();
        let port = first.url().rsplit(':').next().unwrap().parse().unwrap();
        assert!(matches!(builder(!lan).port(port).bind(), Err(BindError::PortInUse(_))));
    }
}

#[test]
fn an_address_that_browsers_cannot_reach_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let warnings = |url: &str| {
        let builder = Builder::new(Store::new(folder.path())).public_url(url.parse().unwrap());
        builder.bind().unwrap().warnings().concat()
    };
    assert!(warnings("https://dice.example:6666").contains("Browsers refuse port 6666"));
    assert_eq!(warnings("https://dice.example"), "");
}

#[test]
fn a_link_may_end_in_a_slash() {
    let site = Site::standard();
    let [ann] = site.lobby("dudo");
    ann.get("/games/dudo/").is(200);
    ann.get(&format!("{}/", ann.table.to_lowercase())).is(200).shows("data-at");
}

#[cfg(unix)]
#[test]
fn the_file_of_seats_is_for_its_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let site = Site::standard();
    site.lobby::<1>("dudo");
    assert_eq!(site.file_in("tables").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
