//! Arithmetic that the compiler turns into vector instructions, and that every processor does
//! alike. The standard library's `exp` and `powi` may differ in the last place, and so in a move.

/// Vectors are padded to a multiple of this.
pub(super) const LANES: usize = 8;

#[inline]
pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    let groups = left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0);
    let sums = groups.fold([0.0; LANES], |sums, (left, right)| {
        std::array::from_fn(|lane| sums[lane] + left[lane] * right[lane])
    });
    sums.iter().sum()
}

/// Adds `weight` times each of `terms` to `sums`.
#[inline]
pub(super) fn add(sums: &mut [f32], weight: f32, terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += weight * term);
}

/// Adds `weight` times each product of `left` and `right` to `sums`.
#[inline]
pub(super) fn add_products(sums: &mut [f32], weight: f32, left: &[f32], right: &[f32]) {
    let products = left.iter().zip(right).map(|(left, right)| left * right);
    sums.iter_mut().zip(products).for_each(|(sum, product)| *sum += weight * product);
}

/// Makes the weights add up to 1, and gives what they added up to before.
pub(super) fn normalise(weights: &mut [f32]) -> f32 {
    let total: f32 = weights.iter().sum();
    let scale = total.max(f32::MIN_POSITIVE).recip();
    weights.iter_mut().for_each(|weight| *weight *= scale);
    total
}

/// Nearly e to the power `x`, which is first held to ±30.
#[inline]
pub(super) fn exp(x: f32) -> f32 {
    (0..8).fold(1.0 + x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power)
}

/// From 0 to 1, and a half at 0.
#[inline]
pub(super) fn logistic(x: f32) -> f32 {
    (1.0 + exp(-x)).recip()
}

pub(super) fn power(base: f32, exponent: u32) -> f32 {
    match exponent {
        0 => 1.0,
        _ => power(base * base, exponent / 2) * if exponent % 2 == 1 { base } else { 1.0 },
    }
}
