//! The expert: the exact best turn for points, and in the end game the best turn for winning.

use dice_core::words::{count, digits, percent};
use dice_core::{Game, Rng, Seat, Strategy};

use crate::game::after_keeping;
use crate::plan::{Bank, Plan, Rolls};
use crate::rules::DICE;
use crate::{Farkle, Keep, Move, Rules};

/// The most steps of stake that an end-game plan looks ahead, which keeps a move quick.
const LOOKAHEAD: u64 = 2000;

/// How many of the players still to come are feared.
const RIVALS: usize = 8;

pub(crate) struct Expert {
    rolls: Rolls,
    before_opening: Box<Plan<dyn Bank>>,
    after_opening: Box<Plan<dyn Bank>>,
    /// The best chance of making a stake of `far` in one turn, from each stake below it.
    reaching: Box<Plan<dyn Bank>>,
    far: u64,
}

impl Expert {
    pub(crate) fn new(rules: &Rules) -> Self {
        let rolls = Rolls::new(rules);
        let far = rolls.unit() * LOOKAHEAD;
        Self {
            before_opening: Box::new(rolls.for_points(rules.least_bank(false))),
            after_opening: Box::new(rolls.for_points(rules.least_bank(true))),
            reaching: Box::new(rolls.plan(0, far, 0.0, move |stake| (stake >= far).then_some(1.0))),
            far,
            rolls,
        }
    }

    /// The best chance of making at least `points` in one turn.
    fn chance_of(&self, points: u64) -> f64 {
        let head_start = self.far.checked_sub(points.max(1));
        head_start.and_then(|stake| self.reaching.rolling(stake, DICE)).unwrap_or(0.0)
    }

    fn for_points(&self, game: &Farkle) -> &Plan<dyn Bank> {
        if !game.player().has_opened { &self.before_opening } else { &self.after_opening }
    }

    /// The plan that wins most often, once the game can end on this turn or is about to.
    fn for_winning(&self, game: &Farkle) -> Option<Plan<impl Bank>> {
        let (seat, rules) = (game.turn()?, game.rules());
        let (total, goal, least) = (game.score(seat), u64::from(rules.goal), game.least_bank());
        let in_hand = game.at_stake() + game.keeps().map(|k| u64::from(k.points)).fold(0, u64::max);
        if game.finisher.is_none() && (total + in_hand < goal || in_hand < least) {
            return None;
        }

        let others = || seat.others(game.players.len());
        let best_other = others().map(|other| game.score(other)).fold(0, u64::max);
        let to_come =
            others().take_while(|&other| rules.final_round && Some(other) != game.finisher);
        let rivals: Vec<_> = to_come.take(RIVALS).map(|other: Seat| game.score(other)).collect();
        let opening = u64::from(rules.opening);
        // A farkle in the final round loses. Before it, the game goes on, and with rivals who will
        // have a last turn, that is worth about what the lead says.
        let farkle = match game.finisher {
            None if !rivals.is_empty() => self.standing(total, best_other),
            _ => 0.0,
        };
        let bank = move |stake: u64| {
            let total = total + stake;
            let holds = |&rival: &u64| {
                let least = if rival == 0 { opening } else { 0 };
                1.0 - self.chance_of((total + 1).saturating_sub(rival).max(least))
            };
            let share = if total == best_other { 0.5 } else { f64::from(total > best_other) };
            let wins = share * rivals.iter().map(holds).product::<f64>();
            (stake >= least).then_some(if total >= goal { wins } else { farkle })
        };
        let ceiling = (best_other.max(goal) + self.rolls.always_bank / 4).saturating_sub(total);
        let ceiling = ceiling.max(least).min(game.at_stake() + self.far);
        Some(self.rolls.plan(game.at_stake(), ceiling, farkle, bank))
    }

    /// A rough chance of winning when the other player is about to roll: a lead of half a turn
    /// makes it even, and each two turns more multiply the odds by e.
    fn standing(&self, total: u64, other: u64) -> f64 {
        let turn = self.after_opening.worth(0, DICE);
        1.0 / (1.0 + (-(total as f64 - other as f64 - turn / 2.0) / (2.0 * turn)).exp())
    }
}

/// The best move under a plan.
fn follow(plan: &Plan<dyn Bank + '_>, game: &Farkle) -> Move {
    let worth = |keep: &Keep| after(plan, game, *keep);
    let keep =
        game.keeps().max_by(|a, b| worth(a).total_cmp(&worth(b)).then(b.rank().cmp(&a.rank())));
    match keep {
        Some(keep) => Move::Keep(keep.dice),
        None if game.may_bank() && plan.banks(game.at_stake(), game.dice_left()) => Move::Bank,
        None => Move::Roll,
    }
}

fn after(plan: &Plan<dyn Bank + '_>, game: &Farkle, keep: Keep) -> f64 {
    let dice = after_keeping(game.dice_left(), keep.dice.len());
    plan.worth(game.at_stake() + u64::from(keep.points), dice)
}

impl Strategy<Farkle> for Expert {
    fn choose(&self, game: &Farkle, _: &mut Rng) -> Move {
        let has_choice = game.may_bank() || game.keeps().nth(1).is_some();
        match has_choice.then(|| self.for_winning(game)).flatten() {
            Some(plan) => follow(&plan, game),
            None => follow(self.for_points(game), game),
        }
    }

    fn explain(&self, game: &Farkle, chosen: Option<Move>) -> String {
        let for_winning = self.for_winning(game);
        let plan = for_winning.as_ref().map_or(self.for_points(game), |plan| plan);
        let worth = |worth: f64| match for_winning {
            Some(_) => format!("wins about {} of games", percent(worth)),
            None => format!("makes {worth:.0} on average"),
        };
        let (stake, dice) = (game.at_stake(), game.dice_left());
        let rolling = plan.rolling(stake, dice).map_or("does worse".into(), worth);
        let risk = percent(self.rolls.risk(dice));
        let rolling = format!("{} {rolling}, and farkles {risk} of the time", count(dice, "die"));
        let banking = plan.banking(stake).filter(|_| game.may_bank()).map(worth);
        match (chosen, banking) {
            (Some(Move::Keep(dice)), _) => {
                let keep = Keep { dice, points: game.rules().points(dice).unwrap_or(0) };
                let (points, then) = (digits(keep.points), worth(after(plan, game, keep)));
                format!("Keep {dice} for {points}: the turn then {then}.")
            }
            (Some(Move::Bank), _) if for_winning.is_none() => {
                format!("Bank {}: rolling {rolling}.", digits(stake))
            }
            (Some(Move::Bank), Some(banking)) => format!("Bank: it {banking}. Rolling {rolling}."),
            (_, Some(banking)) if for_winning.is_some() => {
                format!("Roll: rolling {rolling}. Banking {banking}.")
            }
            (_, Some(_)) => format!("Roll: rolling {rolling}. Banking makes {}.", digits(stake)),
            (_, None) => format!("Roll: rolling {rolling}."),
        }
    }
}
