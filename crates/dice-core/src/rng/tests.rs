use super::*;

/// The expected numbers come from a separate implementation of SplitMix64 and Xoshiro256++.
#[test]
fn a_seed_and_a_stream_always_give_the_same_numbers() {
    let first = |mut rng: Rng| [(); 3].map(|()| rng.below(1_000_000));
    assert_eq!(first(Rng::new(7)), [697, 493_804, 485_837]);
    assert_eq!(first(Rng::for_stream(7, 3)), [94_164, 772_535, 28_812]);
}
