//! The list of games. No other part of the program names one.

use dice_core::{Rulebook, words};

/// Every game under its standard rules, in the order of the menu.
pub(crate) fn all() -> Vec<Rulebook> {
    vec![
        Rulebook::of::<n_dice::NDice>(),
        Rulebook::of::<magic13::Magic13>(),
        Rulebook::of::<liars_dice::LiarsDice>(),
        Rulebook::of::<dudo::Dudo>(),
        Rulebook::of::<farkle::Farkle>(),
        Rulebook::of::<lcr::Lcr>(),
    ]
}

/// The game with this id or title, whatever its case and punctuation; or else what to tell the user.
pub(crate) fn find(typed: &str) -> Result<Rulebook, String> {
    let (games, wanted) = (all(), letters(typed));
    let names = |game: &Rulebook| [game.info().id, game.info().title].map(letters);
    if let Some(game) = games.iter().find(|game| names(game).contains(&wanted)) {
        return Ok(game.clone());
    }
    let ids: Vec<_> = games.iter().map(|game| game.info().id).collect();
    let guess = words::closest(typed, ids.iter().copied());
    let guess = guess.map_or(String::new(), |id| format!(" Did you mean {id}?"));
    Err(format!("There is no such game.{guess} The games are {}.", words::series(&ids, "and")))
}

/// Only the letters and digits, in lower case: the form in which typed names are compared.
pub(crate) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
