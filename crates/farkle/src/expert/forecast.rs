//! What the end of a turn is worth: exactly where the game is solved, and else by an estimate.

use std::sync::Arc;

use super::Field;
use crate::Rules;
use crate::duel::Duel;
use crate::game::Player;
use crate::turn::{Chase, Plan, Rolls};

/// How many stakes a player tells apart, which keeps a move to about a millisecond.
pub(crate) const MOST_STAKES: u64 = 4000;

/// How near an estimate may come to a certainty.
const DOUBT: f64 = 1e-10;

pub(crate) struct Forecast {
    pub(crate) rules: Rules,
    pub(crate) rolls: Arc<Rolls>,
    pub(crate) chase: Chase,
    pub(crate) duel: Option<Duel>,
    /// What the best turn makes on average.
    pub(crate) par: f64,
    /// The same before a first bank.
    pub(super) par_unopened: f64,
    /// What none, one and two farkles in a row will cost on average, in penalties and caution.
    debts: [f64; 3],
}

impl Forecast {
    /// A forecast by estimate, until it is given a [`Duel`].
    pub(crate) fn new(rules: &Rules) -> Self {
        let rolls = Arc::new(Rolls::new(rules, MOST_STAKES));
        let turn = |has_opened, penalty| {
            Plan::for_points(&rolls, rules.least_bank(has_opened), penalty).opening()
        };
        let (par, par_unopened) = (turn(true, 0.0), turn(false, 0.0));
        let after_two = par - turn(true, rules.three_farkles.into());
        let debts = [0.0, par - turn(true, after_two), after_two];
        let chase = Chase::new(&rolls);
        Self { rules: *rules, rolls, chase, duel: None, par, par_unopened, debts }
    }

    /// The turn that wins most often, or at a table of one makes the most points.
    pub(crate) fn plan(self: &Arc<Self>, field: &Field) -> Plan {
        let (mover, rolls) = (field.mover(), &self.rolls);
        let least = self.rules.least_bank(mover.has_opened);
        let farkle = self.worth(field, mover.after_farkle(&self.rules));
        let (forecast, table) = (Arc::clone(self), field.clone());
        let bank = move |stake| {
            (stake >= least.max(1)).then(|| forecast.worth(&table, mover.after_bank(stake)))
        };
        let finish = field.to_finish(&self.rules).min(self.chase.horizon()).max(least);
        let is_enough = |&stake: &u64| rolls.is_enough(bank(stake).unwrap_or(0.0), farkle);
        let furthest = finish + self.chase.horizon();
        let mut stakes = (finish..furthest).step_by(rolls.unit as usize);
        let ceiling = match field.players.len() {
            1 => finish,
            _ => stakes.find(is_enough).unwrap_or(furthest),
        };
        Plan::new(rolls, ceiling, farkle, bank)
    }

    /// What it is worth to the player on turn to end it as `mover`.
    fn worth(&self, field: &Field, mover: Player) -> f64 {
        if field.players.len() > 1 {
            return self.chances(field, mover)[0];
        }
        // Points past the goal are of no use, but reaching it saves a whole turn.
        let goal = f64::from(self.rules.goal);
        let reached = if mover.total as f64 >= goal { goal + self.par } else { self.net(mover) };
        reached - field.mover().total as f64
    }

    /// Everyone's chance of winning, once the turn has left its player as `mover`.
    pub(crate) fn chances(&self, field: &Field, mover: Player) -> Vec<f64> {
        let players = field.with(mover);
        let others = if self.rules.final_round { field.players.len() - 1 } else { 0 };
        let has_finished = mover.total >= self.rules.goal.into();
        match (field.to_come.or(has_finished.then_some(others)), &self.duel) {
            (Some(to_come), _) => self.final_round(players, to_come),
            (None, Some(duel)) => {
                let other = duel.chance(field.players[1].1.total, mover.total);
                vec![1.0 - other, other]
            }
            (None, None) => self.race(players, field.players.len()),
        }
    }

    /// The best total holds unless one of the players to come passes it. This is exact for two.
    fn final_round(
        &self,
        players: impl Iterator<Item = Player> + Clone,
        to_come: usize,
    ) -> Vec<f64> {
        let best = players.clone().map(|player| player.total).fold(0, u64::max);
        let passes = |Player { total, has_opened, .. }| {
            self.chase.passing(best - total, self.rules.least_bank(has_opened))
        };
        let passing = players.clone().skip(1).take(to_come).map(passes);
        let holds: f64 = passing.clone().map(|chance| 1.0 - chance).product();
        let all_passing: f64 = passing.sum();
        let leaders = players.clone().filter(|player| player.total == best).count();
        let chance = |(place, player): (usize, Player)| match player.total == best {
            true => holds / leaders as f64,
            false if (1..=to_come).contains(&place) => (1.0 - holds) * passes(player) / all_passing,
            false => 0.0,
        };
        players.enumerate().map(chance).collect()
    }

    /// A lead multiplies the odds, by less the more turns there are to come. The constants are
    /// fitted to the solved game for two.
    fn race(&self, players: impl Iterator<Item = Player> + Clone, seats: usize) -> Vec<f64> {
        let best = players.clone().map(|player| player.total).fold(0, u64::max);
        let turns_left = (u64::from(self.rules.goal) - best) as f64 / self.par;
        let banks = |has_opened| self.chase.reaching(self.rules.least_bank(has_opened));
        let spread = 0.95 * self.par * ((turns_left + 2.5) / banks(true)).sqrt();
        let to_open = (self.par - self.par_unopened) / banks(false);
        let strength = |(place, player): (usize, Player)| {
            let wait = ((place + seats - 1) % seats) as f64 / seats as f64 * self.par;
            (self.net(player) - wait - if player.has_opened { 0.0 } else { to_open }) / spread
        };
        let strengths = Vec::from_iter(players.enumerate().map(strength));
        let top = strengths.iter().copied().fold(f64::MIN, f64::max);
        let odds = Vec::from_iter(strengths.into_iter().map(|s| (s - top).exp().max(DOUBT)));
        let all: f64 = odds.iter().sum();
        odds.into_iter().map(|odds| odds / all).collect()
    }

    /// A total, less what its player's farkles are likely to cost.
    fn net(&self, player: Player) -> f64 {
        (player.total as f64 - self.debts[usize::from(player.farkles)]).max(0.0)
    }
}
