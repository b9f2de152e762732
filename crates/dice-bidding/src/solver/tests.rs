//! The fast best response, held against one that plays out every deal and every bid.

use dice_core::{Face, Hand, Rng, Seat, Unattended};

use super::*;
use crate::{Action, Bid, Placed, Raising};

/// A best response with no classes, renamed faces or tree. It knows the solution only by the moves
/// that the expert would make.
struct Naive<'a> {
    duel: Duel,
    solution: &'a Solution,
}

impl Naive<'_> {
    fn winnings(&self, opens: bool) -> f64 {
        let [hands, theirs] = [!opens, opens].map(|it| Hand::all(self.duel.dice[usize::from(it)]));
        hands.iter().map(|&(own, chance)| chance * self.value(own, &theirs, &[], opens)).sum()
    }

    /// What `own` wins after `bids`, summed over the opponent's hands and their chances.
    fn value(&self, own: Hand, theirs: &[(Hand, f64)], bids: &[Placed], on_turn: bool) -> f64 {
        let plans: Vec<_> =
            theirs.iter().map(|&(hand, _)| self.plan(hand, bids, on_turn)).collect();
        let values = self.legal_moves(bids).into_iter().map(|mv| {
            let after_move =
                |(&(hand, chance), plan): (&(Hand, f64), &Vec<(Action, f64)>)| match on_turn {
                    true => Some((hand, chance)),
                    false => {
                        plan.iter().find(|step| step.0 == mv).map(|step| (hand, chance * step.1))
                    }
                };
            let theirs: Vec<_> = theirs.iter().zip(&plans).filter_map(after_move).collect();
            match mv {
                _ if theirs.is_empty() => 0.0,
                Action::Bid(bid) => {
                    let bids = [bids, &[Placed { seat: Seat::new(bids.len() % 2), bid }]].concat();
                    self.value(own, &theirs, &bids, !on_turn)
                }
                Action::Liar | Action::Exact => {
                    let (bid, wild) = (bids[bids.len() - 1].bid, self.duel.wild);
                    let payoff = |&(hand, chance): &(Hand, f64)| {
                        let holds =
                            bid.count_in(own, wild) + bid.count_in(hand, wild) >= bid.quantity;
                        if holds == on_turn { -chance } else { chance }
                    };
                    theirs.iter().map(payoff).sum()
                }
            }
        });
        if on_turn { values.fold(f64::MIN, f64::max) } else { values.sum() }
    }

    /// The opponent's moves with `hand`, and their chances.
    fn plan(&self, hand: Hand, bids: &[Placed], is_waiting: bool) -> Vec<(Action, f64)> {
        if is_waiting {
            return Vec::new();
        }
        let advice = self.solution.advice(hand, bids).expect("advice wherever the solution goes");
        advice.moves().collect()
    }

    fn legal_moves(&self, bids: &[Placed]) -> Vec<Action> {
        let raises = Face::ALL.into_iter().flat_map(|face| {
            let least = self.duel.least_after(bids.last().map(|last| last.bid), face);
            let quantities = least..=self.duel.all_dice();
            quantities.map(move |quantity| Action::Bid(Bid { quantity, face }))
        });
        raises.chain(bids.last().map(|_| Action::Liar)).collect()
    }
}

fn small_games() -> impl Iterator<Item = Duel> {
    let ranked = [(1, Raising::QuantityOrFace), (1, Raising::FaceFirst)];
    [(1, Raising::Quantity), (2, Raising::Quantity)].into_iter().chain(ranked).flat_map(
        |(dice_each, raising)| {
            [None, Some(Face::ONE), Some(Face::SIX)].map(|wild| Duel {
                dice: [dice_each; 2],
                raising,
                wild,
            })
        },
    )
}

/// Both best responses to a solution, once the two methods have agreed on them.
fn agreed_response(solution: &Solution) -> BestResponse {
    let Solution { tree, policy } = solution;
    let fast = BestResponse::to(policy, tree, &mut tree.scratch());
    let naive = Naive { duel: tree.duel, solution };
    for (fast, opens) in fast.winnings.into_iter().zip([true, false]) {
        let naive = naive.winnings(opens);
        assert!((fast - naive).abs() < 1e-5, "{fast} against {naive} under {:?}", tree.duel);
    }
    fast
}

#[test]
fn the_proof_of_a_solution_holds_against_a_naive_best_response() {
    for duel in small_games() {
        let (solution, proof) = Solution::solve(&duel, 0.001, &Unattended).unwrap().unwrap();
        assert_eq!(agreed_response(&solution).exploitability(), proof.exploitability);
        assert!(proof.exploitability <= 0.001);
    }
}

#[test]
fn the_best_responses_agree_on_arbitrary_strategies() {
    let mut rng = Rng::new(1);
    for duel in small_games() {
        let mut tree = Tree::new(&duel);
        for _ in 0..40 {
            tree.open(rng.below(60));
        }
        let mut weights: Vec<_> =
            (0..tree.slots()).map(|_| 1 + rng.below(9).pow(4) as u16).collect();
        weights[..tree.deals()[0].len()].fill(0);
        let response = agreed_response(&Solution { tree, policy: Policy { weights } });
        assert!(response.exploitability() > 0.05);
    }
}

#[test]
fn a_solution_survives_the_cache_and_no_shorter_or_longer_one_is_taken() {
    let duel = Duel { dice: [2, 2], raising: Raising::Quantity, wild: None };
    let (solution, _) = Solution::solve(&duel, 0.001, &Unattended).unwrap().unwrap();
    let bytes = cache::encode(&solution);
    let copy = cache::decode(&duel, &bytes).unwrap();
    assert_eq!((copy.tree.forks(), &copy.policy), (solution.tree.forks(), &solution.policy));

    assert!((0..bytes.len()).all(|len| cache::decode(&duel, &bytes[..len]).is_none()));
    assert!(cache::decode(&duel, &[&bytes[..], &[0, 0]].concat()).is_none());
}
