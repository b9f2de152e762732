//! The suite passes a sound game, and catches each kind of fault in an unsound one.

use dice_core::conformance::check;
use dice_core::*;

use crate::pig::{Event, Move, Pig, PigRules};

const SOUND: u8 = 0;
const HIDES_A_MOVE: u8 = 1;
const ROLLS_BEFORE_REFUSING: u8 = 2;
const COUNTS_REFUSALS: u8 = 3;
const SHOWS_THE_SECRET: u8 = 4;
const TELLS_THE_SECRET: u8 = 5;
const NEVER_OFFERS_A_MOVE: u8 = 6;
const SHOWS_THE_SECRET_LATER: u8 = 7;

/// Pig, in which the first player also holds a secret die.
#[derive(Clone)]
struct Faulty<const FAULT: u8> {
    pig: Pig,
    secret: Face,
    refusals: u32,
}

impl<const FAULT: u8> Game for Faulty<FAULT> {
    const INFO: Info = Pig::INFO.with_secrets();
    type Rules = PigRules;
    type Move = Move;
    type Event = Event;
    type View<'a> = (&'a Pig, Option<Face>, u32);

    fn new(rules: &PigRules, setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self { pig: Pig::new(rules, setup)?, secret: Face::ONE, refusals: 0 })
    }

    fn start(&mut self, host: &mut impl Host<Event>) {
        self.pig.start(host);
        let (seat, face) = (Seat::FIRST, host.roll());
        self.secret = face;
        host.tell(Audience::Only(seat), || Event::Rolled { seat, face });
        if FAULT == TELLS_THE_SECRET {
            host.announce(|| Event::Banked { seat, points: face.pips().into() });
        }
    }

    fn apply(&mut self, by: Seat, mv: Move, host: &mut impl Host<Event>) -> Result<(), Refusal> {
        self.pig.apply(by, mv, host).inspect_err(|_| match FAULT {
            ROLLS_BEFORE_REFUSING => drop(host.roll()),
            COUNTS_REFUSALS => self.refusals += 1,
            _ => {}
        })
    }

    fn turn(&self) -> Option<Seat> {
        self.pig.turn()
    }

    fn score(&self, seat: Seat) -> u64 {
        self.pig.score(seat)
    }

    fn view(&self, viewer: Audience) -> Self::View<'_> {
        let knows = viewer == Audience::Only(Seat::FIRST)
            || FAULT == SHOWS_THE_SECRET
            || (FAULT == SHOWS_THE_SECRET_LATER && self.pig.at_stake > 0);
        (&self.pig, knows.then_some(self.secret), self.refusals)
    }

    fn choices(view: Self::View<'_>, seat: Seat) -> Vec<Choice> {
        let hides = FAULT == HIDES_A_MOVE && view.0.at_stake > 0;
        let most = if FAULT == NEVER_OFFERS_A_MOVE { 1 } else { 2 };
        Pig::choices(view.0, seat).into_iter().take(most).skip(hides.into()).collect()
    }
}

impl<const FAULT: u8> Describe for Faulty<FAULT> {
    fn scene(view: Self::View<'_>) -> Scene {
        Pig::scene(view.0)
    }

    fn standing(view: Self::View<'_>, seat: Seat) -> Line {
        Pig::standing(view.0, seat)
    }

    fn narrate(event: &Event) -> Line {
        Pig::narrate(event)
    }
}

impl<const FAULT: u8> Bots for Faulty<FAULT> {}

fn try_out<const FAULT: u8>() {
    check::<Faulty<FAULT>>(&PigRules::default(), &Setup::new(2));
}

#[test]
fn a_sound_game_passes() {
    try_out::<SOUND>();
}

#[test]
#[should_panic = "is roll legal"]
fn a_legal_move_must_be_offered() {
    try_out::<HIDES_A_MOVE>();
}

#[test]
#[should_panic = "must roll and tell nothing"]
fn a_refusal_must_not_roll() {
    try_out::<ROLLS_BEFORE_REFUSING>();
}

#[test]
#[should_panic = "a refusal must change nothing"]
fn a_refusal_must_not_change_the_game() {
    try_out::<COUNTS_REFUSALS>();
}

#[test]
#[should_panic = "must not change another's view"]
fn a_view_must_not_hold_anothers_dice() {
    try_out::<SHOWS_THE_SECRET>();
}

#[test]
#[should_panic = "must not change what others are told"]
fn an_event_must_not_give_dice_away() {
    try_out::<TELLS_THE_SECRET>();
}

#[test]
#[should_panic = "is hold legal"]
fn a_move_that_is_never_offered_must_not_be_accepted() {
    try_out::<NEVER_OFFERS_A_MOVE>();
}

#[test]
#[should_panic = "must not change another's view"]
fn a_secret_stays_one_when_other_dice_are_shown() {
    try_out::<SHOWS_THE_SECRET_LATER>();
}
