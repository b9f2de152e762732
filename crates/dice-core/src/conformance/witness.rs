//! The host of the conformance suite.

use std::marker::PhantomData;
use std::ops::Range;

use crate::{Audience, Describe, Face, Host, Line, Rng, Seat};

/// Dice, by their place in the order of rolling.
pub(super) type Rolls = Range<usize>;

/// Hosts one step, and notes all that happens in it.
pub(super) struct Witness<G> {
    pub(super) seed: u64,
    rng: Rng,
    pub(super) rolled: usize,
    /// How many dice had been rolled when the last event was told.
    accounted: usize,
    /// The dice that come up one higher than the seed has them.
    pub(super) altered: Rolls,
    pub(super) told: Vec<(Audience, Line, serde_json::Value)>,
    /// The dice rolled just before each private event, which are taken to be its subject.
    pub(super) secrets: Vec<(Seat, Rolls)>,
    game: PhantomData<G>,
}

impl<G: Describe> Witness<G> {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            rng: Rng::new(seed),
            rolled: 0,
            accounted: 0,
            altered: 0..0,
            told: Vec::new(),
            secrets: Vec::new(),
            game: PhantomData,
        }
    }

    /// Compares what others were told with a step in which only the secret dice of `owner` differ.
    /// The first difference must be in dice that all can see: the secret is then out, and the
    /// answer false.
    pub(super) fn keeps_secret(&self, other: &Self, owner: Seat) -> bool {
        let [ours, theirs] = [self, other].map(|witness| {
            witness.told.iter().filter(|(to, ..)| to.seat() != Some(owner)).collect::<Vec<_>>()
        });
        let difference = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
        let is_shown = difference.is_some_and(|((to, ours, _), (_, theirs, _))| {
            *to == Audience::Everyone && ours.dice().ne(theirs.dice())
        });
        assert!(
            is_shown || ours == theirs,
            "the dice of {owner:?} must not change what others are told: {difference:?}"
        );
        !is_shown
    }
}

impl<G: Describe> Host<G::Event> for Witness<G> {
    fn roll(&mut self) -> Face {
        let shift = usize::from(self.altered.contains(&self.rolled));
        self.rolled += 1;
        Face::ALL[(self.rng.roll().index() + shift) % 6]
    }

    fn tell(&mut self, to: Audience, event: impl FnOnce() -> G::Event) {
        let event = event();
        let data = serde_json::to_value(&event).unwrap_or_default();
        assert!(data["event"].is_string(), "an event must serialise with an \"event\" key: {data}");
        self.told.push((to, G::narrate(&event), data));
        let dice = std::mem::replace(&mut self.accounted, self.rolled)..self.rolled;
        self.secrets.extend(to.seat().map(|seat| (seat, dice)));
    }
}
