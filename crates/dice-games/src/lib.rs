//! The list of games. No other part of the program names one.

use dice_core::{Edition, HouseRules, Rulebook, words};

/// Every game under its standard rules, in the order of the menu.
pub fn rulebooks() -> Vec<Rulebook> {
    vec![
        Rulebook::of::<n_dice::NDice>(),
        Rulebook::of::<magic13::Magic13>(),
        Rulebook::of::<liars_dice::LiarsDice>(),
        Rulebook::of::<dudo::Dudo>(),
        Rulebook::of::<farkle::Farkle>(),
        Rulebook::of::<yatzy::Yatzy>(),
        Rulebook::of::<lcr::Lcr>(),
    ]
}

/// The same under the built-in rules files, and then their editions, for a program that has no
/// folder of rules.
///
/// # Panics
/// If a built-in file is missing or has a mistake in it.
pub fn built_in() -> Vec<Rulebook> {
    let under_files = |game: &Rulebook| {
        let [values, text] = ["toml", "txt"].map(|ending| format!("{}.{ending}", game.info().id));
        let house = HouseRules::default().text(&text, file(&text)).toml(&values, file(&values));
        game.under(&house).unwrap_or_else(|error| panic!("{error}"))
    };
    let games: Vec<_> = rulebooks().iter().map(under_files).collect();
    let mut editions: Vec<_> = dice_rules::editions().map(|name| edition(name, &games)).collect();
    editions.sort_by_key(|it| games.iter().position(|game| game.name() == it.info().id));
    [games, editions].concat()
}

/// Whether a user's rules file for this game may have this name, which is also an edition's.
pub fn was_called(game: &Rulebook, stem: &str) -> bool {
    let names = [("dudo", "perudo"), ("farkle", "zilch"), ("farkle", "10000")];
    names.contains(&(game.name(), &words::letters(stem)))
}

fn edition(name: &str, games: &[Rulebook]) -> Rulebook {
    let [values, text] = ["toml", "txt"].map(|ending| format!("editions/{name}.{ending}"));
    let house = HouseRules::default();
    let house = find(&text).into_iter().fold(house, |house, own| house.text(&text, own));
    let edition = Edition::read(name, &values, file(&values), games, &[]);
    edition.and_then(|edition| edition.under(&house)).unwrap_or_else(|error| panic!("{error}"))
}

fn file(path: &str) -> &'static str {
    find(path).unwrap_or_else(|| panic!("rules/{path} is missing, or isn't UTF-8"))
}

fn find(path: &str) -> Option<&'static str> {
    let (_, bytes) = dice_rules::FILES.iter().find(|file| file.0 == path)?;
    str::from_utf8(bytes).ok()
}
