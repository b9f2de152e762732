//! The list of games. No other part of the program names one.

use dice_core::{HouseRules, Rulebook};

/// Every game under its standard rules, in the order of the menu.
pub fn rulebooks() -> Vec<Rulebook> {
    vec![
        Rulebook::of::<n_dice::NDice>(),
        Rulebook::of::<magic13::Magic13>(),
        Rulebook::of::<liars_dice::LiarsDice>(),
        Rulebook::of::<dudo::Dudo>(),
        Rulebook::of::<farkle::Farkle>(),
        Rulebook::of::<lcr::Lcr>(),
    ]
}

/// The same under the built-in rules files, for a program that has no folder of rules.
///
/// # Panics
/// If a built-in file is missing or has a mistake in it.
pub fn built_in() -> Vec<Rulebook> {
    let under_files = |game: &Rulebook| {
        let [values, text] = ["toml", "txt"].map(|ending| format!("{}.{ending}", game.info().id));
        let house = HouseRules::default().text(&text, file(&text)).toml(&values, file(&values));
        game.under(&house).unwrap_or_else(|error| panic!("{error}"))
    };
    rulebooks().iter().map(under_files).collect()
}

fn file(name: &str) -> &'static str {
    let file = dice_rules::FILES.iter().find(|file| file.0 == name);
    let text = file.and_then(|(_, bytes)| str::from_utf8(bytes).ok());
    text.unwrap_or_else(|| panic!("rules/{name} is missing, or isn't UTF-8"))
}
