//! A solution as bytes: the number of forks, the forks after the root, and the policy's weights.

use super::Solution;
use super::duel::Duel;
use super::policy::Policy;
use super::tree::Tree;

/// To be raised whenever the bytes or the solver's results change.
const VERSION: u32 = 1;

/// The name under which a solution is stored.
pub(super) fn name(duel: &Duel) -> String {
    let raise = format!("{:?}", duel.raising).to_lowercase();
    let wild = duel.wild.map_or("none", |wild| wild.plural());
    format!("liars-dice-v{VERSION}-{}-dice-{raise}-{wild}-wild", duel.dice[0])
}

pub(super) fn encode(Solution { tree, policy }: &Solution) -> Vec<u8> {
    let forks = &tree.forks()[1..];
    let mut bytes = (forks.len() as u32).to_le_bytes().to_vec();
    bytes.extend(forks.iter().flat_map(|fork| fork.to_le_bytes()));
    bytes.extend(policy.weights.iter().flat_map(|weight| weight.to_le_bytes()));
    bytes
}

/// The solution in `bytes`, if they hold one that fits these rules.
pub(super) fn decode(duel: &Duel, bytes: &[u8]) -> Option<Solution> {
    let (count, bytes) = bytes.split_first_chunk()?;
    let count = usize::try_from(u32::from_le_bytes(*count)).ok()?;
    let (forks, weights) = bytes.split_at_checked(count.checked_mul(size_of::<u32>())?)?;
    let (weights, []) = weights.as_chunks() else { return None };

    let mut tree = Tree::new(duel);
    for &fork in forks.as_chunks().0 {
        if !tree.open(u32::from_le_bytes(fork)) || tree.slots() > weights.len() {
            return None;
        }
    }
    let policy = Policy { weights: weights.iter().copied().map(u16::from_le_bytes).collect() };
    (tree.slots() == weights.len()).then_some(Solution { tree, policy })
}
