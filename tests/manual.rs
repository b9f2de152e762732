//! Holds the rules files' comments and the manual to the rules as the games state them.

use std::fs;

use dice_core::words::{digits, series};
use serde_json::Value;

use crate::support::{checkout, dice};

fn games() -> impl Iterator<Item = &'static str> {
    dice_games::rulebooks().into_iter().map(|game| game.info().id)
}

fn keys(game: &str) -> Vec<Value> {
    dice(&format!("rules {game} --json"), "").last()["keys"].as_array().unwrap().clone()
}

/// A value as the manual writes it, but for quotes and backticks.
fn written(value: &Value) -> String {
    value.as_u64().map_or_else(|| value.to_string().replace('"', ""), digits)
}

#[test]
fn each_key_stands_in_its_rules_file_under_its_help() {
    for game in games() {
        let toml = fs::read_to_string(checkout(&format!("rules/{game}.toml"))).unwrap();
        for key in keys(game) {
            let (name, help) = (key["key"].as_str().unwrap(), key["help"].as_str().unwrap());
            let setting = format!("\n{} = {}\n", name.rsplit('.').next().unwrap(), key["standard"]);
            let (above, _) =
                toml.split_once(&setting).unwrap_or_else(|| panic!("{game}: {setting}"));
            let mut comment: Vec<_> =
                above.lines().rev().map_while(|it| it.strip_prefix("# ")).collect();
            comment.reverse();
            assert!(!help.is_empty() && comment.join(" ").contains(help), "{game}: {name}: {help}");
        }
    }
}

#[test]
fn the_manual_has_a_row_for_each_key_and_no_other() {
    let manual = fs::read_to_string(checkout("docs/games.md")).unwrap();
    let rows =
        manual.lines().filter(|line| line.starts_with("| `") && line.matches(" | ").count() == 3);
    let row = |key: Value| {
        let allowed = match key["options"].as_array() {
            Some(options) => series(&options.iter().map(written).collect::<Vec<_>>(), "or"),
            None => format!("{} to {}", written(&key["min"]), written(&key["max"])),
        };
        let [name, standard, help] = ["key", "standard", "help"].map(|field| written(&key[field]));
        format!("| {name} | {standard} | {allowed} | {} |", help.replace('\\', ""))
    };
    let mut stated: Vec<_> = games().flat_map(keys).map(row).collect();
    let mut documented: Vec<_> = rows.map(|row| row.replace(['`', '"'], "")).collect();
    stated.sort();
    documented.sort();
    assert_eq!(documented, stated);
}
