//! Slowing down whoever tries one code after another.

use std::collections::{HashMap, HashSet};
use std::time::SystemTime;

use crate::client::Client;
use crate::code::Code;
use crate::house::between;
use crate::limits::Limits;

/// The wrong codes that each address has lately tried. One code counts once, as a page left open
/// on a table that is gone asks for it again and again.
#[derive(Debug, Default)]
pub(super) struct Guesses(HashMap<Client, (SystemTime, HashSet<Code>)>);

impl Guesses {
    /// Notes a try at `code`. False if the address has used up its tries, or all have together.
    pub(super) fn allow(
        &mut self,
        by: Client,
        code: Code,
        is_right: bool,
        limits: &Limits,
        now: SystemTime,
    ) -> bool {
        self.0.retain(|_, (since, _)| between(*since, now) < limits.guess_window);
        // A visitor may claim any number of addresses.
        let in_all: usize = self.0.values().map(|(_, wrong)| wrong.len()).sum();
        let own = self.0.get(&by).map_or(0, |(_, wrong)| wrong.len());
        if own >= limits.wrong_codes || in_all >= limits.wrong_codes_in_all {
            return false;
        }
        if !is_right {
            self.0.entry(by).or_insert_with(|| (now, HashSet::new())).1.insert(code);
        }
        true
    }
}

#[cfg(test)]
mod tests;
