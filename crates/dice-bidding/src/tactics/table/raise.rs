//! One raise, and how those who may call it would answer.

use dice_core::Seat;

use super::turn::{VAGUENESS, appeal};
use super::{Known, Table};
use crate::Bid;
use crate::tactics::lanes::{self, logistic};
use crate::tactics::round::{Round, raises_after};
use crate::tactics::spread::Tail;

/// How often a bid is taken to come from any hand at all, so that none is beyond answering.
const TREMBLE: f32 = 1e-5;

/// The chance of being right at which others are taken to call out of turn.
const OUT_OF_TURN: f32 = 0.35;

/// Someone who may call the mover's bid.
pub(super) struct Caller {
    seat: Seat,
    /// By face, the count among all dice but theirs and the mover's.
    neither: [Tail; 6],
    /// The count among all dice but theirs: as the table reads it, and by chance alone.
    read: [Tail; 6],
    unread: [Tail; 6],
}

impl Caller {
    pub(super) fn new(table: &Table<impl Round>, mover: Seat, seat: Seat) -> Self {
        let round = table.round;
        let unread = Tail::unseen(round.dice() - round.held(seat), round.wild());
        Self { seat, neither: table.without(&[mover, seat]), read: table.without(&[seat]), unread }
    }
}

/// Its vectors go by how many of the mover's dice count for the bid.
#[derive(Clone)]
pub(super) struct Raise {
    pub(super) bid: Bid,
    pub(super) worth: Vec<f32>,
    /// The next on turn first.
    pub(super) answers: Vec<Answer>,
    /// The chance that the bid is true.
    holds: Vec<f32>,
    /// The chance of such a hand, and of such a hand and this bid, on average so far.
    usual: Vec<f32>,
    made: Vec<f32>,
    /// What it is worth not to be called.
    goes_on: f32,
}

/// Its vectors go by how many of the caller's dice count for the bid.
#[derive(Clone)]
pub(super) struct Answer {
    pub(super) seat: Seat,
    /// How often they let the bid pass, on average so far.
    pub(super) passes: Vec<f32>,
    pub(super) passes_in_all: f32,
    /// The chance of such a hand.
    counts: Vec<f32>,
    /// How often they would call if they were plain, and the chance that they are.
    plain_calls: Vec<f32>,
    plainness: f32,
    /// For the next on turn, the chance of their best raise on another face.
    elsewhere: Option<f32>,
    /// By their count and the mover's together: the chance of the bid, and of one more.
    holds: Vec<f32>,
    one_more: Vec<f32>,
}

impl Raise {
    pub(super) fn new(
        table: &Table<impl Round>,
        mover: &Known,
        others: &Tail,
        callers: &[Caller],
        bid: Bid,
    ) -> Self {
        let usual = mover.counts[bid.face.index()].clone();
        let holds: Vec<_> = (0..usual.len()).map(|own| others.reaches(bid.quantity, own)).collect();
        let goes_on = table.goes_on(usual.iter().zip(&holds).map(|(a, b)| a * b).sum());
        let answer = |(place, caller)| Answer::new(table, mover, caller, bid, place == 0);
        Self {
            bid,
            worth: holds.iter().map(|&holds| rough_worth(holds, goes_on, callers.len())).collect(),
            answers: callers.iter().enumerate().map(answer).collect(),
            made: vec![0.0; usual.len()],
            holds,
            usual,
            goes_on,
        }
    }

    /// One round of thought: the callers answer the hands that make this bid, which sets its worth.
    pub(super) fn answer(&mut self, table: &Table<impl Round>, pull: &[f32], round: u32) {
        // Later rounds count for more, so that the first guess fades.
        let step = 2.0 / (round + 2) as f32;
        for (own, made) in self.made.iter_mut().enumerate() {
            let now =
                (appeal(self.worth[own], table.mind.vagueness) * pull[own]).min(self.usual[own]);
            *made += step * (now + TREMBLE * self.usual[own] * self.holds[own] + 1e-12 - *made);
        }
        let (all, callers) = (self.made.iter().sum::<f32>(), self.answers.len());
        for answer in &mut self.answers {
            answer.passes_in_all = 1e-6;
            for own in 0..answer.passes.len() {
                let chance = |holds: &[f32]| sum_of_products(&self.made, &holds[own..]) / all;
                let to_pass = match answer.elsewhere {
                    Some(elsewhere) => {
                        let holds = chance(&answer.one_more).max(elsewhere);
                        rough_worth(holds, table.goes_on(holds), callers)
                    }
                    None => OUT_OF_TURN,
                };
                let thinks = logistic((1.0 - chance(&answer.holds) - to_pass) / VAGUENESS);
                let calls = thinks + answer.plainness * (answer.plain_calls[own] - thinks);
                answer.passes[own] += step * (1.0 - calls - answer.passes[own]);
                answer.passes_in_all += answer.counts[own] * answer.passes[own];
            }
        }
        for (own, worth) in self.worth.iter_mut().enumerate() {
            // Callers are taken to decide apart, once it is given whether the bid is true.
            let holds = self.holds[own].clamp(1e-6, 1.0 - 1e-6);
            let (mut true_passes, mut lie_passes) = (1.0, 1.0);
            for answer in &self.answers {
                let passes = answer.counts.iter().zip(&answer.passes).zip(&answer.holds[own..]);
                let and_true: f32 =
                    passes.map(|((count, passes), holds)| count * passes * holds).sum();
                true_passes *= (and_true / holds).min(1.0);
                lie_passes *= ((answer.passes_in_all - and_true) / (1.0 - holds)).clamp(0.0, 1.0);
            }
            let uncalled = holds * true_passes + (1.0 - holds) * lie_passes;
            *worth = holds * (1.0 - true_passes) + uncalled * self.goes_on;
        }
    }
}

impl Answer {
    fn new(
        table: &Table<impl Round>,
        mover: &Known,
        caller: &Caller,
        bid: Bid,
        is_next: bool,
    ) -> Self {
        let (known, face) = (table.know(caller.seat), bid.face.index());
        let counts = known.counts[face].clone();
        let both = 0..counts.len() + mover.hands.dice as usize;
        let reaches =
            |quantity| both.clone().map(move |own| caller.neither[face].reaches(quantity, own));
        let plain_calls = |own| known.tells.calls(caller.unread[face].reaches(bid.quantity, own));
        Self {
            seat: caller.seat,
            passes: vec![1.0; counts.len()],
            passes_in_all: 1.0,
            plain_calls: (0..counts.len()).map(plain_calls).collect(),
            plainness: known.tells.plainness,
            elsewhere: is_next.then(|| best_elsewhere(table, caller, bid)),
            holds: reaches(bid.quantity).collect(),
            one_more: reaches(bid.quantity + 1).collect(),
            counts,
        }
    }
}

/// The mean chance of the caller's likeliest raise on another face, over a sample of their hands.
fn best_elsewhere(table: &Table<impl Round>, caller: &Caller, bid: Bid) -> f32 {
    const SAMPLE: usize = 48;
    let known = table.know(caller.seat);
    let mut quantities = [u32::MAX; 6];
    let raises = raises_after(table.round, caller.seat, Some(bid)).lowest();
    raises
        .filter(|it| it.face != bid.face)
        .for_each(|it| quantities[it.face.index()] = it.quantity);
    let (mut sum, mut all) = (0.0, f32::MIN_POSITIVE);
    let hands = known.hands.supports.iter().zip(&known.range);
    for (hand, weight) in hands.step_by(known.range.len().div_ceil(SAMPLE) | 1) {
        let chance = |face: usize| caller.read[face].reaches(quantities[face], hand[face].into());
        sum += weight * (0..6).map(chance).fold(0.0, |best, it| if it > best { it } else { best });
        all += weight;
    }
    sum / all
}

/// What a bid that `holds` at this chance is worth, without a thought of who answers it. Each caller
/// lets it pass about as often as it is true, and a lie less often than the truth.
fn rough_worth(holds: f32, goes_on: f32, callers: usize) -> f32 {
    let passes = lanes::power(holds, callers as u32);
    let insight = passes * (1.0 - passes) / 2.0;
    let (true_passes, lie_passes) = (passes + insight, passes - insight);
    holds * (1.0 - true_passes) + (holds * true_passes + (1.0 - holds) * lie_passes) * goes_on
}

fn sum_of_products(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
