//! One number for each of several hands, which the compiler turns into vector arithmetic.
//!
//! Lanes never mix, and Rust never fuses or reorders floating-point operations, so the results
//! are the same on every processor.

use std::array::from_fn;
use std::ops::{Add, AddAssign, Mul, Sub};

/// How many hands are worked on together.
pub(crate) const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Lanes(pub(crate) [f32; LANES]);

impl Lanes {
    pub(crate) const ZERO: Self = Self::all(0.0);

    pub(crate) const fn all(value: f32) -> Self {
        Self([value; LANES])
    }

    #[inline]
    pub(crate) fn with(self, other: Self, rule: impl Fn(f32, f32) -> f32) -> Self {
        Self(from_fn(|lane| rule(self.0[lane], other.0[lane])))
    }

    /// Zero in place of what is negative, or so small that arithmetic on it would be slow.
    #[inline]
    pub(crate) fn positive(self) -> Self {
        self.with(self, |value, _| if value > 1e-20 { value } else { 0.0 })
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.with(other, |a, b| a + b)
    }
}

impl AddAssign for Lanes {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.with(other, |a, b| a - b)
    }
}

impl Mul for Lanes {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        self.with(other, |a, b| a * b)
    }
}
