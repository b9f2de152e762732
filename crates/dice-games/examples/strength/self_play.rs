//! The expert for two against a rival who was trained for the same rules.

use std::env;
use std::sync::Arc;

use dice_core::words::digits;
use dice_core::{Bot, Bots, Rng, Rulebook, Strategy, Unattended};
use dudo::{Dudo, Ones};
use liars_dice::LiarsDice;

use crate::plain::Plain;
use crate::rival::{Rival, Terms};
use crate::{Outcome, figure, main_rules, name, share, typed};

/// How many deals the rival is trained on, for each pair of hand sizes. Time is in proportion.
const TRAININGS: [u32; 2] = [100_000, 400_000];
const GAMES: u64 = 20_000;

pub(crate) fn measure(games: &[Rulebook]) -> Outcome {
    let folder = env::current_exe()?.with_file_name("self-play-rival");
    for deals in TRAININGS {
        // The rival knows only wild ones, and the standard game's expert is proven anyway.
        let is_standard = |game: &Rulebook| name(game) == "liars-dice";
        for game in main_rules(games)?.into_iter().filter(|game| !is_standard(game)) {
            let report = |share, how: &str| {
                println!(
                    "  {}  against {} deals{how}  {}",
                    figure(share),
                    digits(deals),
                    name(&game)
                );
            };
            if game.info().id != "dudo" {
                let terms = Terms { halves_ones: false, has_exact: false, is_one_round: true };
                let rules = typed::<LiarsDice>(&game)?;
                let rival = Bot::new(Rival::trained(terms, deals, &folder)?);
                report(
                    share(&rules, &[LiarsDice::expert(&rules, 2, &Unattended)?, rival], GAMES)?,
                    "",
                );
                continue;
            }
            let rules = typed::<Dudo>(&game)?;
            let halves_ones = rules.ones == Ones::Halve;
            let terms = Terms { halves_ones, has_exact: rules.calza, is_one_round: false };
            let rival = Arc::new(Rival::trained(terms, deals, &folder)?);
            for rounds in 0..if game.changes_from_game().is_empty() { 4 } else { 1 } {
                let turncoat = Bot::new(Turncoat { rounds, rival: Arc::clone(&rival) });
                let bots = [Dudo::expert(&rules, 2, &Unattended)?, turncoat];
                match rounds {
                    0 => report(share(&rules, &bots, GAMES)?, ""),
                    _ => report(
                        share(&rules, &bots, GAMES / 8)?,
                        &format!(", plain until round {}", rounds + 1),
                    ),
                }
            }
        }
    }
    Ok(())
}

/// Plays plainly for some `rounds`, as bait, and then as the rival.
struct Turncoat {
    rounds: u32,
    rival: Arc<Rival>,
}

impl Strategy<Dudo> for Turncoat {
    fn choose(&self, view: dudo::View<'_>, rng: &mut Rng) -> dudo::Move {
        if 2 * view.rules().dice_per_player - view.dice() < self.rounds {
            return Plain::Mybot.choose(view, rng);
        }
        self.rival.choose(view.hand(), view.dice(), view.bids(), rng)
    }
}

impl Strategy<LiarsDice> for Rival {
    fn choose(&self, view: liars_dice::View<'_>, rng: &mut Rng) -> liars_dice::Move {
        match Self::choose(self, view.hand(), view.dice(), view.bids(), rng) {
            dudo::Move::Bid(bid) => liars_dice::Move::Bid(bid),
            _ => liars_dice::Move::Liar,
        }
    }
}
