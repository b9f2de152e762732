//! The house rules that a browser's host last chose for each game, which it keeps in a cookie.

use dice_core::Rulebook;
use form_urlencoded::Serializer;

/// Encoded once more for its header, this still fits the 4,096 bytes that browsers keep.
const MOST_BYTES: usize = 1200;

/// Each game's or edition's name with the rules that differ from the home page's, the latest first.
pub(super) struct UsualRules(Vec<(String, String)>);

impl UsualRules {
    pub(super) fn read(cookie: &str) -> Self {
        Self(pairs(cookie))
    }

    /// The rules last chosen in place of those `offered`, if the game still allows them.
    pub(super) fn over(&self, offered: &Rulebook) -> Rulebook {
        let changes = self.0.iter().find(|(name, _)| name == offered.name());
        let usual = changes.and_then(|(_, changes)| offered.amended(&pairs(changes)).ok());
        usual.unwrap_or_else(|| offered.clone())
    }

    /// The cookie once `chosen` has been picked in place of `offered`.
    pub(super) fn with(&self, offered: &Rulebook, chosen: &Rulebook) -> String {
        let keys = chosen.keys().into_iter().zip(offered.keys());
        let changed =
            keys.filter(|(new, old)| new.value != old.value).map(|(it, _)| (it.key, it.value));
        let latest = (offered.name().to_owned(), encoded(changed));
        let earlier = self.0.iter().filter(|(name, _)| name != offered.name());
        let mut games: Vec<_> =
            [&latest].into_iter().chain(earlier).filter(|it| !it.1.is_empty()).collect();
        loop {
            let cookie = encoded(games.iter().copied().cloned());
            if cookie.len() <= MOST_BYTES {
                return cookie;
            }
            games.pop();
        }
    }
}

fn pairs(encoded: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(encoded.as_bytes()).into_owned().collect()
}

fn encoded(pairs: impl Iterator<Item = (String, String)>) -> String {
    Serializer::new(String::new()).extend_pairs(pairs).finish()
}
