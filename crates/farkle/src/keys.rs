//! Each house rule as data, and what makes a set of them unplayable.

use dice_core::words::digits;
use dice_core::{BadRule, Hand, Rule};

use crate::Rules;
use crate::expert::Forecast;
use crate::rules::DICE;

impl dice_core::Rules for Rules {
    const KEYS: &[Rule] = &[
        Rule::number("goal", 1..=1_000_000, "The total that ends the game.", "Playing to {}"),
        Rule::number(
            "opening",
            0..=50_000_000,
            "Points needed for a first bank.",
            "A first bank needs {}",
        ),
        Rule::switch(
            "final_round",
            "Whether the others have one more turn once someone reaches the goal.",
            "Everyone else gets a last turn",
            "The first to the goal wins",
        ),
        points("min_bank", "Points needed for every bank.", "Every bank needs {}"),
        points("three_farkles", "What a third farkle in a row costs.", "Three farkles cost {}"),
        Rule::word(
            "of_a_kind",
            "Four, five and six of a kind have fixed scores, or each die past three doubles the \
             triple, or adds it again.",
            &[
                ("fixed", "Four or more of a kind have fixed scores"),
                ("double", "Each die past three of a kind doubles the score"),
                ("add", "Each die past three of a kind adds the triple again"),
            ],
        ),
        points("score.one", "Each single one.", "A one scores {}"),
        points("score.five", "Each single five.", "A five scores {}"),
        points("score.three_ones", "Three ones.", "Three ones score {}"),
        points("score.triple_per_pip", "Other triples, times the face.", "Triples score {} a pip"),
        points("score.four_of_a_kind", "Four of a kind, if fixed.", "Four of a kind scores {}"),
        points("score.five_of_a_kind", "Five of a kind, if fixed.", "Five of a kind scores {}"),
        points("score.six_of_a_kind", "Six of a kind, if fixed.", "Six of a kind scores {}"),
        points("score.straight", "A straight, 1 to 6.", "A straight scores {}"),
        points(
            "score.short_straight",
            "A short straight, 1 to 5 or 2 to 6.",
            "A short straight scores {}",
        ),
        points(
            "score.high_straight_bonus",
            "Added to a short straight of 2 to 6, while short straights score.",
            "2 to 6 scores {} more",
        ),
        points("score.three_pairs", "Pairs of three different faces.", "Three pairs score {}"),
        points("score.four_and_pair", "Four of a kind and a pair.", "Four and a pair score {}"),
        points("score.two_triples", "Triples of two different faces.", "Two triples score {}"),
    ];

    fn check(&self) -> Result<(), BadRule> {
        self.check_ranges()?;
        let rolls = Hand::all(DICE).into_iter().filter_map(|(roll, _)| self.best_keep(roll));
        let Some(best_roll) = rolls.map(|keep| keep.points).max() else {
            return Err(BadRule::new("score", "has every combination at 0, so no game could end"));
        };
        // Each further top roll in one turn is rarer by far: beyond a few, nobody would ever bank.
        let most = 4 * best_roll;
        for (key, least) in [("opening", self.opening), ("min_bank", self.min_bank)] {
            if least > most {
                let reason =
                    format!("is out of reach, so no game could end; make it {most} or less");
                return Err(BadRule::new(key, reason));
            }
        }
        Ok(())
    }

    fn warnings(&self) -> Vec<BadRule> {
        if *self == Self::default() {
            return Vec::new();
        }
        let forecast = Forecast::new(self);
        let needs = [("score", 0), ("min_bank", self.min_bank), ("opening", self.opening)];
        for (key, least) in needs {
            let turns = (1.0 / forecast.chase.reaching(least.max(1).into())).round() as u64;
            if turns > 100 {
                let turns = if turns < 1_000_000_000 { digits(turns) } else { "billions".into() };
                let bank = if key == "opening" { "open" } else { "bank" };
                let mend = if key == "score" { "let more combinations score" } else { "lower it" };
                let reason = format!(
                    "lets a player {bank} in one turn of {turns} at best, so a game may never end; \
                     {mend}"
                );
                return vec![BadRule::new(key, reason)];
            }
        }
        // Where penalties outweigh banks, only a long run without one reaches the goal.
        let banks = forecast.chase.reaching(self.min_bank.into());
        let (three_in_a_row, a_bank) = ((1.0 - banks).powi(3), forecast.par / banks);
        let a_clean_run = (1.0 - three_in_a_row).powf(f64::from(self.goal) / a_bank);
        let penalties = f64::from(self.three_farkles) * three_in_a_row / (1.0 - three_in_a_row);
        let reason = "takes more than players can bank, so a game may never end; lower it";
        let is_endless = penalties > a_bank && a_clean_run < 0.01;
        Vec::from_iter(is_endless.then(|| BadRule::new("three_farkles", reason)))
    }
}

const fn points(key: &'static str, help: &'static str, phrase: &'static str) -> Rule {
    Rule::number(key, 0..=1_000_000, help, phrase)
}
