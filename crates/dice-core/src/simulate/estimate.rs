//! Means, and how far they may be from the truth.

use crate::words;

/// The 97.5th percentile of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// A measured mean and its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The low end of the interval.
    pub low: f64,
    /// The high end of the interval.
    pub high: f64,
}

impl Estimate {
    /// The share of independent trials that were hits, with Wilson's interval.
    ///
    /// ```
    /// # use dice_core::Estimate;
    /// assert_eq!(Estimate::share(81, 263).percent(), "30.8% (25.5% to 36.6%)");
    /// ```
    pub fn share(hits: u64, trials: u64) -> Self {
        Self::of_values(trials, hits as f64, hits as f64, 1.0)
    }

    /// The mean of values from 0 to `most`, given their sum and the sum of their squares.
    ///
    /// A few values may agree by chance, so Z² more are supposed, half of them at either end. For
    /// values of 0 and 1 that is Wilson's interval, and for many values the normal one.
    pub(super) fn of_values(count: u64, sum: f64, squares: f64, most: f64) -> Self {
        let mean = sum / count.max(1) as f64;
        let (spread, weight) = ((squares - sum * mean).max(0.0), count as f64 + Z * Z);
        let centre = (sum + Z * Z * most / 2.0) / weight;
        let margin = Z * (spread + Z * Z * most * most / 4.0).sqrt() / weight;
        let (low, high) = ((centre - margin).max(0.0), (centre + margin).min(most));
        // Rounding mustn't leave the mean outside.
        Self { mean, low: low.min(mean), high: high.max(mean) }
    }

    /// A share in words, with its interval in brackets.
    pub fn percent(&self) -> String {
        let [mean, low, high] = [self.mean, self.low, self.high].map(words::percent);
        format!("{mean} ({low} to {high})")
    }
}
