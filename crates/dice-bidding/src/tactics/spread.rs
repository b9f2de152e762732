//! How many of some dice count for a face.

use std::collections::VecDeque;

use dice_core::Face;

use super::chance::Unseen;
use super::lanes;

/// The chance of each count, leaving out the vanishingly rare.
#[derive(Clone)]
pub(super) struct Spread {
    least: u32,
    chances: Vec<f32>,
}

impl Spread {
    /// For dice of which nothing is known.
    pub(super) fn unseen(dice: u32, face: Face, wild: Option<Face>) -> Self {
        // The counts come outwards from the likeliest, each next to those before.
        let (mut least, mut chances) = (u32::MAX, VecDeque::new());
        Unseen::new(dice, face, wild).weigh(|count, weight| match count < least {
            _ if weight < 1e-9 => {}
            true => {
                least = count;
                chances.push_front(weight as f32);
            }
            false => chances.push_back(weight as f32),
        });
        let mut chances = Vec::from(chances);
        lanes::normalise(&mut chances);
        Self { least, chances }
    }

    /// For these dice and a hand, with the given chance of each count in it.
    pub(super) fn plus(&self, hand: &[f32]) -> Self {
        let mut chances = vec![0.0; self.chances.len() + hand.len() - 1];
        for (count, &chance) in hand.iter().enumerate() {
            lanes::add(&mut chances[count..], chance, &self.chances);
        }
        Self { least: self.least, chances }
    }

    pub(super) fn tail(mut self) -> Tail {
        let mut sum = 0.0;
        for chance in self.chances.iter_mut().rev() {
            sum += *chance;
            *chance = sum.min(1.0);
        }
        Tail(self)
    }
}

/// The chance of each count or more.
#[derive(Clone)]
pub(super) struct Tail(Spread);

impl Tail {
    /// For each face, of dice of which nothing is known.
    pub(super) fn unseen(dice: u32, wild: Option<Face>) -> [Self; 6] {
        let of = |face| Spread::unseen(dice, face, wild).tail();
        let plain = of(Face::TWO);
        Face::ALL.map(|face| if Some(face) == wild { of(face) } else { plain.clone() })
    }

    /// The chance of reaching `quantity`, with `own` other dice that count.
    #[inline]
    pub(super) fn reaches(&self, quantity: u32, own: usize) -> f32 {
        let beyond = (quantity as usize).saturating_sub(own + self.0.least as usize);
        self.0.chances.get(beyond).copied().unwrap_or(0.0)
    }

    /// The highest count that is reached with this `chance` or more.
    pub(super) fn likely(&self, chance: f32) -> u32 {
        self.0.least + self.0.chances.partition_point(|&tail| tail >= chance).max(1) as u32 - 1
    }
}
