//! Finds the chance that a rising function maps to itself.

/// How near a guess must be.
const PRECISION: f64 = 1e-8;

/// The secant method, kept within what earlier guesses have ruled out so that it can't circle.
pub(super) struct FixedPoint {
    pub(super) guess: f64,
    /// The guess before, and what it mapped to.
    last: Option<(f64, f64)>,
    low: f64,
    high: f64,
}

impl FixedPoint {
    pub(super) fn near(guess: f64) -> Self {
        Self { guess: guess.clamp(0.0, 1.0), last: None, low: 0.0, high: 1.0 }
    }

    /// Hears what the guess maps to. Either the guess is near enough, or it makes a better one.
    pub(super) fn step(&mut self, mapped: f64) -> bool {
        let slope = self.last.map_or(0.0, |(guess, to)| (mapped - to) / (self.guess - guess));
        let step = (mapped - self.guess) / (1.0 - slope.clamp(0.0, 0.9999));
        if step.abs() < PRECISION || self.high - self.low < PRECISION {
            return true;
        }
        *if step > 0.0 { &mut self.low } else { &mut self.high } = self.guess;
        self.last = Some((self.guess, mapped));
        self.guess += step;
        if !(self.low < self.guess && self.guess < self.high) {
            self.guess = self.low.midpoint(self.high);
        }
        false
    }
}
