//! A player who reads the bids, thinks of the answer, and bluffs.

use dice_core::{Rng, Seat};

use super::belief::{Belief, reputation};
use super::casual::likeliest_raise;
use super::chance::{boldest, chance};
use super::hands::Hands;
use super::round::{Bidder, Round, Stakes, last_bid, players, raises};
use crate::{Action, Bid, MOST_DICE_EACH};

/// How far apart in worth two raises may be and both be made. Always to make the best would give
/// the hand away.
pub(super) const LEEWAY: f32 = 0.08;
/// The chance of a bid below which it is called out of turn. It is over a half because only the
/// two in a showdown can win, and to wait is to risk being left out.
const CALL_OUT_OF_TURN: f64 = 0.55;
/// The chance of the bid that is made in a crowd.
const FAIRLY_SAFE: f64 = 0.6;

/// A player who weighs the hands that would explain each rival's bids, and then makes the move that
/// should do best against their likely answer, true or not. Its strength is measured, not proven.
pub struct Shrewd {
    pub(super) hands: Hands,
    /// How far apart its best and worst guesses at one move's worth may be.
    error: f32,
}

impl Shrewd {
    /// The player for a game in which nobody holds more than `dice_each`.
    pub fn new(dice_each: u32) -> Self {
        Self { hands: Hands::up_to(dice_each.min(MOST_DICE_EACH)), error: 0.0 }
    }

    /// The same player with a person's eye for odds: it misjudges the worth of each move, from 0 to
    /// 1, by up to half of `error` either way. It still sees what its own dice prove.
    pub fn misjudging(self, error: f32) -> Self {
        Self { error, ..self }
    }

    /// Its move on turn.
    pub fn choose(&self, round: impl Round, rng: &mut Rng) -> Action {
        let odds = last_bid(round).map(|last| chance(round, last));
        if odds == Some(0.0) {
            return Action::Liar;
        }
        let Some(belief) = self.belief(round) else { return in_a_crowd(round) };
        let players = players(round);
        let mut noise =
            |width: f32| if width > 0.0 { width * (rng.fraction() as f32 - 0.5) } else { 0.0 };
        let raises = candidates(&belief)
            .map(|bid| (Action::Bid(bid), belief.worth_of_bid(bid, players), LEEWAY));
        let last = last_bid(round);
        let liar = last.filter(|_| odds < Some(1.0));
        let liar = liar.map(|last| (Action::Liar, 1.0 - belief.chance(last), 0.0));
        let exact = last.and_then(|last| belief.worth_of_exact(last, players));
        let exact = exact.filter(|&worth| worth > 0.0).map(|worth| (Action::Exact, worth, 0.0));
        let moves = raises.chain(liar).chain(exact);
        let judged =
            moves.map(|(action, worth, leeway)| (action, worth + noise(leeway + self.error)));
        judged.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Action::Liar, |(action, _)| action)
    }

    /// Its call out of turn, if it has one: liar where that decides the game, and otherwise exact.
    pub fn interject(&self, round: impl Round) -> Option<Action> {
        let (last, belief) = (last_bid(round)?, self.belief(round));
        if let Stakes::Game { .. } = round.stakes() {
            let chance =
                belief.map_or_else(|| chance(round, last), |read| read.chance(last).into());
            return (chance < CALL_OUT_OF_TURN).then_some(Action::Liar);
        }
        // To wait is to lose the round only as often as anyone else does.
        let (belief, players) = (belief?, players(round));
        (belief.worth_of_exact(last, players)? > 1.0 - 1.0 / players).then_some(Action::Exact)
    }

    /// The chance that `rival` bids what they hold and believes others, going by earlier rounds.
    pub fn readability(&self, round: impl Round, rival: Seat) -> f32 {
        let rival = Bidder { seat: rival, dice: round.held(rival) };
        let [literal, trusting, _] = reputation(round, rival, &self.hands);
        literal + trusting
    }

    pub(super) fn belief<R: Round>(&self, round: R) -> Option<Belief<'_, R>> {
        Belief::new(round, round.bids(), &self.hands)
    }
}

/// Goes straight to a bid that is only fairly safe, which keeps the rounds of a huge table short.
fn in_a_crowd(round: impl Round) -> Action {
    let doubt = last_bid(round).map_or(0.0, |last| 1.0 - chance(round, last));
    let raise = likeliest_raise(round).filter(|&raise| chance(round, raise) > doubt);
    raise.map_or(Action::Liar, |raise| Action::Bid(boldest(round, raise, FAIRLY_SAFE)))
}

/// The raises worth a thought: on each face the lowest, and those near the likely count.
pub(super) fn candidates(belief: &Belief<'_, impl Round>) -> impl Iterator<Item = Bid> {
    let round = belief.round;
    raises(round).lowest().flat_map(move |lowest| {
        let own = lowest.count_in(round.hand(), round.wild());
        let likely = own + belief.all[lowest.face.index()].median();
        let near = likely.saturating_sub(2).max(lowest.quantity + 1)..=round.dice().min(likely + 1);
        [lowest].into_iter().chain(near.map(move |quantity| Bid { quantity, ..lowest }))
    })
}
