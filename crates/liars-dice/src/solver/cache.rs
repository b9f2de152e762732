//! A solution as bytes: the number of forks, the forks after the root, and the policy's weights.

use super::Solution;
use super::policy::Policy;
use super::tree::Tree;
use crate::{Raise, Rules, Wild};

/// To be raised whenever the bytes or the solver's results change.
const VERSION: u32 = 1;

/// The name of the solution for these rules. With two players, `challenge` makes no difference.
pub(super) fn name(rules: &Rules) -> String {
    let raise = match rules.raise {
        Raise::Quantity => "quantity",
        Raise::QuantityOrFace => "quantity-or-face",
    };
    let wild = match rules.wild {
        Wild::None => "none",
        Wild::Ones => "ones",
        Wild::Sixes => "sixes",
    };
    format!("liars-dice-v{VERSION}-{}-dice-{raise}-{wild}-wild", rules.dice_per_player)
}

pub(super) fn encode(Solution { tree, policy }: &Solution) -> Vec<u8> {
    let forks = &tree.forks()[1..];
    let mut bytes = (forks.len() as u32).to_le_bytes().to_vec();
    bytes.extend(forks.iter().flat_map(|fork| fork.to_le_bytes()));
    bytes.extend(policy.weights.iter().flat_map(|weight| weight.to_le_bytes()));
    bytes
}

/// The solution in `bytes`, if they hold one that fits these rules.
pub(super) fn decode(rules: &Rules, bytes: &[u8]) -> Option<Solution> {
    let (count, bytes) = bytes.split_first_chunk()?;
    let count = usize::try_from(u32::from_le_bytes(*count)).ok()?;
    let (forks, weights) = bytes.split_at_checked(count.checked_mul(size_of::<u32>())?)?;
    let (weights, []) = weights.as_chunks() else { return None };

    let mut tree = Tree::new(rules);
    for &fork in forks.as_chunks().0 {
        if !tree.open(u32::from_le_bytes(fork)) || tree.slots() > weights.len() {
            return None;
        }
    }
    let policy = Policy { weights: weights.iter().copied().map(u16::from_le_bytes).collect() };
    (tree.slots() == weights.len()).then_some(Solution { tree, policy })
}
