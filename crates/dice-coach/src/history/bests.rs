//! The best results of games that are played alone.

use std::collections::BTreeMap;

use dice_core::{Chart, Feat};
use serde::Serialize;

use crate::Past;

#[derive(Debug, Serialize)]
pub(super) struct Best {
    game: &'static str,
    edition: Option<String>,
    class: String,
    player: String,
    value: f64,
    expected: f64,
    text: String,
    #[serde(skip)]
    title: String,
}

/// House rules that change the expectation make a class of their own.
pub(super) fn of<'a>(games: impl Iterator<Item = &'a Past>) -> Vec<Best> {
    let mut bests = BTreeMap::<_, Best>::new();
    for (past, feat) in games.filter_map(|past| Some((past, past.feat.clone()?))) {
        let Feat { class, value, text, expected, .. } = feat;
        let key = (past.game, class.clone(), expected.to_bits());
        if bests.get(&key).is_none_or(|best| value >= best.value) {
            let (game, edition, title) = (past.game, past.edition.clone(), past.title.clone());
            let player = past.players.join(", ");
            bests.insert(key, Best { game, edition, class, player, value, expected, text, title });
        }
    }
    bests.into_values().collect()
}

pub(super) fn chart(bests: &[Best]) -> Chart {
    bests.iter().fold(Chart::new("Best averages"), |chart, best| {
        let value = format!("{}, by {}; expected {:.1}", best.text, best.player, best.expected);
        chart.row(format!("{}, {}", best.title, best.class), value, None)
    })
}
