//! The numbers that a turn is planned in: one, or several side by side.

use std::array;

/// The arithmetic of a plan. No step depends on a value, so the same steps serve many plans.
pub(crate) trait Worth: Copy {
    const ZERO: Self;
    /// What a move that isn't allowed is worth.
    const BARRED: Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn sixth(self) -> Self;
    fn or_better(self, other: Self) -> Self;
    /// Itself where `a` is at least `b`, and `otherwise` elsewhere.
    fn where_at_least(self, a: Self, b: Self, otherwise: Self) -> Self;
    fn ever_exceeds(self, other: Self) -> bool;
}

impl Worth for f64 {
    const ZERO: Self = 0.0;
    const BARRED: Self = Self::NEG_INFINITY;

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn minus(self, other: Self) -> Self {
        self - other
    }

    fn sixth(self) -> Self {
        self * (1.0 / 6.0)
    }

    // `max` takes care of NaN, at the cost of several instructions.
    fn or_better(self, other: Self) -> Self {
        if self > other { self } else { other }
    }

    fn where_at_least(self, a: Self, b: Self, otherwise: Self) -> Self {
        if a >= b { self } else { otherwise }
    }

    fn ever_exceeds(self, other: Self) -> bool {
        self > other
    }
}

/// How many plans are made side by side. With more, a turn outgrows the processor's first cache.
pub(crate) const LANES: usize = 16;

/// A worth in each of several plans. The compiler makes vector instructions of its arithmetic, and
/// as no lane touches another, their width can't change a result.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Lanes(pub(crate) [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(crate) fn by(lane: impl FnMut(usize) -> f32) -> Self {
        Self(array::from_fn(lane))
    }
}

impl Worth for Lanes {
    const ZERO: Self = Self([0.0; LANES]);
    const BARRED: Self = Self([f32::NEG_INFINITY; LANES]);

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::by(|i| self.0[i] + other.0[i])
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self::by(|i| self.0[i] - other.0[i])
    }

    // The nearest `f32` to a sixth is too large, by enough to show in a game's fourth decimal.
    #[inline(always)]
    fn sixth(self) -> Self {
        Self::by(|i| self.0[i] / 6.0)
    }

    #[inline(always)]
    fn or_better(self, other: Self) -> Self {
        Self::by(|i| if self.0[i] > other.0[i] { self.0[i] } else { other.0[i] })
    }

    #[inline(always)]
    fn where_at_least(self, a: Self, b: Self, otherwise: Self) -> Self {
        Self::by(|i| if a.0[i] >= b.0[i] { self.0[i] } else { otherwise.0[i] })
    }

    #[inline(always)]
    fn ever_exceeds(self, other: Self) -> bool {
        (0..LANES).fold(false, |ever, i| ever | (self.0[i] > other.0[i]))
    }
}
