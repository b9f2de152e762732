use std::time::UNIX_EPOCH;

use super::*;

#[test]
fn a_bar_is_for_one_address_and_passes() {
    let limits = Limits { wrong_codes: 1, ..Limits::STANDARD };
    let (mut guesses, code) = (Guesses::default(), Code::read("BBBBB").unwrap());
    let (guesser, other) = (Client::Remote([192, 0, 2, 1].into()), Client::Local);
    assert!(guesses.allow(guesser, code, false, &limits, UNIX_EPOCH));
    assert!(!guesses.allow(guesser, code, true, &limits, UNIX_EPOCH));
    assert!(guesses.allow(other, code, true, &limits, UNIX_EPOCH));
    assert!(guesses.allow(guesser, code, true, &limits, UNIX_EPOCH + limits.guess_window));
}

#[test]
fn many_addresses_get_no_more_tries_than_the_limit_for_all() {
    let (mut guesses, limits) = (Guesses::default(), Limits::STANDARD);
    let allowed = (0..1000).filter(|&number: &u32| {
        let (by, code) =
            (Client::Remote(number.to_be_bytes().into()), Code::new(number.into(), false));
        guesses.allow(by, code, false, &limits, UNIX_EPOCH)
    });
    assert_eq!(allowed.count(), limits.wrong_codes_in_all);
}
