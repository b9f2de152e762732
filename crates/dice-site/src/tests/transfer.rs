use std::collections::BTreeSet;

use super::Tab;
use crate::Call;

fn one_round() -> Tab {
    Tab::playing("seed=1", "n-dice", "with=nobody&answer-dice=3")
}

impl Tab {
    /// Imports a file, and reads what came of it.
    fn import(&mut self, bytes: &[u8]) -> &Self {
        self.call(Call::Import { name: "<a>.dice".into(), size: bytes.len() as u64 }, bytes);
        self.get("/saved");
        self
    }

    fn play_on(&mut self) {
        self.get("/saved");
        let game = self.attribute("name=\"open\" value").to_owned();
        self.post(&format!("open={game}"));
    }
}

#[test]
fn all_games_move_to_another_browser_and_go_on() {
    let (mut old, mut new) = (one_round(), Tab::open(""));
    old.get("/games/n-dice");
    old.post("name=Ann&with=nobody&answer-dice=4");
    let (_, zip) = old.call(Call::Export { name: None }, &[]);
    new.import(&zip).sees("2 games added.");
    new.import(&zip).sees("2 games already here.");
    let [new_games, old_games] = [&new, &old].map(|tab| BTreeSet::from_iter(tab.games()));
    assert_eq!(new_games, old_games);

    new.play_on();
    new.play("end");
    let table = new.address.clone();
    new.play_on();
    assert_eq!(new.address, table, "one game is on two tables");
}

#[test]
fn an_import_takes_no_move_away() {
    let (mut here, mut away) = (one_round(), Tab::open(""));
    let (table, first) = (here.address.clone(), here.games().remove(0));
    away.import(first.as_bytes());
    away.play_on();
    away.play("roll");
    here.import(away.games()[0].as_bytes()).sees("1 game brought up to date.");
    here.import(first.as_bytes()).sees("1 game already here.");
    assert!(here.get(&table).contains("Round 2"));

    here.play("end");
    away.play("roll");
    let ended = here.games().remove(0);
    here.import(away.games()[0].as_bytes()).sees("1 game added.");
    assert!(here.games().contains(&ended) && here.games().contains(&away.games()[0]));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let (game, mut tab) = (one_round().games().remove(0), Tab::open(""));
    let (_, empty_zip) = tab.call(Call::Export { name: None }, &[]);
    for (bytes, cause) in [
        (game.replace("Ann", "Bob").into_bytes(), "damaged or edited"),
        (b"dice record 9\n".into(), "newer release"),
        (b"PK and then nothing".into(), "this zip can"),
        (empty_zip, "no .dice file"),
        (Vec::new(), "line 1"),
    ] {
        tab.import(&bytes).sees(cause);
        tab.sees("&lt;a&gt;.dice");
    }
    tab.call(Call::Import { name: "film.mp4".into(), size: 5 << 30 }, &[]);
    assert!(tab.get("/saved").contains("over 64 MiB"));
    assert_eq!(tab.games(), [""; 0]);
}
