//! What the first release promised to scripts and to people's files. Nothing here may be taken out.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Home, checkout};

/// Each kind of event with its keys, where `a.b` is `b` in `a`, or in the first item of `a`.
const EVENTS: &str = "
menu title choices.key choices.label choices.detail
question key text
turn seat player legal.move legal.label
refused reason
start game players house_rules resumed scores
scene to heading dice notes
hint to move text
rules text
help text
history text
game_over winners scores
unfinished scores
n-dice/rolled round dice outcome points balance text
n-dice/ended rounds balance average text
magic13/rolled seat player dice scored points text
magic13/stopped seat player points
magic13/round_over round winner points
magic13/totals totals
liars-dice/turn legal.ranges.face legal.ranges.min legal.ranges.max
liars-dice/dealt to dice
liars-dice/bid seat player bid.quantity bid.face
liars-dice/liar seat player bidder bid
liars-dice/shown seat player dice bid wild
liars-dice/counted bid wild count
liars-dice/call_won seat player
dudo/dealt dice
dudo/bid bid
dudo/liar bidder bid
dudo/shown dice bid wild
dudo/counted bid wild count
dudo/round round dice palifico
dudo/exact bidder bid
dudo/die_lost left exact
dudo/exactly_right left regained
farkle/rolled dice scoring
farkle/farkle lost
farkle/kept dice points at_stake
farkle/banked points total
farkle/final_round text
lcr/rolled dice left right chips";

/// Each command that writes one object, with its keys.
const OBJECTS: &str = "
simulate lcr --games 9: game games seconds seed interrupted levels wins mean_scores win_rate_intervals mean_score_intervals
odds n-dice: game seconds dice expected_points outcomes
odds magic13 --set goal=13: win_chance
odds liars-dice --set dice_per_player=1 --set wild=ones: win_chance exploitability bid_chance wild_bid_chance
odds dudo: bid_chance wild_bid_chance
odds farkle --set goal=1000: expected_points expected_points_unopened farkle_chance
odds lcr: win_chance
history: games.game games.file games.started games.players games.winners games.scores games.counts faces unreadable
history: records.player records.game records.wins records.losses bests.game bests.class bests.player bests.value bests.expected bests.text
resume --list: games.file games.game games.players games.scores games.saved
rules lcr --set chips=2: game text house_rules.key house_rules.value house_rules.standard house_rules.source
rules --export copy: folder written kept";

fn has(value: &Value, path: &str) -> bool {
    path.split('.').try_fold(value, |value, key| value.get(0).unwrap_or(value).get(key)).is_some()
}

#[test]
fn events_keep_their_keys() {
    let (home, mut seen) = (Home::new(), BTreeMap::new());
    let two = "--seed 1 --players bot:casual,bot:casual";
    for (args, input) in [
        ("--set dice_per_player=1 --save game", "history;liars-dice;2;help;rules;hint;eh;quit"),
        ("resume game", "1 1;liar"),
        ("play n-dice --dice 3", "end"),
        (&format!("play magic13 {two}"), ""),
        (&format!("play farkle {two}"), ""),
        (&format!("play lcr {two}"), ""),
        (
            "play dudo --players 2 --set dice_per_player=2 --set calza=true --rolls 2,3,4,5,2,3,4,5,2,3,4",
            "1 2;exact;3 6;liar;quit",
        ),
    ] {
        let mut game = String::new();
        for event in home.run(&format!("{args} --json"), input).objects() {
            game = event["game"].as_str().map_or(game, str::to_owned);
            let kind = event["event"].as_str().unwrap();
            for name in [kind.to_owned(), format!("{game}/{kind}")] {
                seen.entry(name).or_insert(event.clone());
            }
        }
    }
    for (kind, keys) in EVENTS.lines().filter_map(|line| line.split_once(' ')) {
        let event = seen.get(kind).expect(kind);
        keys.split(' ').for_each(|key| assert!(has(event, key), "{kind} lacks {key}: {event}"));
    }
}

#[test]
fn objects_keep_their_keys() {
    let home = Home::new();
    home.write("data/finished/.keep", "");
    home.write("data/unfinished/.keep", "");
    home.run("play n-dice --dice 3 --save data/finished/a.dice", "end");
    home.run("play liars-dice --players 2 --save data/finished/b.dice", "1 1;liar");
    home.run("play lcr --players 2 --save data/unfinished/c.dice", "quit");
    for (command, keys) in OBJECTS.lines().filter_map(|line| line.split_once(": ")) {
        let object = home.run(&format!("{command} --json"), "").last();
        keys.split(' ').for_each(|key| assert!(has(&object, key), "{command} lacks {key}"));
    }
}

#[test]
fn rules_files_still_give_the_standard_games() {
    let home = Home::new();
    for file in std::fs::read_dir(checkout("tests/fixtures/rules.v1")).unwrap().map(Result::unwrap)
    {
        home.write(
            &format!("old/{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    for game in ["n-dice", "magic13", "liars-dice", "dudo", "farkle", "lcr"] {
        let run = home.run(&format!("rules {game} --rules-dir old --json"), "");
        assert_eq!((&run.last()["house_rules"], &run.err[..]), (&json!([]), ""), "{game}");
        let (text, file) = (&run.last()["text"], home.read(&format!("old/{game}.txt")));
        let opening = file.split(['{', '\n', '\r']).next().unwrap();
        assert!(text.as_str().unwrap().starts_with(opening), "{game}: {text}");
    }
}
