//! A player who reads the bids, thinks of the answer, and bluffs.

use dice_core::Rng;

use super::belief::Belief;
use super::casual::likeliest_raise;
use super::chance::{boldest, chance};
use super::hands::Hands;
use super::hint;
use super::round::{Round, Stakes, last_bid, raises, rivals, unseen};
use super::spread::MOST_DICE;
use crate::{Action, Bid, MOST_DICE_EACH};

/// How far apart in worth two raises may be and both be made. Always to make the best would give
/// the hand away.
const LEEWAY: f32 = 0.08;
/// The chance of a bid below which it is called out of turn. It is over a half because only the
/// two in a showdown can win, and to wait is to risk being left out.
const CALL_OUT_OF_TURN: f64 = 0.55;
/// The chance of the bid that is made in a crowd.
const FAIRLY_SAFE: f64 = 0.6;

/// A player who weighs the hands that would explain each rival's bids, and then makes the move that
/// should do best against their likely answer, true or not. Its strength is measured, not proven.
pub struct Shrewd {
    hands: Hands,
}

impl Shrewd {
    /// The player for a game in which nobody holds more than `dice_each`.
    pub fn new(dice_each: u32) -> Self {
        Self { hands: Hands::up_to(dice_each.min(MOST_DICE_EACH)) }
    }

    /// Its move on turn.
    pub fn choose(&self, round: impl Round, rng: &mut Rng) -> Action {
        let odds = last_bid(round).map(|last| chance(round, last));
        if odds == Some(0.0) {
            return Action::Liar;
        }
        let Some(belief) = self.belief(round) else { return in_a_crowd(round) };
        let players = 1.0 + rivals(round).count() as f32;
        let raises = candidates(&belief).map(|bid| {
            let noise = LEEWAY * (rng.fraction() as f32 - 0.5);
            (Action::Bid(bid), belief.worth_of_bid(bid, players) + noise)
        });
        let last = last_bid(round);
        let liar = last.filter(|_| odds < Some(1.0));
        let liar = liar.map(|last| (Action::Liar, 1.0 - belief.chance(last)));
        let exact = last.and_then(|last| belief.worth_of_exact(last, players));
        let moves = raises.chain(liar).chain(exact.map(|worth| (Action::Exact, worth)));
        moves.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Action::Liar, |(action, _)| action)
    }

    /// Whether to call the last bid out of turn, when that decides the game.
    pub fn calls_out_of_turn(&self, round: impl Round) -> bool {
        last_bid(round).is_some_and(|last| {
            let chance = self.read(round, last).unwrap_or_else(|| chance(round, last));
            chance < CALL_OUT_OF_TURN
        })
    }

    /// A hint: `chosen` (`None` to wait), and the chances behind it.
    pub fn explain(&self, round: impl Round, chosen: Option<Action>) -> String {
        hint::explain(round, chosen, |bid| self.read(round, bid))
    }

    /// The chance of `bid`, allowing for the bids so far.
    fn read(&self, round: impl Round, bid: Bid) -> Option<f64> {
        self.belief(round).map(|belief| belief.chance(bid).into())
    }

    /// `None` in a crowd, where no one hand has much bearing on the count.
    fn belief<R: Round>(&self, round: R) -> Option<Belief<'_, R>> {
        let anyone_calls = round.stakes() == Stakes::Game { anyone_calls: true };
        let callers = if anyone_calls { usize::MAX } else { 1 };
        (unseen(round) <= MOST_DICE).then(|| Belief::new(round, callers, &self.hands))
    }
}

/// Goes straight to a bid that is only fairly safe, which keeps the rounds of a huge table short.
fn in_a_crowd(round: impl Round) -> Action {
    let doubt = last_bid(round).map_or(0.0, |last| 1.0 - chance(round, last));
    let raise = likeliest_raise(round).filter(|&raise| chance(round, raise) > doubt);
    raise.map_or(Action::Liar, |raise| Action::Bid(boldest(round, raise, FAIRLY_SAFE)))
}

/// The raises worth a thought: on each face the lowest, and those near the likely count.
fn candidates(belief: &Belief<'_, impl Round>) -> impl Iterator<Item = Bid> {
    let round = belief.round;
    raises(round).lowest().flat_map(move |lowest| {
        let own = lowest.count_in(round.hand(), round.wild());
        let likely = own + belief.all[lowest.face.index()].median();
        let near = likely.saturating_sub(2).max(lowest.quantity + 1)..=round.dice().min(likely + 1);
        [lowest].into_iter().chain(near.map(move |quantity| Bid { quantity, ..lowest }))
    })
}
