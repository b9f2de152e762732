use serde::Deserialize;

use super::*;

/// Rules that state no keys, and check their own range.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Unstated {
    max_rolls: u32,
    wild: Wild,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Wild {
    #[default]
    None,
    Ones,
}

impl Rules for Unstated {
    fn check(&self) -> Result<(), BadRule> {
        BadRule::unless_within("max_rolls", self.max_rolls, 0..=9)
    }
}

#[test]
fn rules_that_state_no_keys_are_set_checked_and_listed() {
    let set = |setting| {
        let mut settings = Settings::of(&Unstated::default());
        HouseRules::default().set(setting).amend(&mut settings).unwrap();
        (settings.build::<Unstated>().map_err(|error| error.to_string()), settings)
    };
    assert_eq!(set("wild=Ones").0, Ok(Unstated { max_rolls: 0, wild: Wild::Ones }));
    assert_eq!(
        set("wild=twos").0.unwrap_err(),
        r#"--set: wild must be "none" or "ones", not "twos""#
    );
    assert_eq!(set("max_rolls=10").0.unwrap_err(), "--set: max_rolls must be from 0 to 9, not 10");

    let settings = set("max_rolls=3").1;
    assert_eq!(settings.keys().iter().map(|it| &it.key).collect::<Vec<_>>(), ["max_rolls", "wild"]);
    assert_eq!(settings.changes()[0].phrase, "Max rolls: 3");
}
