//! What may follow the `?` of the site's address: `seed`, `rolls` and `set`, as for `dice serve`,
//! and the milliseconds of the computer's `pause`.

use std::time::Duration;

use dice_core::{DiceSource, Face, words};
use dice_rooms::{Base, Config, OfferedGame};

/// The rooms' settings. A fault in the query is that of every game that it bears on.
pub(crate) fn config(query: &str) -> Config {
    let mut config = Config::default();
    config.base = Base::new("#");
    let games = dice_games::built_in();
    let (mut settings, mut fault) = (Vec::new(), None);
    for (option, value) in form_urlencoded::parse(query.as_bytes()) {
        let read = match &*option {
            "seed" => value.parse().ok().map(|seed| config.dice = DiceSource::Seed(seed)),
            "rolls" => Face::list(&value).ok().map(|faces| config.dice = DiceSource::Rolls(faces)),
            "pause" => (value.parse::<u16>().ok())
                .map(|pause| config.computer_pause = Duration::from_millis(pause.into())),
            "set" => (value.split_once('='))
                .filter(|(key, _)| games.iter().any(|game| game.has_rule(key)))
                .map(|(key, value)| settings.push((key.to_owned(), value.to_owned()))),
            // Sites that link here add fields of their own.
            _ => Some(()),
        };
        if read.is_none() {
            let value = words::quote(&value);
            fault = Some(format!("The address's {option} can't be {value}. Take it out."));
        }
    }
    for game in games {
        let own: Vec<_> = settings.iter().filter(|(key, _)| game.has_rule(key)).cloned().collect();
        let amended = if own.is_empty() { Ok(game.clone()) } else { game.amended(&own) };
        config.games.push(match amended {
            Ok(rulebook) => OfferedGame { rulebook, fault: fault.clone() },
            Err(error) => OfferedGame { rulebook: game, fault: Some(error.to_string()) },
        });
    }
    config
}
